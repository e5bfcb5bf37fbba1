import pytest

from grading import load_grader


@pytest.fixture(scope="session")
def grader():
    return load_grader("default")
