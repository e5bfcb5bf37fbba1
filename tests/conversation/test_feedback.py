"""Every part of a grade, as a student reads it."""

import pytest

from bot.cues import cue
from bot.feedback import explain
from grading import Grade, Point, PointResult, Question, Status, WrongIdeaResult

ANSWER = "🥶 the vessles get narrower so more blood is there"
POINTS = {"narrow": "the vessels narrow", "flow": "less blood flows", "loss": "less heat escapes"}


def told(statuses, marks, *, out_of=3, reveal=False, hints=None, hint=None, **grade):
    points = [Point(id=name, text=text) for name, text in POINTS.items()]
    question = Question(id="q", question="Why?", points=points, marks=out_of, hint=hint)
    evidence = {"matched": ((14, 26), (6, 13)), "contradicted": ((30, 40),), "missed": ()}
    results = tuple(
        PointResult(
            point.id, point.text, Status(status), evidence[status], (hints or {}).get(point.id)
        )
        for point, status in zip(points, statuses.split(), strict=True)
    )
    result = Grade(marks / out_of, marks, out_of, 0.9, results, "test", **grade)
    return [line.text for line in explain(question, ANSWER, result, reveal=reveal)]


MATCHED = "✓ the vessels narrow: “vessles get narrower”"


def test_while_attempts_remain_only_cues_are_given():
    assert told("matched contradicted missed", 1) == [
        "1/3  Partly right",
        MATCHED,
        "✗ This part is not right: “more blood”",
        "○ One point is missing.",
        "Fill the gaps: l___ h___ e___",
    ]


def test_after_the_last_attempt_the_points_are_named():
    assert told("matched contradicted missed", 1, reveal=True)[2:] == [
        "✗ This goes against “less blood flows”: “more blood”",
        "○ Missed: less heat escapes",
    ]


def test_a_point_s_hint_goes_before_the_question_s():
    hints = {"narrow": "Width?", "loss": "Warmth?"}
    assert told("matched missed missed", 1, hints=hints, hint="Think.")[2:] == [
        "○ 2 points are missing.",
        "Hint: Warmth?",
    ]
    assert told("matched missed missed", 1, hint="Think.")[-1] == "Hint: Think."
    assert told("matched matched contradicted", 2, hints=hints)[-1] == "Hint: Warmth?"


@pytest.mark.parametrize("reveal", [False, True])
def test_with_full_marks_on_any_one_nothing_is_missing(reveal):
    assert told("matched missed missed", 1, out_of=1, reveal=reveal) == ["1/1  Correct", MATCHED]


def test_of_any_two_only_one_more_is_missing():
    assert told("matched missed missed", 1, out_of=2)[2:] == [
        "○ One point is missing.",
        "Fill the gaps: l___ b___ f___",
    ]
    assert told("matched missed missed", 1, out_of=2, reveal=True)[2:] == [
        "You needed any one of these:",
        "○ less blood flows",
        "○ less heat escapes",
    ]


def test_a_wrong_idea_a_note_and_doubt_are_all_told():
    mistake = WrongIdeaResult("w", "more blood", ((30, 40),), "It is the other way round.", 0.5)
    lines = told("matched matched matched", 2.5, wrong=(mistake,), note="A note.", provisional=True)
    assert lines[0] == "2.5/3  Partly right"
    assert lines[4:] == [
        "✗ A common mistake (costs 0.5 marks): “more blood”",
        "It is the other way round.",
        "A note.",
        "I am not sure about this one, so the mark is provisional.",
    ]


@pytest.mark.parametrize(
    ("point", "question", "expected"),
    [
        ("The water evaporates.", "Where does it go?", "The w___ e___"),
        ("it does not spin", "Why?", "it d___ ___ s___"),
        ("A heat sink absorbs heat", "What is a heat sink?", "A heat sink a___ heat"),
        ("copper conducts", "Of copper and glass, which is used in wires?", "___ c___"),
        ("the bulb stays dark", "Does the bulb light?", "the ___ s___ d___"),
        ("an acid", "Is vinegar an acid or a base?", None),
        ("yes", "Is it?", None),
        ("1,066", "When?", None),
        ("75 km/h", "How fast?", None),
        ("word " * 20, "Why?", "w___ " * 14 + "…"),
    ],
)
def test_a_cue_holds_no_key_word(point, question, expected):
    assert cue(point, question) == expected


def told_of_one_idea(points, marks, *, reveal=False, **grade):
    question = Question(id="q", question="What is inflation?", answers=["Prices rise"])
    result = Grade(marks, marks, 1, 0.9, points, "test", **grade)
    return [line.text for line in explain(question, "prices change", result, reveal=reveal)]


def test_part_of_an_idea_is_not_told_as_a_point_of_its_own():
    part = PointResult("1-part", "part of the answer", Status.MATCHED, ((0, 6),))
    points = (part, PointResult("1", "Prices rise", Status.MISSED))
    assert told_of_one_idea(points, 0.5)[1:] == [
        "✓ Part of the answer: “prices”",
        "○ The rest is missing.",
        "Fill the gaps: P___ r___",
    ]
    assert told_of_one_idea(points, 0.5, reveal=True)[2:] == ["○ Needed in full: Prices rise"]


def test_a_scheme_s_own_point_may_have_an_id_that_ends_in_part():
    question = Question(id="q", question="Why?", points=[Point(id="top-part", text="the lid")])
    made = PointResult("top-part", "the lid", Status.MATCHED)
    grade = Grade(1, 1, 1, 0.9, (made,), "test")
    assert explain(question, "lid", grade, reveal=False)[1].text == "✓ the lid"


def test_a_known_mistake_that_earns_nothing_gets_no_tick_and_gives_nothing_away():
    points = (PointResult("1", "Prices rise", Status.MATCHED, ((0, 13),)),)
    mistake = WrongIdeaResult("w", "prices change", ((0, 13),), None, 1)
    assert told_of_one_idea(points, 0, wrong=(mistake,))[1:] == [
        "✗ A common mistake (costs 1 mark): “prices change”",
        "○ One point is missing.",
        "Fill the gaps: P___ r___",
    ]


def test_a_contradicted_point_gets_a_cue_where_there_is_no_hint():
    assert told("matched matched contradicted", 2)[-1] == "Fill the gaps: l___ h___ e___"
