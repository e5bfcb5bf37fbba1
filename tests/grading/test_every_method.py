"""The rules for a result, which hold whatever the method."""

from functools import cache

import pytest

from grading import InputError, MarkedAnswer, Question, Status, load_grader
from grading.methods import METHODS, needs_marked
from grading.question import MAX_ANSWER_LENGTH

grader = cache(load_grader)
every_method = pytest.mark.parametrize("method", METHODS)
every_learner = pytest.mark.parametrize("method", list(filter(needs_marked, METHODS)))

TIDES = Question(id="tides", question="What causes tides?", answers=["The Moon pulls the sea."])
FIRE = Question(
    id="fire",
    question="Name two things that a fire needs.",
    marks=2,
    points=[
        {"id": "fuel", "text": "fuel"},
        {"id": "air", "text": "oxygen", "patterns": ["air"], "unless": ["NOT(air | oxygen)"]},
        {"id": "heat", "text": "heat"},
    ],
    wrong=[{"id": "water", "text": "water", "penalty": 1}],
)
MARKED = [MarkedAnswer("gravity does it", 0.5), MarkedAnswer("the wind", 0)]


@every_method
@pytest.mark.parametrize("question", [TIDES, FIRE], ids=lambda question: question.id)
@pytest.mark.parametrize("answer", ["", " \n", "?", "...", "🙂", "\0"])
def test_an_answer_without_words_earns_nothing(method, question, answer):
    grade = grader(method).grade(question, answer, MARKED)
    assert (grade.marks, grade.verdict) == (0, "incorrect")
    assert {point.status for point in grade.points} == {Status.MISSED}


@every_method
@pytest.mark.parametrize("answer", ["THE MOON PULLS THE SEA", " moon pulls the sea!"])
def test_the_model_answer_earns_everything(method, answer):
    assert grader(method).grade(TIDES, answer, MARKED).verdict == "correct"


@every_method
def test_an_answer_past_the_limit_is_refused(method):
    with pytest.raises(InputError, match="longer than 20,000"):
        grader(method).grade(TIDES, "a" * (MAX_ANSWER_LENGTH + 1), MARKED)


@every_learner
def test_a_learned_mark_that_no_point_explains_says_so(method):
    grade = grader(method).grade(TIDES, "gravity does it", MARKED)
    assert (grade.marks, [point.status for point in grade.points]) == (0.5, [Status.MISSED])
    assert "similar answers" in grade.note


@every_learner
@pytest.mark.parametrize(
    ("key", "answer"),
    [("-12", "12"), ("12", "-12"), ("an organism", "an organ"), ("the universe", "the university")],
)
def test_a_different_answer_is_not_taken_for_the_model_answer(method, key, answer):
    question = Question(id="q", question="What is it?", answers=[key])
    assert grader(method).grade(question, answer, MARKED).marks == 0


@every_method
@pytest.mark.parametrize(
    ("answer", "marks"), [("B", 1), ("neon", 1), ("A", 0), ("neon or iron", 0)]
)
def test_a_choice_is_checked(method, answer, marks):
    question = Question(id="q", question="Which is a gas?", choices=["iron", "neon"], answers=["B"])
    assert grader(method).grade(question, answer, MARKED).marks == marks


@every_method
def test_an_open_question_is_left_to_a_person(method):
    question = Question(id="q", question="Write a haiku.", answers=["Answers will vary"])
    grade = grader(method).grade(question, "Answers will vary", MARKED)
    assert (grade.marks, grade.provisional) == (0, True)
