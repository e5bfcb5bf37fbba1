"""An answer arrives, or is graded, just as something else changes what it belongs to."""

from contextlib import suppress
from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from classroom.accounts import merging
from classroom.errors import Stale
from classroom.marks import reviewing
from classroom.models import Exercise, Mark, Person, Submission
from classroom.privacy import erasure
from tests.scenarios.drivers import Chat, Dashboard
from tests.support import marking, races
from worker import tasks


def other_way_round(first, second):
    return races.before_commit(second, first)


each_race = pytest.mark.parametrize("race", [races.before_commit, other_way_round, races.in_step])


def regrading(lesson):
    """From two marks to six, not yet sent. Someone has answered, so nothing moves by itself."""
    lesson.answered(lesson.enrol("Early"), "glucose")
    teacher = Dashboard(lesson.ahmed, lesson.course)
    teacher.edit(lesson.question, "marks", "6").make()
    return teacher.regrade(lesson.question)


def grading(lesson, student, text):
    """A worker's work on a new answer, not yet begun."""
    Chat(student, lesson.course).answer(lesson.quiz, text).send()
    [answer_id] = lesson.school.take_queue()
    return partial(tasks.grade_submission, answer_id, lesson.school.grader)


def marks_of(lesson, student):
    lesson.school.settle(None)
    answers = Submission.objects.filter(exercise__person=student.person).order_by("id")
    return [(each.text, each.marks, each.exercise.worth) for each in answers]


@each_race
def test_an_answer_sent_during_a_regrade_is_marked_on_the_new_scale(lesson, race):
    regrade, ann = regrading(lesson), lesson.enrol("Ann")
    race(regrade.send, Chat(ann, lesson.course).answer(lesson.quiz, "oxygen").send)
    assert marks_of(lesson, ann) == [("oxygen", 3, 6)]


@each_race
def test_an_answer_graded_during_a_regrade_ends_on_the_new_scale(lesson, race):
    regrade, ann = regrading(lesson), lesson.enrol("Ann")
    race(regrade.send, grading(lesson, ann, "oxygen"))
    assert marks_of(lesson, ann) == [("oxygen", 3, 6)]


@each_race
def test_a_quiz_opened_during_a_regrade_asks_the_new_version(lesson, race):
    regrade, ann = regrading(lesson), lesson.enrol("Ann")
    race(regrade.send, Chat(ann, lesson.course).open_quiz(lesson.quiz).send)
    ann.say("oxygen")
    assert marks_of(lesson, ann) == [("oxygen", 3, 6)]


@each_race
def test_the_first_answer_and_an_edit_agree_on_the_version(lesson, race):
    ann = lesson.enrol("Ann")
    edit = Dashboard(lesson.ahmed, lesson.course).edit(lesson.question, "marks", "6")
    answer = Chat(ann, lesson.course).answer(lesson.quiz, "oxygen")

    def answer_and_be_graded():
        answer.send()
        lesson.school.work()

    race(edit.send, answer_and_be_graded)
    worth = lesson.quiz.items.get().version.content.marks
    assert marks_of(lesson, ann) == [("oxygen", worth / 2, worth)]


@each_race
def test_an_answer_sent_during_a_merge_is_marked_or_else_turned_down(lesson, race):
    ann, again = lesson.enrol("Ann"), lesson.enrol("Ann again")
    lesson.answered(ann, "food")
    answer = Chat(again, lesson.course).answer(lesson.quiz, "oxygen")
    race(partial(merging.merge, ann.person, again.person), answer.send)

    # A merge ends the conversation. A text that comes after it is turned down, and costs nothing.
    if "No question is waiting" in answer.read():
        lesson.answered(again, "oxygen")
    assert marks_of(lesson, ann) == [("food", 0, 2), ("oxygen", 1, 2)]
    assert Exercise.objects.count() == 1


@each_race
def test_an_answer_graded_during_a_merge_gets_its_mark(lesson, race):
    ann, again = lesson.enrol("Ann"), lesson.enrol("Ann again")
    lesson.answered(ann, "food")
    race(partial(merging.merge, ann.person, again.person), grading(lesson, again, "oxygen"))
    assert marks_of(lesson, ann) == [("food", 0, 2), ("oxygen", 1, 2)]


