"""What follows from a grade in doubt, in a quiz and in practice."""

import pytest
from django.utils import timezone

from classroom import sample
from classroom.accounts import merging
from classroom.marks import learning, reviewing
from classroom.models import Exercise, Mark, OutboxEvent, PracticeCard, Reveal, Review, Submission
from classroom.queues import submissions
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support import marking
from tests.support.chat import Unsure, buttons
from tests.support.classes import Class, answer, press

ASKED = "I have asked your instructor"


@pytest.fixture
def science(school):
    school.sure_grader, school.grader = school.grader, Unsure(school.grader)
    science = Class(school, "Science")
    science.question = science.write(QUESTION, RIGHT)
    return science


def practise(student, text):
    student.say("/practice")
    return student.say(text)


def test_full_marks_in_doubt_leave_a_try_and_keep_the_answer_hidden(school, science):
    quiz = science.set(science.question, reveal=Reveal.WHEN_FINISHED)
    told = answer(science.student, quiz, "water evaporates")
    assert told.text.startswith("1/1?  I am not sure\n? This may earn marks: “water evaporates”")
    assert ASKED in told.text
    assert "The water" not in told.text
    assert list(buttons(told)) == ["Try again"]

    school.grader = school.sure_grader
    assert "Show model answer" in buttons(answer(science.student, quiz, RIGHT))
    assert not reviewing.waiting(science.person).exists()
    looked = press(science.student, "open_quiz", quiz.id).text
    assert "1/1  Correct" in looked
    assert ASKED not in looked
    assert "provisional" not in science.student.say("/marks").text


def test_a_total_is_provisional_until_the_instructor_has_looked(science):
    quiz = science.set(science.question)
    answer(science.student, quiz, WRONG)
    science.close(quiz)
    assert "You got 0/1 (provisional)." in science.student.heard[-1].text
    marking.give(science.person, [Submission.objects.get().id], 0)
    science.school.settle(None)
    assert "provisional" not in science.student.say("/marks").text


def test_a_student_who_waits_for_a_check_hears_when_another_s_mark_settles_it(science):
    quiz, twin = science.set(science.question), science.enrol("Bo")
    for student in (science.student, twin):
        answer(student, quiz, WRONG)
    marking.give(science.person, [Submission.objects.earliest("id").id], 0)
    science.school.settle(None)
    assert "It stays at 0/1, and is no longer provisional." in twin.heard[-1].text
    assert not reviewing.waiting(science.person).exists()


def test_they_hear_too_when_the_instructor_keeps_a_mark_that_a_regrade_would_lower(science):
    quiz, twin = science.set(science.question), science.enrol("Bo")
    for student in (science.student, twin):
        answer(student, quiz, RIGHT)
    first, second = Submission.objects.order_by("id")
    marking.give(science.person, [first.id], 0)
    science.school.settle(None)
    assert second.open_review.reason == Review.Reason.LOWER
    marking.give(science.person, [second.id], 1)
    science.school.settle(None)
    assert "the mark stays at 1/1" in twin.heard[-1].text


@pytest.mark.parametrize("is_sure", [True, False])
def test_an_answer_that_a_merge_sets_aside_while_it_is_read_leaves_the_queue_alone(
    school, science, is_sure
):
    quiz, twin = science.set(science.question, attempts=1), science.enrol("Bo")
    answer(science.student, quiz, WRONG)
    press(twin, "open_quiz", quiz.id)
    twin.send(RIGHT, at=timezone.now())
    school.dispatch()
    first, late = Submission.objects.order_by("id")
    claimed = submissions.claim(late.id)
    merging.merge(science.student.person, twin.person)
    grader = school.sure_grader if is_sure else school.grader
    submissions.record(claimed, grader.grade(science.question.latest.content, RIGHT, ()))
    school.settle(None)
    assert [each.submission for each in reviewing.waiting(science.person)] == [first]
    assert "Does not count" in twin.heard[-1].text
    assert OutboxEvent.objects.filter(kind="graded").last().payload["exercise"] == first.exercise_id


def test_a_trial_in_a_private_set_is_promised_no_review(science):
    student = science.student
    for text in ("/mysets", "Revision", "Why does ice float?"):
        student.say(text)
    student.tap(student.say("It is less dense."), "Try an answer")
    told = student.say(WRONG).text
    assert "I am not sure" in told
    assert "/review" not in told


def test_no_check_is_promised_once_the_question_is_withdrawn(science):
    quiz = science.set(science.question)
    answer(science.student, quiz, WRONG)
    science.withdraw(quiz)
    looked = press(science.student, "ask_again", Exercise.objects.get().id).text
    assert "I am not sure" in looked
    assert ASKED not in looked


def test_a_course_with_no_instructor_offers_no_appeal(school):
    student = school.student()
    student.say(f"/start {sample.install().join_code}")
    told = practise(student, WRONG)
    assert "I think I was right" not in buttons(told)
    assert "no instructor" in press(student, "appeal", Submission.objects.get().id).text


@pytest.mark.parametrize(("text", "marks", "share"), [(WRONG, 0, 0), (RIGHT, 1, 0.5)])
def test_in_practice_the_student_s_word_sets_only_their_schedule(science, text, marks, share):
    student = science.student
    told = practise(student, text)
    assert f"Model answer: {RIGHT}" in told.text
    assert not {"✓", "✗", "Correct", "instructor", "gaps:"} & {*told.text.split()}
    assert PracticeCard.objects.get().share == share

    assert "comes back" in student.tap(told, "I had it").text
    known = PracticeCard.objects.values().get()
    student.tap(told, "I had it")
    assert (PracticeCard.objects.values().get(), known["share"]) == (known, 1)
    student.tap(told, "I did not")
    assert PracticeCard.objects.get().due_at < known["due_at"]

    assert Submission.objects.get().marks == marks
    assert not (Mark.objects.exists() or Review.objects.exists())
    assert learning.marked_answers(science.question.latest) == []


def test_an_instructor_s_mark_outweighs_the_student_s_word(science):
    told = practise(science.student, RIGHT)
    science.student.tap(told, "I had it")
    science.student.tap(told, "Ask my instructor to mark it")
    science.teacher.tap(science.teacher.say("/review"), "0/1")
    assert "no longer in doubt" in science.student.tap(told, "I had it").text
    assert PracticeCard.objects.get().share == 0


def test_the_student_s_word_lapses_once_the_grader_is_sure(school, science):
    science.student.tap(practise(science.student, WRONG), "I had it")
    practise(science.enrol("Bo"), RIGHT)
    school.grader = school.sure_grader
    marking.give(science.person, [Submission.objects.latest("id").id], 1)
    school.settle(None)
    assert science.student.person.practice_cards.get().share == 0


def test_a_quiz_set_meanwhile_keeps_the_model_answer_from_practice(school, science):
    student = science.student
    student.say("/practice")
    student.send(WRONG)
    school.dispatch()
    quiz = science.set(science.question)
    (told,) = (each for each in student.heard if "I am not sure" in each.text)
    assert "evaporates" not in told.text
    assert "I had it" not in buttons(told)

    answer(student, quiz, WRONG)
    refused = press(student, "check_myself", Submission.objects.latest("id").id, 1)
    assert "only a practice answer" in refused.text
