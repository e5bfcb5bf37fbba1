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
from tests.support import small_school


@pytest.fixture
def small(school):  # noqa: F811
    return small_school.populate(school)
