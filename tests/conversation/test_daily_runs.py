"""Stopping a question a day, and what becomes of one in an archived course."""

from datetime import timedelta

import pytest

from classroom.assigning import plans, revising
from classroom.enrolment import courses
from classroom.models import Quiz
from tests.conversation.test_second_term import (  # noqa: F401
    DAY,
    FRIDAY,
    asked,
    course,
    set_quiz,
    travel,
    write,
)
from tests.support.tabs import Tab, signed_in

# ruff: noqa: F811


@pytest.fixture
def first_day(teacher, course):
    for text in ("One?", "Two?", "Three?"):
        write(teacher, text)
    return set_quiz(teacher, is_daily=True, opens_at=FRIDAY + timedelta(hours=1))


def page_of(teacher, quiz):
    return Tab(signed_in(teacher.person), f"/courses/{quiz.course_id}/quizzes/{quiz.id}")


def test_a_run_whose_day_was_edited_is_not_stopped_unseen(teacher, first_day):
    shown, tab = teacher.say("/daily"), page_of(teacher, first_day)
    last = Quiz.objects.latest("id")
    revising.revise(teacher.person, last.id, last.revision, plans.of(last).but(attempts=5))
    assert "has not been stopped" in teacher.tap(shown, "Stop it").text
    assert "has not been stopped" in tab.press("Stop the question a day").words
    assert Quiz.objects.count() == 3
    shown = teacher.heard[-1]
    assert ["Stopped" in teacher.tap(shown, "Stop it").text for _ in range(2)] == [True, True]
    assert not Quiz.objects.exists()


def test_stopping_one_run_leaves_another(teacher, first_day):
    other = set_quiz(teacher, is_daily=True, opens_at=FRIDAY + 7 * DAY)
    teacher.say("/daily")
    assert all("3 questions to go" in each.text for each in teacher.heard[-2:])
    page_of(teacher, first_day).press("Stop the question a day")
    assert list(Quiz.objects.values_list("run", flat=True)) == [other.run] * 3


def test_an_archived_course_s_run_becomes_one_draft_and_its_teacher_is_told_once(
    school, teacher, course, first_day, travel
):
    courses.set_archived(teacher.person, course.id, archived=True)
    told = []
    for _ in range(5):
        travel.shift(DAY)
        told += school.settle(teacher.chat)
    assert ["course is archived" in each.text for each in told] == [True]
    courses.set_archived(teacher.person, course.id, archived=False)
    draft = Quiz.objects.get()
    run = revising.revise(teacher.person, draft.id, draft.revision, plans.of(draft))
    assert [asked(day) for day in run] == [["One?"], ["Two?"], ["Three?"]]
