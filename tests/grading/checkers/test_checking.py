"""What is settled across checkers: lettered parts, and algebra that equals a number."""

import pytest

from grading import Question
from grading.checkers.checking import checked


def findings(question, key, answer):
    asked = Question(id="q", question=question, answers=[key])
    found = checked(asked, asked.key.schemes[0], answer)
    return [found[point.id] for point in asked.key.points]


def earned(question, key, answer):
    return [finding.earned for finding in findings(question, key, answer)]


LINE = "Find (a) the gradient and (b) the intercept of the line. (2 marks)", "(a) 4 (b) -7"
TRIP = "i) Find the speed. ii) Find the time. (2 marks)", "i) 4 m/s\nii) 12 s"
TERMS = "a) Factorise 2a + 2b. b) Factorise 5x - 10. (2 marks)", "a) 2(a + b) [1]\nb) 5(x - 2) [1]"


@pytest.mark.parametrize(
    ("asked", "answer", "expected"),
    [
        (LINE, "a) 4 b) -7", [1, 1]),
        (LINE, "b) -7, a) 4", [1, 1]),
        (LINE, "A. 4\nB. -7", [1, 1]),
        (LINE, "4, -7", [1, 1]),
        (LINE, "a) 4 b) 4", [1, 0]),
        (LINE, "(b) -7", [0, 1]),
        (LINE, "a) -7", [0, 0]),
        (LINE, "a) -7 b) 4", [0, 0]),
        (TRIP, "i) 4 ii) 12", [1, 1]),
        (TRIP, "i) 12 ii) 4", [0, 0]),
        (TERMS, "a) 2(a + b) b) 5(x - 2)", [1, 1]),
        (TERMS, "a) 5(x - 2) b) 2(a + b)", [0, 0]),
    ],
)
def test_a_value_counts_only_under_its_own_letter(asked, answer, expected):
    assert earned(*asked, answer) == expected


def test_the_evidence_for_a_part_lies_in_that_part():
    answer = "a) 4 b) -7"
    assert [answer[slice(*f.evidence[0])] for f in findings(*LINE, answer)] == ["4", "-7"]


@pytest.mark.parametrize(
    ("question", "key", "answer", "expected"),
    [
        ("Give your answer.", "1", "sin(x)^2 + cos(x)^2", 1),
        ("Give your answer.", "-1", "e^(i*pi)", 1),
        ("Give your answer.", "6", "3!", 1),
        ("Give your answer.", "3", "|-3|", 1),
        ("Give your answer.", "-1", "i^4", 0),
        ("Give your answer.", "1", "x/x or 2", 0),
        ("Give your answer as a decimal.", "0.5", "x/(2x)", 0),
        ("What is i²?", "-1", "i*i", 0),
        ("Work out 3!", "6", "3!", 0),
    ],
)
def test_algebra_may_equal_a_number_unless_it_restates_the_question(
    question, key, answer, expected
):
    assert earned(question, key, answer) == [expected]


@pytest.mark.parametrize(
    "answer",
    ["3ab", "3 sin x", "3(x + 1)", "3θ", "exp(3)", "arctan(3)", "∛3", "cube root of 3", "double 3"],
)
def test_a_number_inside_algebra_is_not_that_number(answer):
    assert earned("Give your answer.", "3", answer) == [0]


def test_a_right_unit_on_a_wrong_value_is_shown_to_the_teacher():
    asked = "Calculate the density. Give the unit. (3 marks)", "540 ÷ 200 (1) 2.7 (1) g/cm3 (1)"
    assert findings(*asked, "0.37 g/cm³")[-1].is_unsure
    assert not findings(*asked, "0.37 kg")[-1].is_unsure
