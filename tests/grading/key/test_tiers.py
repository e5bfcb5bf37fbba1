"""Keys that give fewer marks to a lesser answer, from the key as typed to the mark."""

from functools import cache

import pytest

from grading import load_grader
from tests.grading.key.table import read

grader = cache(load_grader)


def marks(question, answer):
    return grader().grade(question, answer).marks


@pytest.mark.parametrize("asked", ["Who wrote the Principia?", "Who wrote it? (2 marks)"])
@pytest.mark.parametrize(
    "typed",
    [
        "Isaac Newton (1 mark for Newton only)",
        "Isaac Newton (1 mark for Newton)",
        "Isaac Newton (Newton alone gets 1 mark)",
        "Isaac Newton (2 marks). 1 mark for Newton",
        "Isaac Newton. Newton only = 1 mark",
        "Isaac Newton\nAllow 1 mark for Newton",
        "Isaac Newton (2), Newton (1)",
        "2 marks for Isaac Newton, 1 mark for Newton",
        "2 marks: Isaac Newton\n1 mark: Newton",
        "2 points: Isaac Newton\n1 point: Newton",
        "2 = Isaac Newton\n1 = Newton\n0 = anyone else",
    ],
)
def test_a_lesser_answer_earns_its_own_marks(asked, typed):
    question = read(asked, typed)
    answers = ["Isaac Newton", "Sir Isaac Newton", "Newton", "It was newton.", "Galileo"]
    assert [marks(question, answer) for answer in answers] == [2, 2, 1, 1, 0]


@pytest.mark.parametrize(
    "typed",
    [
        "2 marks for ice is less dense than water, 1 mark for ice is lighter than water",
        "Ice is less dense than water. Half marks if they say ice is lighter than water.",
        "Ice is less dense than water. Partial credit: ice is lighter than water.",
    ],
)
def test_a_vaguer_statement_earns_its_own_marks(typed):
    question = read("Why does ice float? (2 marks)", typed)
    assert marks(question, "Ice is less dense than water") == 2
    assert marks(question, "Ice is lighter than water") == 1


@pytest.mark.parametrize(
    ("asked", "typed", "answers"),
    [
        (
            "Factorise fully 2x^2 + 4x",
            "2 marks for 2x(x+2), 1 mark for 2(x^2+2x)",
            {"2x(x+2)": 2, "2(x^2+2x)": 1},
        ),
        ("Find the speed.", "12.5 m/s\nAllow 1 mark for 0.08", {"12.5 m/s": 2, "0.08": 1}),
        (
            "Name the three gases.",
            "oxygen, argon and nitrogen. All three for 2 marks, two for 1 mark",
            {"argon, oxygen, nitrogen": 2, "argon and oxygen": 1, "argon": 0},
        ),
        (
            "Name the products.",
            "glucose (1)\noxygen (1)\nALLOW sugar",
            {"sugar and oxygen": 2, "glucose and sugar": 1},
        ),
        ("Work these out.", "a) 12 b) 15 c) 20", {"12, 15, 20": 3, "20": 1}),
        (
            "a) Why does ice melt? b) Why does a balloon rise?",
            "a) it gains heat energy b) helium is less dense than air",
            {
                "a) It gains heat energy. b) Helium is less dense than air.": 2,
                "b) helium is less dense than air": 1,
                "a) Helium is less dense than air. b) It gains heat energy.": 0,
            },
        ),
    ],
)
def test_part_of_the_answer_never_earns_every_mark(asked, typed, answers):
    question = read(asked, typed)
    assert {answer: marks(question, answer) for answer in answers} == answers
