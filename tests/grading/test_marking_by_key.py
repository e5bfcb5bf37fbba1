"""The rules that hold across checkers, from a key as typed to a grade."""

from functools import cache

import pytest

from grading import MarkedAnswer, Question, Status, load_grader
from grading.checkers.prose.scorer import ClaimScorer
from grading.checkers.prose.wordings import wordings_of
from grading.key.key import KeyPoint, Kind
from grading.learning.sameness import same_answer

grader = cache(load_grader)


def ask(question, key, **fields):
    return Question(id="q", question=question, answers=[key], **fields)


PLANTS = ask("Name three things that a plant needs.", "Any three from: light; water; warmth; air")
POWER = ask("A lamp takes 2 A at 12 V. Calculate its power.", "M1 for 2 × 12\nA1 for 24 W", marks=2)
SHOWN = ask(
    "A lamp takes 2 A at 12 V. Calculate its power. You must show your working.",
    "M1 for 2 × 12\nA1 for 24 W",
    marks=2,
)
ENZYME = ask(
    "Why does the reaction stop when the enzyme is boiled?",
    "the enzyme is denatured (1)\nDO NOT ACCEPT killed\nthe substrate no longer fits (1)\n"
    "IGNORE too hot",
)
TIERS = ask("Write 0.4 as a fraction.", "2 marks for 2/5, 1 mark for 4/10", marks=2)
HALF = ask("What fraction of a day is twelve hours?", "1/2\nDo not accept 0.5")


@pytest.mark.parametrize(
    ("question", "answer", "marks"),
    [
        (PLANTS, "light, water and air", 3),
        (PLANTS, "light, water, air and warmth", 3),
        (PLANTS, "light, water, music", 2),
        (PLANTS, "light, water, air, music", 2),
        (PLANTS, "light, sand, water, music, air, plastic", 0),
        (PLANTS, "light, to make food, water and air", 3),
        (POWER, "24 W", 2),
        (POWER, "12 x 2 = 26 W", 1),
        (POWER, "12 / 2 = 6 W", 0),
        (SHOWN, "24 W", 1),
        (SHOWN, "12 x 2 = 24 W", 2),
        (ENZYME, "It is denatured, so the substrate does not fit any more", 2),
        (ENZYME, "The enzyme is killed and denatured. The substrate does not fit any more", 1),
        (ENZYME, "It is denatured, not killed. The substrate does not fit any more", 2),
        (ENZYME, "too hot", 0),
        (TIERS, "4/10", 1),
        (TIERS, "4/10 = 2/5", 2),
        (HALF, "1/2", 1),
        (HALF, "0.5", 0),
        (HALF, "12/24 = 0.5 = 1/2", 1),
    ],
)
def test_the_mark_is_the_sum_of_points_with_evidence(question, answer, marks):
    grade = grader().grade(question, answer)
    made = [point for point in grade.points if point.status is Status.MATCHED]
    assert (grade.marks, min(len(made), question.marks)) == (marks, marks)
    assert all(answer[start:end].strip() for point in made for start, end in point.evidence)
    assert all(point.evidence for point in made)


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("What is 6 × 7?", "42"),
        ("Factorise x^2 - 9", "(x - 3)(x + 3)"),
        ("Give the formula of water.", "H2O"),
        ("Spell the word for a two-wheeled vehicle.", "bicycle"),
        ("Which is a gas?\nA) iron\nB) neon", "B"),
        ("Write a poem.", "Answers will vary"),
    ],
)
@pytest.mark.parametrize("answer", ["41", "it is hard to say", "x + 3", ""])
def test_what_can_be_checked_never_reaches_the_model(question, key, answer):
    unread = load_grader()
    unread.scorer = ClaimScorer(lambda *texts: pytest.fail(f"the model read {texts}"), {})
    marked = [MarkedAnswer(key, 1), MarkedAnswer("something else", 1)]
    assert (
        unread.grade(ask(question, key, wrong=[{"id": "w", "text": "13"}]), answer, marked).marks
        == 0
    )


def test_a_listed_mistake_is_found_in_any_form_that_its_checker_knows():
    wrong = [{"id": "inverted", "text": "0.25", "feedback": "Divide the other way."}]
    grade = grader().grade(ask("What is 8 ÷ 2?", "4", wrong=wrong), "1/4")
    assert [idea.feedback for idea in grade.wrong] == ["Divide the other way."]


def test_a_definition_with_a_number_in_it_is_prose():
    question = ask("What is a prime number?", "a number with exactly two factors")
    grade = grader().grade(question, "an odd number")
    assert (question.key.kind, grade.marks) == (Kind.PROSE, 0)
    assert "needs a number" not in f"{grade.note} {grade.points[0].reason}"


@pytest.mark.parametrize(
    ("wording", "reverse"),
    [
        ("hot water evaporates faster", ["cold water evaporates slower"]),
        ("lead is heavier than tin", ["tin is lighter than lead"]),
        ("the rate increases", []),
    ],
)
def test_a_reverse_argument_turns_both_sides_round(wording, reverse):
    point = KeyPoint(id="1", text=wording, kind=Kind.PROSE, is_reversible=True)
    assert list(wordings_of(point)) == [wording, *reverse]


@pytest.mark.parametrize(
    ("key", "one", "other", "is_same"),
    [
        ("It soaks into the soil and is lost.", "It drains away.", "i think it drains away", True),
        ("It soaks into the soil and is lost.", "it drains", "it does not drain", False),
        ("CO2", "CO", "Co", False),
        ("12", "1", "-1", False),
        ("12", "2147483647", "2147483648", False),
    ],
)
def test_each_kind_says_which_answers_are_the_same(key, one, other, is_same):
    question = ask("What happens?", key)
    assert (same_answer(question, one) == same_answer(question, other)) == is_same


def test_a_word_worth_several_marks_can_be_explained_but_is_then_provisional():
    question = ask("How does a puddle disappear?", "evaporation", marks=4)
    explained = grader().grade(question, "the water turns into vapour and rises into the air")
    assert explained.marks > 0
    assert explained.provisional
    assert grader().grade(question, "condensation").marks == 0


@pytest.mark.parametrize(("marks", "points", "unplaced"), [(3, 3, 0), (2, 2, 1)])
def test_words_with_no_mark_are_a_point_only_if_a_mark_is_left_for_them(marks, points, unplaced):
    typed = "the wax melts (1)\nit soaks up the wick (1)\nthe vapour burns"
    key = ask("How does a candle burn?", typed, marks=marks).key
    assert (len(key.points), len(key.unplaced)) == (points, unplaced)
