"""Learning from a wrong answer: hints that climb, one's own words, and mistakes met again."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.models import Exercise, PracticeCard, Review, Submission
from classroom.reports import gradebook
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import Unsure, buttons
from tests.support.classes import Class, answer, press

WHY = "The sun warms it until its fastest molecules escape."
SOAKS = "It soaks into the ground"
OWN_WORDS = "It is evaporating."


@pytest.fixture
def science(school):
    return Class(school, "Science")


@pytest.fixture
def puddle(science):
    replies = [{"text": SOAKS, "feedback": "A puddle on glass dries too."}]
    return science.write(QUESTION, RIGHT, explanation=WHY, replies=replies)


def say(student, text):
    return student.say(text, at=timezone.now())


def tap(student, message, *labels):
    return student.tap(message, *labels, at=timezone.now())


def option(message, words):
    return next(line[0] for line in message.text.splitlines() if line.endswith(words))


def test_a_tap_a_shrug_and_a_wrong_attempt_each_climb_and_options_cost_nothing(science, puddle):
    student = science.student
    assert "Think about “water”" in tap(student, say(student, "/practice"), "Hint").text
    assert "The water ___" in say(student, "idk").text
    marked = say(student, WRONG)
    assert "on glass" in tap(student, marked, option(marked, SOAKS)).text
    assert "✓ Yes" in tap(student, marked, option(marked, "evaporates")).text
    assert say(student, RIGHT).text.startswith("1/1")


def test_a_pasted_hint_and_a_typed_option_are_no_attempt(science, puddle):
    student = science.student
    say(student, "/practice")
    say(student, "idk")
    assert "The water ___" in say(student, "idk").text
    for pasted in "The water ___", "Hint: Fill in what is missing: the water":
        assert "only the hint" in say(student, pasted).text
    offered = say(student, "idk")
    for typed in option(offered, SOAKS).lower(), SOAKS.lower():
        assert say(student, typed).text.startswith("✗ Not that one. A puddle on glass")
    assert say(student, f"{option(offered, 'evaporates')})").text.startswith("✓ Yes")
    assert say(student, RIGHT).text.startswith("1/1")
    assert Submission.objects.count() == 1


def test_a_quiz_holds_back_a_counted_mistake_s_feedback_if_it_tells(science):
    wrong = [{"text": "300 km/h", "feedback": "Divide, and you get 75."}]
    question = science.write("How fast is 150 km in 2 hours?", "75 km/h", wrong=wrong)
    say(science.student, "/practice")
    assert "you get 75" in say(science.student, "300 km/h").text
    assert "75" not in answer(science.student, science.set(question), "300 km/h").text


def test_a_hinted_answer_is_not_known(science, puddle):
    tap(science.student, say(science.student, "/practice"), "Hint")
    say(science.student, RIGHT)
    card = PracticeCard.objects.get()
    assert card.share == 0.5
    assert card.due_at < timezone.now() + timedelta(hours=1)


def test_a_hint_is_aimed_at_the_point_still_missed(science):
    hints = [{"point": "glucose", "hint": "A food."}, {"point": "oxygen", "hint": "A gas."}]
    science.write("What do plants make?", "points: glucose; oxygen", hints=hints)
    say(science.student, "/practice")
    marked = say(science.student, "glucose")
    assert "Hint: A gas." in marked.text
    assert "food" not in marked.text
    assert "o___" in tap(science.student, marked, "Hint").text


def test_a_quiz_offers_no_options_and_confirms_none_from_practice(science, puddle):
    student = science.student
    say(student, "/practice")
    offered = [say(student, "idk") for _rung in range(3)][-1]
    right = buttons(offered)[option(offered, "evaporates")].value.split(":")
    quiz = science.set(puddle)
    press(student, "open_quiz", quiz.id)
    told = [say(student, "idk") for _rung in range(4)]
    assert not any("try_option" in b.value for each in told for b in buttons(each).values())
    for exercise in Exercise.objects.all():
        told.append(press(student, "try_option", exercise.id, *right[2:]))
    assert not any("evaporates" in each.text or WHY in each.text for each in told)


def test_the_last_attempt_in_practice_teaches_and_a_copy_does_not_count(science, puddle):
    student = science.student
    say(student, "/practice")
    say(student, WRONG)
    last = say(student, SOAKS).text
    assert last.count("evaporates") == 1
    assert last.endswith(f"Why: {WHY}\nNow write it in your own words.")
    for copy in "I think the water evaporates!", WHY.lower():
        assert "does not count yet" in say(student, copy).text
    assert "1/1" in say(student, OWN_WORDS).text
    assert (Submission.objects.count(), PracticeCard.objects.get().share) == (3, 0)


def test_a_number_that_was_looked_up_comes_back_soon(science):
    science.write("What is 6 times 7?", "42")
    shown = tap(science.student, say(science.student, "/practice"), "Hint", "Show model answer")
    assert "own words" not in shown.text
    assert "does not count as known yet.\nIt comes back" in say(science.student, "42").text


def test_a_rewrite_changes_nothing_that_a_teacher_sees(school, science, puddle):
    student, quiz = science.student, science.set(puddle)
    answer(student, quiz, WRONG)
    assert "own words" not in press(student, "show_paper", quiz.id).text
    science.close(quiz)
    shown = press(student, "ask_again", Exercise.objects.get().id)
    assert "your own words. It changes no mark." in shown.text
    school.grader = Unsure(school.grader)
    told = say(student, OWN_WORDS)
    assert told.text.startswith(f"In your own words: {QUESTION}\n1/1?")
    rewrite = Submission.objects.latest("id")
    assert "no mark that counts" in press(student, "appeal", rewrite.id).text
    [cell] = gradebook.cells(gradebook.columns([quiz]), [student.person.id])[student.person.id]
    assert (cell.marks, Review.objects.count()) == (0, 0)

    science.set(puddle)
    assert "not open" in press(student, "show_model_answer", rewrite.exercise_id).text


def test_practice_brings_back_a_quiz_s_miss_and_says_if_it_is_repeated_or_mended(
    science, puddle, time_machine
):
    student = science.student
    science.write("What is 6 times 7?", "42")
    quiz = science.set(puddle)
    replies = [answer(student, quiz, SOAKS).text]
    science.close(quiz)
    for text in SOAKS, SOAKS, RIGHT:
        time_machine.move_to(timezone.now() + timedelta(days=7))
        assert QUESTION in say(student, "/practice").text
        replies.append(say(student, text).text)
    assert all("on glass" in each for each in replies[:3])
    assert "↻ You gave this same answer once before." in replies[1]
    assert "2 times before" in replies[2]
    assert "★ Mended" in replies[3]
