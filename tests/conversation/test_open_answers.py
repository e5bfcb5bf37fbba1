"""Answers that only a person can mark."""

import pytest
from django.utils import timezone

from classroom.marks import reviewing
from classroom.models import Question, Review, Submission
from classroom.reports import exports
from classroom.studying import practice
from tests.support.chat import buttons

POEM = "Rain taps the tin roof"


@pytest.fixture
def card(teacher, group):
    return teacher.write("Write your own line about rain. (2 marks)", "Answers will vary")


@pytest.fixture
def poet(school, post):
    student = school.student("Ann")
    student.tap(post, "Answer privately")
    student.told = student.say(POEM)
    return student


def test_in_a_quiz_it_has_no_mark_until_a_person_gives_one(teacher, poet):
    assert poet.told.text.startswith("Saved. Your instructor will mark this one")
    assert not {"/2", "✗", "○", "missing"} & {*poet.told.text.split()}
    assert "I think I was right" not in buttons(poet.told)
    assert Submission.objects.get().marks is None

    card = teacher.say("/review")
    assert "1 open answer" in card.text
    assert list(buttons(card))[:2] == ["0/2", "0.5/2"]
    teacher.tap(card, "1.5/2")
    assert "Your instructor marked your answer: 1.5/2." in poet.heard[-1].text


def test_no_report_counts_it_as_nought_or_as_missing(teacher, poet):
    summary = teacher.tap(teacher.posted, "Extend", "Close now")
    heard = "\n".join(each.text for each in teacher.heard[teacher.heard.index(summary) :])
    assert "1 of 1 answered. Still to be marked: 1 answer." in heard
    assert "Not answered" not in heard
    assert "So far: 1 answer still to be marked." in poet.heard[-1].text
    assert POEM in poet.tap(poet.heard[-1], "See", at=timezone.now()).text
    assert "1 answer still to be marked" in poet.say("/progress").text
    assert list(exports.gradebook_rows(teacher.course))[1][2:] == ["to mark", 0, 0, None]
    assert POEM in teacher.tap(teacher.posted, "Answers", "Ann").text


def test_only_the_latest_attempt_waits(teacher, poet):
    poet.tap(poet.told, "Try again")
    poet.say("Rain drums on the roof")
    (review,) = reviewing.waiting(teacher.person)
    assert review.submission.text == "Rain drums on the roof"


def test_a_mark_is_not_passed_on_to_the_same_answer(school, teacher, post, poet):
    teacher.tap(teacher.say("/review"), "2/2")
    copier = school.student()
    copier.tap(post, "Answer privately")
    assert "will mark this one" in copier.say(POEM).text


def test_practice_promises_no_review_until_one_is_asked_for(teacher, practising):
    told = practising.say(POEM)
    assert "so I do not mark it" in told.text
    assert not Review.objects.exists()
    assert practice.backlog(practising.person, teacher.course.id).new == 0
    practising.tap(told, "Ask my instructor to mark it")
    assert POEM in teacher.say("/review").text


def test_in_a_private_set_the_student_marks_it(school):
    student = school.student()
    for text in ("/mysets", "Poems", "Write your own line about rain.", "Answers will vary"):
        student.say(text)
    student.say("/practice")
    told = student.say(POEM)
    assert "instructor" not in told.text
    student.tap(told, "Mark it yourself", "1/1")
    assert (Submission.objects.get().marks, Question.objects.count()) == (1, 1)
    assert not Review.objects.exists()