@pytest.mark.parametrize("race", [races.once_answers_are_locked, other_way_round])
def test_a_mark_given_during_a_merge_stays_on_its_answer(lesson, race):
    ann, again = lesson.enrol("Ann"), lesson.enrol("Ann again")
    lesson.answered(ann, "food")
    mark = Dashboard(lesson.brown, lesson.course).mark(lesson.answered(again, "starch"), 1.5)
    race(mark.send, partial(merging.merge, ann.person, again.person))
    assert marks_of(lesson, ann) == [("food", 0, 2), ("starch", 1.5, 2)]


@each_race
def test_a_regrade_during_a_merge_reaches_the_answers_of_both(lesson, race):
    ann, again = lesson.enrol("Ann"), lesson.enrol("Ann again")
    lesson.answered(again, "oxygen")
    lesson.answered(ann, "food")
    race(partial(merging.merge, ann.person, again.person), regrading(lesson).send)
    assert marks_of(lesson, ann) == [("oxygen", 3, 6), ("food", 0, 6)]


@each_race
def test_a_student_erased_while_being_graded_leaves_nothing(lesson, race):
    ann, bo = lesson.enrol("Ann"), lesson.enrol("Bo")
    lesson.answered(bo, "glucose")
    race(partial(erasure.erase, ann.person), grading(lesson, ann, "oxygen"))
    assert not Person.objects.filter(name="Ann").exists()
    assert marks_of(lesson, bo) == [("glucose", 1, 2)]
    assert Submission.objects.count() == 1


@each_race
def test_a_student_erased_while_being_marked_leaves_nothing(lesson, race):
    ann = lesson.enrol("Ann")
    mark = Dashboard(lesson.brown, lesson.course).mark(lesson.answered(ann, "food"), 1, "Which?")
    race(partial(erasure.erase, ann.person), mark.send)
    assert not Person.objects.filter(name="Ann").exists()
    assert not Mark.objects.exists()


@each_race
def test_marks_on_overlapping_answers_do_not_deadlock(lesson, race):
    """Each mark also has the grader go over the other answers, so each locks the other's."""
    texts = ("food", "starch", "energy")
    ann, bo, cy = (lesson.answered(lesson.enrol(f"Pupil of {each}"), each) for each in texts)
    ahmed, brown = lesson.teachers(Dashboard, Dashboard)
    race(ahmed.mark(ann, 0.5).send, brown.mark(cy, 1).send)
    assert dict(Mark.objects.values_list("submission", "marks")) == {ann.id: 0.5, cy.id: 1}

    def marking_both(marker, *answers):
        shown = marking.look([each.id for each in answers])

        def mark():
            with suppress(Stale):
                reviewing.mark(marker.person, shown, 2)

        return mark

    race(marking_both(lesson.ahmed, ann, bo), marking_both(lesson.brown, cy, bo))
    assert Mark.objects.filter(submission=bo).count() == 1
    assert Mark.objects.filter(marks=2).count() == 2


@each_race
def test_an_answer_sent_as_a_remark_is_taken_back_is_marked_without_a_tap(lesson, race):
    ann = lesson.enrol("Ann")
    reading = grading(lesson, ann, "brb")
    ann.send("oxygen")
    race(reading, lesson.school.dispatch)
    assert marks_of(lesson, ann) == [("oxygen", 1, 2)]


@each_race
def test_the_rest_of_an_answer_sent_as_it_is_graded_joins_it(lesson, race):
    ann = lesson.enrol("Ann")
    first = grading(lesson, ann, "oxygen")
    ann.send("and glucose", at=Submission.objects.get().sent_at + timedelta(seconds=2))
    race(first, lesson.school.dispatch)
    assert marks_of(lesson, ann) == [("oxygen and glucose", 2, 2)]


def test_texts_that_are_held_for_a_worker_each_get_one_reply(lesson):
    ann = lesson.enrol("Ann")

    def replies(*texts):
        for text in texts:
            ann.send(text, at=timezone.now())
        return [each.text for each in lesson.school.settle(ann.chat)]

    (told,), (thanked,) = replies("my dad hits me"), replies("It began in May")
    assert ("emergency" in told, "will see that too" in thanked) == (True, True)
    Chat(ann, lesson.course).open_quiz(lesson.quiz).make()
    assert [each[:3] for each in replies("brb", "glucose", "oxygen")] == ["I d", "2/2"]
