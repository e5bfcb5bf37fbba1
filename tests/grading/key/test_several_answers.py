"""Keys that list answers for a question that asks for one or two of them."""

import pytest

from grading import Question
from grading.checkers.checking import assessment, checked

NEIGHBOURS = ["France", "Portugal", "Andorra"]


def marks(question, answer):
    scheme = question.key.schemes[0]
    return assessment(question, scheme, answer, checked(question, scheme, answer), {}).marks


@pytest.mark.parametrize(("worth", "for_one"), [({}, 0.5), ({"marks": 2}, 1)])
def test_one_answer_is_not_enough_where_two_are_asked_for(worth, for_one):
    asked = Question(id="q", question="Name two neighbours of Spain.", answers=NEIGHBOURS, **worth)
    assert asked.marks == worth.get("marks", 1)
    assert marks(asked, "Andorra and France") == asked.marks
    assert marks(asked, "France") == marks(asked, "France, France") == for_one


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Name a neighbour of Spain.", NEIGHBOURS),
        ("Name two neighbours of Spain.", ["France and Portugal", "France, Andorra"]),
        ("Which two sides fought?", ["Roundheads against Cavaliers", "Parliament v the King"]),
    ],
)
def test_a_whole_answer_is_still_enough(question, answers):
    asked = Question(id="q", question=question, answers=answers)
    assert marks(asked, answers[0]) == asked.marks


def test_a_choice_of_phrases_is_a_point_each_where_one_is_asked_for():
    key = "Noisy, bad for birds, unreliable, or hard to repair"
    asked = Question(id="q", question="Name one drawback of wind turbines.", answers=[key])
    assert marks(asked, "they are unreliable") == asked.marks == 1
