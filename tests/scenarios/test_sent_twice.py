"""A form or a button that is sent twice acts once, and neither sending is told of a clash."""

import pytest

from classroom.models import Import, Job, Mark, Membership, Question, Quiz
from tests.scenarios.conftest import named, one_after_the_other
from tests.scenarios.drivers import Chat, Dashboard
from tests.support import races, tabs

TWICE = [(Chat, one_after_the_other), (Dashboard, races.before_commit)]
each_way = pytest.mark.parametrize(("front_end", "meet"), TWICE, ids=list(map(named, TWICE)))


def send_twice(change, meet):
    meet(change.send, change.send)
    shown = change.read()
    assert "meanwhile" not in shown
    assert "has been marked since" not in shown


@each_way
def test_a_quiz_is_set_once(lesson, front_end, meet):
    send_twice(front_end(lesson.ahmed, lesson.course).set_quiz(lesson.question), meet)
    assert Quiz.objects.exclude(id=lesson.quiz.id).count() == 1


@each_way
def test_a_mark_is_given_once(lesson, front_end, meet):
    answer = lesson.answered(lesson.enrol("Ann"), "It makes food.")
    send_twice(front_end(lesson.ahmed, lesson.course).mark(answer, 1, "Which food?"), meet)
    assert Mark.objects.values_list("marks", "comment").get() == (1, "Which food?")


@each_way
def test_a_sheet_is_imported_once(lesson, front_end, meet):
    teacher = front_end(lesson.ahmed, lesson.course)
    send_twice(teacher.import_sheet("ice.csv", "question,answer\nWhat is ice?,Water\n"), meet)
    assert Job.objects.filter(kind=Job.Kind.IMPORT_BANK).count() == 1
    assert (Import.objects.count(), Question.objects.count()) == (1, 2)


@pytest.mark.parametrize("meet", [races.before_commit, races.in_step])
def test_a_newcomer_joins_once(lesson, meet):
    tab = tabs.Tab(tabs.stranger(), f"/join/{lesson.course.join_code}").type("name", "Ann")
    joining = tab.sending("Join")
    meet(joining.send, joining.send)
    assert "Your personal code" in joining.show().words
    assert Membership.objects.filter(person__name="Ann").count() == 1
