"""A course with an instructor, a linked group and a question."""

import pytest

from tests.support.chat import open_school

QUESTION = "Why does a puddle disappear?"
RIGHT = "The water evaporates."
WRONG = "Bananas are yellow."


@pytest.fixture
def school(transactional_db):
    with open_school() as school:
        yield school


@pytest.fixture
def teacher(school):
    return school.instructor("Science")


@pytest.fixture
def colleague(school, teacher):
    colleague = school.student("Colleague")
    teacher.course.memberships.create(person=colleague.person, role="instructor")
    return colleague


@pytest.fixture
def group(school, teacher):
    group = school.group("10B")
    teacher.say_in(group, "/link", admin=True)
    return group


@pytest.fixture
def card(teacher, group):
    """The instructor's view of a saved question."""
    return teacher.write(QUESTION, RIGHT)


@pytest.fixture
def post(school, teacher, group, card):
    teacher.posted = teacher.post(card)
    return school.heard_in(group)[-1]


@pytest.fixture
def student(school, teacher):
    student = school.student()
    student.say(f"/start {teacher.course.join_code}")
    return student


@pytest.fixture
def practising(teacher, card, student):
    """A student who has just been asked the question for practice."""
    teacher.tap(card, "Open for practice")
    student.say("/practice")
    return student
