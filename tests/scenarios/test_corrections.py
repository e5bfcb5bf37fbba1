"""Corrections, a card and a goal on PostgreSQL, with two teachers at once."""

from functools import partial

from django.utils import timezone

from classroom.assigning import corrections
from classroom.reports import student_card
from classroom.studying.correcting import Tally
from tests.support import races
from tests.support.classes import press


def test_two_teachers_at_once_set_a_correction_once(lesson):
    ann = lesson.enrol("Ann")
    lesson.answered(ann, "oxygen")
    lesson.close(lesson.quiz)
    ahmed, brown = lesson.ahmed.person, lesson.brown.person
    taps = [partial(corrections.set_for, each, lesson.quiz.id) for each in (ahmed, brown)]
    assert sorted(each.corrections for each in races.in_step(*taps)) == [0, 1]

    press(ann, "do_corrections", lesson.quiz.id)
    ann.say("glucose and oxygen", at=timezone.now())
    assert sum("has set you" in each.text for each in ann.heard) == 1
    card = student_card.of(brown, ann.person.memberships.get())
    assert (card.corrections, card.weak, card.row.marks) == (Tally(1, 1, 1), [], 1)
    assert "of 10 questions" in ann.say("/menu").text
