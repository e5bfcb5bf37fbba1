"""The `patterns` method, on the bank that its page in the docs shows."""

import re
from pathlib import Path

import pytest

from grading import InputError, Verdict, load_grader
from grading.files import read_bank
from grading.records import build_question

PAGE = Path(__file__).parents[3] / "docs" / "patterns.md"


@pytest.fixture(scope="module")
def grade():
    return load_grader("patterns").grade


@pytest.fixture(scope="module")
def heat(tmp_path_factory):
    path = tmp_path_factory.mktemp("bank") / "bank.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", PAGE.read_text(), re.S)[1])
    return read_bank(path)[0]


def question(**fields):
    return build_question({"id": "q", "question": "Why?", **fields})


def made(result):
    return [point.id for point in result.points if point.status == "matched"]


@pytest.mark.parametrize(
    ("answer", "marks", "points"),
    [
        ("the vessles get narrower so less blood goes near the skin", 2, "narrow flow"),
        ("vasoconstriction, less blood to the skin, less heat lost", 2, "narrow flow loss"),
        ("the blood dosnt go near the surface", 1, "flow"),
        ("vessels 'vasoconstrict' which prevents heat loss", 2, "narrow loss"),
        ("the vessels do not narrow", 0, ""),
        ("the vessels narrow and then widen", 0, ""),
        ("the blood vessels narrow", 1, "narrow"),
        ("", 0, ""),
    ],
)
def test_any_two_of_three(grade, heat, answer, marks, points):
    result = grade(heat, answer)
    assert (result.marks, result.score, made(result)) == (marks, marks / 2, points.split())


def test_evidence_and_wrong_ideas(grade, heat):
    answer = "The vessles get narrower and the vessels move deeper"
    result = grade(heat, answer)
    assert [answer[a:b] for a, b in result.points[0].evidence] == ["vessles get narrower"]
    assert [answer[a:b] for a, b in result.wrong[0].evidence] == ["vessels move deeper"]
    assert (result.marks, result.verdict) == (0.5, Verdict.CONTRADICTORY)


def test_weights(grade):
    points = [{"text": "x", "patterns": "air", "weight": 2}, {"text": "y", "patterns": "water"}]
    scheme = question(points=points, marks=3)
    assert [grade(scheme, text).marks for text in ("air", "water", "air, water")] == [2, 1, 3]


@pytest.mark.parametrize(
    "answer",
    ["The Earth rotates on its axis.", "earth rotaets on axis", "THE EARTH ROTATES ON AXIS"],
)
def test_the_model_answer_earns_full_marks_whatever_the_patterns(grade, answer):
    pinned = question(answer="The Earth rotates on its axis.", patterns="spin", unless="axis")
    assert grade(pinned, answer).verdict is Verdict.CORRECT
    assert grade(pinned, f"{answer} never").marks == 0


def test_a_scheme_s_own_words_earn_its_marks(grade):
    points = [{"text": text, "patterns": "zzz"} for text in ("water", "warm air", "salt")]
    scheme = question(points=points, marks=2)
    assert made(grade(scheme, "Salt and warm air")) == ["2", "3"]
    assert grade(scheme, "water").marks == 1
    assert grade(scheme, "no water").marks == 0


@pytest.mark.parametrize(
    ("model", "answer", "marks"),
    [
        ("The water evaporates.", "because of the evaporation of water", 1),
        ("The water evaporates.", "the water does not evaporate", 0),
        ("The bulb is not in a closed path.", "there is no closed path for it", 1),
        ("The bulb is not in a closed path.", "the bulb is in a closed path", 0),
        ("Terminals 1 and 4 are connected.", "terminals 1 and 3 are connected", 0),
        ("-5", "5", 0),
        ("No", "no.", 1),
        ("?!", "?!", 1),
        ("?!", "anything", 0),
    ],
)
def test_without_patterns_the_key_words_serve(grade, model, answer, marks):
    assert grade(question(answer=model), answer).marks == marks


def test_the_question_s_own_words_earn_nothing(grade):
    asked = question(question="What do blood vessels do?", answer="The blood vessels narrow.")
    assert grade(asked, "blood vessels do things").marks == 0


def test_a_wrong_idea_without_patterns_needs_its_words_in_order(grade):
    asked = question(answer="The Earth orbits the Sun.", wrong="The Sun orbits the Earth.")
    assert not grade(asked, "I think the earth orbits the sun").wrong
    assert grade(asked, "I think the sun orbits round the earth").wrong


def test_an_answer_past_the_limit_is_refused(grade, heat):
    with pytest.raises(InputError, match="longer than"):
        grade(heat, "a " * 10_001)
