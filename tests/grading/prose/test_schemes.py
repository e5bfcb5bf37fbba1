"""The real model, against marking schemes that it was not trained on."""

import pytest

from grading import Point, Question, Status, Verdict, WrongIdea
from grading.key.editing import revised

DAMP = Question(
    id="damp",
    question="Give two ways to keep mould out of a bathroom.",
    marks=2,
    points=(
        Point(id="air", text="open a window", also=("use an extractor fan",), hint="Fresh air?"),
        Point(id="wipe", text="wipe the walls dry"),
        Point(id="heat", text="keep the room warm"),
    ),
    wrong=(
        WrongIdea(id="seal", text="block the air vents", feedback="That traps damp.", penalty=1),
    ),
)


def statuses(grade):
    return "".join(
        {Status.MATCHED: "+", Status.MISSED: "-"}.get(p.status, "x") for p in grade.points
    )


@pytest.mark.parametrize(
    ("answer", "expected", "marks"),
    [
        ("turn the heating on and towel the water off the walls", "-++", 2),
        ("Open a window, wipe the walls dry and keep it warm.", "+++", 2),
        ("switch the fan on", "+--", 1),
        ("Open the window. Also run the extractor fan.", "+--", 1),
        ("open a window and keep the room cold", "+-x", 1),
        ("paint it blue", "---", 0),
    ],
)
def test_each_point_earns_its_mark_once(grader, answer, expected, marks):
    grade = grader.grade(DAMP, answer)
    assert (statuses(grade), grade.marks) == (expected, marks)


def test_each_point_quotes_its_own_words(grader):
    answer = "turn the heating on and towel the water off the walls"
    quoted = [[answer[a:b] for a, b in p.evidence] for p in grader.grade(DAMP, answer).points]
    assert quoted == [[], ["towel the water off the walls"], ["turn the heating on"]]


def test_a_missed_point_carries_its_hint(grader):
    assert grader.grade(DAMP, "wipe the walls dry").points[0].hint == "Fresh air?"


def test_a_known_wrong_idea_costs_marks_and_gives_its_feedback(grader):
    answer = "Wipe the walls dry, keep it warm, and cover up the vents."
    grade = grader.grade(DAMP, answer)
    assert (grade.marks, grade.verdict) == (1, Verdict.CONTRADICTORY)
    (idea,) = grade.wrong
    assert idea.feedback == "That traps damp."
    assert [answer[a:b] for a, b in idea.evidence] == ["cover up the vents"]


def test_warning_against_a_wrong_idea_costs_nothing(grader):
    grade = grader.grade(DAMP, "Wipe the walls dry, keep it warm, and never block the vents.")
    assert (grade.marks, grade.wrong) == (2, ())


def test_weights_count(grader):
    points = (
        Point(id="a", text="open a window", weight=2),
        Point(id="b", text="keep the room warm"),
    )
    question = Question(id="q", question=DAMP.question, points=points, marks=3)
    assert grader.grade(question, "have the window open").marks == 2
    assert grader.grade(question, "heat the room").marks == 1


def test_the_model_answer_earns_full_marks_beside_a_scheme(grader):
    question = revised(DAMP, answers=["Deny the spores their moisture."])
    grade = grader.grade(question, "deny the spores their moisture")
    assert (grade.marks, statuses(grade)) == (2, "+")
    assert grade.points[0].text.startswith("Deny the spores")


def test_patterns_settle_a_point_and_a_wrong_idea_whatever_the_model_reads(grader):
    question = Question(
        id="q",
        question=DAMP.question,
        marks=2,
        points=(
            Point(id="air", text="open a window", patterns=("trickle vent",)),
            Point(id="heat", text="keep the room warm", unless=("candle",)),
        ),
        wrong=(WrongIdea(id="seal", text="block the air vents", patterns=("cling film",)),),
    )
    answer = "Fit trickle vents, use cling film, and keep the room warm with candles."
    grade = grader.grade(question, answer)
    assert (statuses(grade), [idea.id for idea in grade.wrong]) == ("+-", ["seal"])
    assert [answer[a:b] for a, b in grade.points[0].evidence] == ["trickle vents"]
    assert statuses(grader.grade(question, "have the window open and heat the room")) == "++"
