"""A student's way to all their marks and answers, in the chat."""

import pytest
from django.utils import timezone

from classroom.enrolment import courses
from classroom.models import Review, Submission
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support import marking
from tests.support.chat import buttons
from tests.support.classes import Class, answer, press


@pytest.fixture
def science(school):
    return Class(school, "Science")


@pytest.fixture
def puddle(science):
    return science.write(QUESTION, RIGHT)


def test_the_first_of_many_quizzes_can_be_reached(science, puddle):
    student = science.student
    answer(student, science.set(puddle, title="Week 1"), WRONG)
    for week in range(2, 13):
        science.set(puddle, title=f"Week {week}")
    listed = student.tap(student.say("/progress"), "All my marks")
    assert "1. Week 12: not answered" in listed.text
    listed = student.tap(listed, "More")
    assert "12. Week 1: 0/1" in listed.text
    paper = student.tap(listed, "12.")
    assert WRONG in paper.text
    assert f"Last time you wrote “{WRONG}”" in student.tap(paper, "Try again").text


def test_looking_back_shows_every_attempt_and_the_instructor_s_comment(science, puddle):
    student, quiz = science.student, science.set(puddle)
    for text in WRONG, "Cats drink it.":
        answer(student, quiz, text)
    marking.give(science.person, [Submission.objects.earliest("id").id], 1, "Oddly, yes.")
    text = press(student, "show_paper", quiz.id).text
    assert f"You wrote “{WRONG}”" in text
    assert "💬 Oddly, yes." in text
    assert "You also wrote “Cats drink it.” (0 marks)" in text


def test_an_answer_to_a_withdrawn_question_can_still_be_read(science, puddle):
    quiz = science.set(puddle, science.write("What do plants make?", "glucose"))
    answer(science.student, quiz, WRONG)
    science.withdraw(quiz)
    paper = press(science.student, "show_paper", quiz.id)
    assert WRONG in science.student.tap(paper, "Withdrawn").text


def test_an_archived_course_can_be_read_and_not_changed(science, puddle):
    student, quiz = science.student, science.set(puddle)
    old = answer(student, quiz, WRONG)
    courses.set_archived(science.person, science.course.id, archived=True)
    for listed in (
        student.tap(student.say("/menu"), "My marks"),
        student.tap(student.say("/courses"), "Science (ended)"),
        student.say("/progress"),
    ):
        assert "0/1" in listed.text
    paper = student.tap(listed, "1.", at=timezone.now())
    assert WRONG in paper.text
    assert RIGHT in paper.text
    assert list(buttons(paper)) == ["See my marks"]
    for label in buttons(old):
        assert "has ended" in student.tap(old, label).text
    assert "not marked" in student.say(RIGHT, refers_to=science.school.ids[id(old)]).text
    assert (Submission.objects.count(), Review.objects.count()) == (1, 0)


def test_someone_who_was_removed_reaches_none_of_it(science, puddle):
    student, quiz = science.student, science.set(puddle)
    answer(student, quiz, WRONG)
    science.remove(student)
    assert "not been set a quiz" in student.say("/marks").text
    assert QUESTION not in press(student, "show_paper", quiz.id).text


def test_a_quiz_is_open_work_until_no_attempt_can_improve_it(science, puddle):
    student, quiz = science.student, science.set(puddle)
    answer(student, quiz, WRONG)
    due = student.say("/due")
    assert "you can try again" in due.text
    student.tap(due, "↻")
    student.say(WRONG)
    assert "Nothing is due" in student.say("/due").text
