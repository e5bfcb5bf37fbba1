"""An answer that is built over several messages."""

from datetime import timedelta

import pytest
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.models import Review, Submission
from grading.checkers.checking import grade_by_checkers
from tests.support import marking
from tests.support.chat import Unsure, buttons
from tests.support.classes import Class, press

SWEAT = "How does sweating help?", "points: sweat evaporates; it cools you down"
PLANTS = "What do plants make?", "points: glucose; oxygen"
ENERGY = "What is the kinetic energy of 1200 kg at 15 m/s?", "135000 J"
FIRST, REST = "sweat evaporates", "which cools you down"


class Checkers:
    def grade(self, question, answer, marked):
        return grade_by_checkers(question, answer, "checkers")


@pytest.fixture
def science(school):
    return Class(school, "Science")


@pytest.fixture
def asked(school, science):
    """Sets a quiz, and returns a function that sends texts some seconds apart."""

    def ask(question, **plan):
        if question != SWEAT:
            school.grader = Checkers()
        science.quiz = science.set(science.write(*question), **plan)
        press(science.student, "open_quiz", science.quiz.id)
        moment = timezone.now()

        def say(*texts, gap=3, is_at_once=False):
            nonlocal moment
            for text in texts:
                moment += timedelta(seconds=gap)
                science.student.send(text, at=moment, message_id=text)
                if not is_at_once:
                    school.settle(None)
            school.settle(None)
            return science.student.heard[-1]

        return say

    return ask


def attempts():
    return list(Submission.objects.order_by("id").values_list("text", "marks"))


@pytest.mark.parametrize("is_at_once", [True, False])
def test_one_breath_is_one_attempt_even_if_it_is_the_last(asked, is_at_once):
    marked = asked(SWEAT, attempts=1)(FIRST, REST, "ok thanks", is_at_once=is_at_once)
    assert attempts() == [(f"{FIRST} {REST}", 2)]
    assert marked.text == "All right."


def test_no_mark_is_told_for_half_of_what_has_arrived(science, asked):
    say, before = asked(SWEAT, attempts=1), len(science.student.heard)
    say(FIRST, REST, is_at_once=True)
    assert [each.text[:3] for each in science.student.heard[before:]] == ["2/2"]


@pytest.mark.parametrize(("gap", "marks"), [(5, 2), (20, 0)])
def test_after_a_nought_only_what_was_being_typed_joins_the_last_attempt(asked, gap, marks):
    say = asked(SWEAT, attempts=1)
    assert "Hint" not in say("Bananas are yellow").text
    reply = say(f"{FIRST} and cools you down", gap=gap)
    assert [each[1] for each in attempts()] == [marks]
    assert ("Ask my teacher" in buttons(reply)) == (not marks)


def test_a_point_that_the_whole_hides_from_the_grader_is_kept_in_doubt(school, science, asked):
    say, real = asked(SWEAT), school.grader

    class Distracted:
        def grade(self, question, answer, marked):
            return real.grade(question, "bananas" if "\n" in answer else answer, marked)

    school.grader = Distracted()
    science.student.tap(say(FIRST), "Add to my answer")
    marked = say("it cools you down").text
    assert marked.startswith("2/2?")
    assert f"“{FIRST} … cools”" in marked


@pytest.mark.parametrize(
    ("question", "texts", "expected"),
    [
        (PLANTS, ["glucose", "oxygen"], ("glucose\noxygen", 2)),
        (PLANTS, ["glucose", "nitrogen", "oxygen"], ("glucose\nnitrogen", 1)),
        (PLANTS, ["nitrogen", "and oxygen"], ("nitrogen", 0)),
        (PLANTS, ["glucose", "no wait, oxygen"], ("glucose", 1)),
        (PLANTS, ["glucose", "glucose, oxygen"], ("glucose", 1)),
        (ENERGY, ["0.5 x 1200 x 15^2", "= 135000 J"], ("0.5 x 1200 x 15^2 = 135000 J", 1)),
        (ENERGY, ["135", "kJ"], ("135 kJ", 1)),
        (ENERGY, ["7+0", "= 135000 J", "and 135000 J", "135000 J"], ("7+0", 0)),
    ],
)
def test_a_guess_or_a_correction_is_not_part_of_the_breath(asked, question, texts, expected):
    asked(question)(*texts)
    assert attempts() == [expected]


def test_a_breath_adds_nothing_once_the_mark_has_named_what_is_missing(asked):
    say = asked(SWEAT, attempts=1, reveal="when_finished")
    assert "cools" in say(FIRST).text
    say(REST)
    assert attempts()[0] == (FIRST, 1)


def test_a_breath_leaves_an_instructor_s_mark_alone(science, asked):
    say = asked(SWEAT)
    say(FIRST)
    marking.give(science.person, [Submission.objects.get().id], 1.5)
    say(REST)
    assert attempts() == [(FIRST, 1.5)]


def test_the_whole_takes_the_place_of_a_part_that_waits_for_review(school, asked):
    say = asked(SWEAT)
    sure, school.grader = school.grader, Unsure(school.grader)
    say(FIRST)
    seen, school.grader = marking.look([Review.objects.get().submission_id]), sure
    assert say(REST).text.startswith("2/2")
    assert not Review.objects.filter(closed_at=None)
    assert marking.look([Submission.objects.get().id]) != seen


def test_an_edit_rewords_only_its_own_message(science, asked):
    asked(PLANTS)("glucose", "nitrogen")
    offer = science.student.say("oxygen", Act.EDITED, message_id="nitrogen")
    science.student.tap(offer, "Yes, mark it")
    assert attempts()[1] == ("glucose\noxygen", 2)


def test_adding_keeps_what_was_right_and_costs_an_attempt(science, asked):
    say = asked(PLANTS)
    assert "“glucose”" in science.student.tap(say("glucose and iron"), "Add to my answer").text
    say("brb")
    assert say("oxygen").text.startswith("2/2")
    assert attempts() == [("glucose and iron", 1), ("glucose\noxygen", 2)]


def test_the_rest_sent_later_is_offered_as_an_addition(science, asked):
    offer = asked(SWEAT)(FIRST, REST, gap=90)
    assert list(buttons(offer)) == ["Add to my answer", "Mark it alone", "No"]
    assert science.student.tap(offer, "Add to my answer").text.startswith("2/2")


def test_a_point_that_was_ticked_is_not_asked_for_again(science, asked):
    say = asked(SWEAT, attempts=3)
    science.student.tap(say(FIRST), "Try again")
    marked = say(REST).text
    assert f"right before: “{FIRST}”" in marked
    assert "missing" not in marked
