"""An answer that is more than the model reads is kept for a person."""

import pytest

from grading import MarkedAnswer, Question, Status
from grading.checkers.prose import budget
from grading.checkers.prose.model.reader import TOO_LONG
from grading.records import build_question

PUDDLE = Question(id="q", question="Why do puddles dry up?", answers=["The water evaporates."])
# One character, and four tokens.
LIGATURE = "\ufdfa"


@pytest.mark.parametrize("marked", [[], [MarkedAnswer(LIGATURE * 899, 0)]])
def test_few_characters_of_many_tokens_are_not_read(grader, marked):
    grade = grader.grade(PUDDLE, LIGATURE * 900, marked)
    assert (grade.marks, grade.provisional) == (0, True)
    assert grade.note == TOO_LONG


def test_nor_is_such_a_key(grader):
    question = build_question(
        {"id": "q", "question": "Why?", "points": ["It is " + "q-7 " * 400], "kind": "prose"}
    )
    assert grader.grade(question, "because the water evaporates").note == TOO_LONG


def test_what_was_checked_stands_when_the_budget_runs_out(grader, monkeypatch):
    key = "12.5 m/s (1)\nfriction slows the car down (1)\nenergy is lost as heat (1)"
    question = build_question({"id": "q", "question": "How fast is it, and why?", "answer": key})
    answer = "It goes at 12.5 m/s. The road rubs on the tyres, which get warm."
    assert grader.grade(question, answer).note is None

    monkeypatch.setattr(budget, "MAX_TOKENS", 5)
    grade = grader.grade(question, answer)
    assert (grade.marks, grade.provisional) == (1, True)
    assert [point.status for point in grade.points] == [Status.MATCHED, *[Status.MISSED] * 2]
