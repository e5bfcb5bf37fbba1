import pytest

from tests.conversation.conftest import (  # noqa: F401
    card,
    group,
    post,
    practising,
    school,
    student,
    teacher,
)
from tests.support.language_model import LanguageModel


@pytest.fixture
def model():
    with LanguageModel() as server:
        yield server
