"""Steps, schemes of several points, part marks, evidence and limits."""

import pytest

from grading.checkers import expression
from grading.checkers.finding import Task
from grading.result import Status
from tests.grading.checkers.expression.marking import finding, point, task


def earned(question, points, answer, **fields):
    form = expression.demands(question, points[-1].text)
    found = expression.check(Task(question, points, form, **fields), answer)
    return [int(each.earned) for each in found]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("2x = 10\nx = 5", [1, 1]),
        ("10 = 2x so x = 20", [1, 0]),
        ("2x = 13 - 3 = 10, x = 4", [1, 0]),
        ("2x + 3 = 13", [0, 0]),
        ("2x = 16\nx = 8", [0, 0]),
    ],
)
@pytest.mark.parametrize("step", ["2x = 10", "2x = 13 - 3"])
def test_a_step_may_be_any_line_of_the_working(step, answer, expected):
    points = (point(step, is_step=True), point("x = 5"))
    assert earned("Solve 2x + 3 = 13", points, answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("(x + 3)(x - 2) = 0\nx = 3 or x = -2", [1, 0]),
        ("x² + x - 6 = 0", [0, 0]),
        ("-6 + x + x² = 0", [0, 0]),
        ("x² + x - 2 - 4 = 0", [0, 0]),
    ],
)
@pytest.mark.parametrize("step", ["(x - 2)(x + 3)", "(x - 2)(x + 3) = 0"])
def test_the_question_is_not_a_step_though_it_is_equal_to_one(step, answer, expected):
    points = (point(step, is_step=True), point("x = 2 or x = -3"))
    assert earned("Solve x² + x - 6 = 0", points, answer) == expected


@pytest.mark.parametrize(
    ("keys", "answer", "expected"),
    [
        (("x = 2", "x = -3"), "x = -3 or 2", [1, 1]),
        (("x = 2", "x = -3"), "x = 2 or x = 3", [1, 0]),
        (("x = 2", "x = -3"), "2", [1, 0]),
        (("x = 2", "x = -3"), "x = 1, 2, 3, -3", [0, 0]),
        (("x = 2", "y = 3"), "y = 3\nx + 3 = 5\nx = 2", [1, 1]),
        (("x = 2", "y = 3"), "(2, 3)", [1, 1]),
        (("x = 2", "y = 3"), "x = 3, y = 2", [0, 0]),
        (("x = 2", "y = 3"), "3, 2", [0, 0]),
        (("x = 2", "y = 3"), "x = 2 or x = 3", [0, 0]),
        (("2x + 1", "x²"), "a) 2x + 1\nb) x^2", [1, 1]),
        (("x² + x + 2x + 2", "x² + 3x + 2"), "x² + 2x + x + 2 = x² + 2x + 2", [1, 0]),
        (("x < -1", "x > 4"), "x < -1 or x > 5", [1, 0]),
    ],
)
def test_each_of_several_points_is_found_but_not_among_guesses(keys, answer, expected):
    assert earned("Solve it.", tuple(map(point, keys)), answer) == expected


def test_a_point_is_found_beside_prose_that_makes_other_points():
    answer = "The line is y = 2x + 1 because it rises by 2 each time"
    assert earned("Explain.", (point("y = 2x + 1"),), answer, is_whole=False) == [1]


def test_a_value_that_is_later_changed_is_in_doubt():
    points = (point("x = 2"), point("y = 3"))
    found = expression.check(Task("Solve it.", points), "x = 2\nx + y = 5\ny = 3 so x = 8")
    assert [each.is_unsure for each in found] == [True, False]


def test_any_wording_of_a_point_will_do():
    points = (point("2√3", also=("3.46",)),)
    assert [earned("Find x.", points, a) for a in ("√12", "3.46", "3.5")] == [[1], [1], [0]]


@pytest.mark.parametrize(
    ("answer", "weight", "share"),
    [("x = 2", 2, 0.5), ("x = 2 or 3", 2, 0.5), ("x = 2", 1, 0), ("1, 2, 3", 2, 0)],
)
def test_one_solution_of_two_earns_whole_marks_only(answer, weight, share):
    assert finding("Solve it.", "x = 2 or x = -3", answer, weight=weight).earned == share


def test_the_questions_tolerance_applies_to_values():
    found = [finding("Find x.", "x = 1.5", a, tolerance=0.1).earned for a in ("1.6", "1.7")]
    assert found == [1, 0]


def test_the_evidence_is_the_final_answer_as_typed():
    answer = "2x² = 18\nso x = ±3, I think"
    [(start, end)] = finding("Solve 2x² = 18", "x = ±3", answer).evidence
    assert answer[start:end] == "x = ±3"


@pytest.mark.parametrize(
    "answer",
    [
        "9^9^9",
        "9^9^9^9^9^9",
        "(x+1)^9999",
        "(x+y+z+a+b+c)^60 = 0",
        "99999999!",
        "sin(10^999999)",
        "e^e^e^e^e^x > 0",
        "1/0",
        "2 ſ",
        "(" * 5000 + "x" + ")" * 5000,
        "(" * 150 + "x" + ")" * 150,
        "-" * 390 + "x",
        "x" + "/x" * 190,
        "x+" * 10_000,
        "9" * 20_000,
        "x" * 20_000,
        "²" * 20_000,
        "1," * 10_000,
        "\n" * 20_000,
        "__import__('os').getcwd()",
        "",
    ],
    ids=lambda answer: answer[:20],
)
@pytest.mark.parametrize("key", ["(x + 1)(x + 2)", "y = 2x + 1", "x > 2", "x = ±2"])
def test_huge_and_senseless_answers_get_a_finding(key, answer):
    assert finding("Factorise, simplify or solve it.", key, answer).status is not Status.MATCHED
    assert isinstance(expression.recognises(answer, answer), bool)


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ("x = 2x + 1", " x=2x+1 ", True),
        ("3 − x", "3-x", True),
        ("1/2x", "1/2 x", False),
        ("2 1/2", "21/2", False),
        ("x > 2", "x ≥ 2", False),
        ("R - r", "r - R", False),
    ],
)
def test_answers_are_the_same_only_if_they_differ_in_spacing_or_typeface(first, second, is_same):
    asked = task("Simplify it.", "2x")
    forms = {expression.normal_form(asked, answer) for answer in (first, second)}
    assert (len(forms) == 1) is is_same


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("(x - 4)(x + 2) = 0, x = 4 or -2", [1, 0]),
        ("(x - 4)(x - 2)", [1, 0]),
        ("(x - 8)(x + 1)", [0, 0]),
    ],
)
def test_plus_or_minus_in_a_step_allows_any_signs(answer, expected):
    points = (point("(x ± 4)(x ± 2)", is_step=True), point("x = -4, x = 2"))
    assert earned("Solve x² + 2x - 8 = 0", points, answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("a) 3x+6 b) 5(y-2)", [1, 1]), ("(a) 3x + 2 (b) 5(y - 2)", [0, 1])],
)
def test_labelled_parts_may_share_a_line(answer, expected):
    points = (point("3x + 6"), point("5(y - 2)"))
    assert earned("a) Expand 3(x + 2) b) Factorise 5y - 10", points, answer) == expected


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("v = d/t = 100/8 = 11", [1]),
        ("distance divided by time", [1]),
        ("speed = time / distance", [0]),
    ],
)
def test_a_formula_is_a_step_in_words_or_letters(answer, expected):
    points = (point("speed = distance / time", is_step=True),)
    assert earned("Calculate the speed.", points, answer) == expected
