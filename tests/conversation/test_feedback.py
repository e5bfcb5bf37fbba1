"""Every part of a grade, as a student reads it."""

from bot.messages.feedback import explain
from classroom.studying.visibility import Sight
from grading import Grade, Point, PointResult, Question, Status, WrongIdeaResult
from grading.total import NOT_ENOUGH_NOTE

ANSWER = "🥶 the vessles get narrower so more blood is there"
POINTS = {"narrow": "the vessels narrow", "flow": "less blood flows", "loss": "less heat escapes"}


def sight(reveal):
    return Sight(question=True, hints=True, missed_points=reveal)


def told(statuses, marks, *, out_of=3, reveal=False, **grade):
    points = [Point(id=name, text=text) for name, text in POINTS.items()]
    question = Question(id="q", question="Why?", points=points, marks=out_of)
    evidence = {"matched": ((14, 26), (6, 13)), "contradicted": ((30, 40),), "missed": ()}
    results = tuple(
        PointResult(point.id, point.text, Status(status), evidence[status])
        for point, status in zip(points, statuses.split(), strict=True)
    )
    result = Grade(marks / out_of, marks, out_of, 0.9, results, "test", **grade)
    return [line.text for line in explain(question, ANSWER, result, sight(reveal))]


MATCHED = "✓ the vessels narrow: “vessles get narrower”"


def test_while_attempts_remain_no_missed_point_is_named():
    assert told("matched contradicted missed", 1) == [
        "1/3  Partly right",
        MATCHED,
        "✗ This part is not right: “more blood”",
        "○ One point is missing.",
    ]


def test_after_the_last_attempt_the_points_are_named():
    assert told("matched contradicted missed", 1, reveal=True)[2:] == [
        "✗ This goes against “less blood flows”: “more blood”",
        "○ Missed: less heat escapes",
    ]


def test_with_full_marks_on_any_one_the_others_are_named_once_they_may_be():
    assert told("matched missed missed", 1, out_of=1) == ["1/1  Correct", MATCHED]
    assert told("matched missed missed", 1, out_of=1, reveal=True)[2:] == [
        "You could also have said:",
        "+ less blood flows",
        "+ less heat escapes",
    ]


def test_the_main_idea_earns_the_mark_and_the_rest_could_be_added():
    key = "The water evaporates. The wind carries the vapour away."
    made, missed = (Status.MATCHED, ((0, 13),)), (Status.MISSED,)
    assert told_of(key, "It evaporates", 2, made, missed, reveal=True)[1:] == [
        "You could also add:",
        "+ The wind carries the vapour away",
    ]
    assert len(told_of(key, "It evaporates", 2, made, missed)) == 1


def test_of_any_two_only_one_more_is_missing():
    assert told("matched missed missed", 1, out_of=2)[2:] == [
        "○ One point is missing.",
    ]
    assert told("matched missed missed", 1, out_of=2, reveal=True)[2:] == [
        "You needed any one of these:",
        "○ less blood flows",
        "○ less heat escapes",
    ]


def test_a_wrong_idea_and_a_note_are_both_told():
    mistake = WrongIdeaResult("w", "more blood", ((30, 40),), "It is the other way round.", 0.5)
    lines = told("matched matched matched", 2.5, wrong=(mistake,), note="A note.")
    assert lines[0] == "2.5/3  Partly right"
    assert lines[4:] == [
        "✗ A common mistake (costs 0.5 marks): “more blood”",
        "It is the other way round.",
        "A note.",
    ]


def test_a_grade_in_doubt_has_no_verdict_and_names_no_hidden_point():
    mistake = WrongIdeaResult("w", "there", ((44, 49),), None, 0)
    doubt = {"provisional": True, "wrong": (mistake,), "note": NOT_ENOUGH_NOTE}
    assert told("matched contradicted missed", 1, **doubt) == [
        "1/3?  I am not sure",
        "? This may earn marks: “vessles get narrower”",
        "? This may lose marks: “more blood”",
        "? This may be a common mistake: “there”",
        "○ One point may be missing.",
    ]
    assert told("matched contradicted missed", 1, reveal=True, provisional=True)[1:] == [
        "? This seems to say “the vessels narrow”: “vessles get narrower”",
        "? This may go against “less blood flows”: “more blood”",
        "I was looking for:",
        "○ less heat escapes",
    ]


def told_of(key, answer, marks, *findings, reveal=False, **fields):
    """Each finding is what a checker says of one point: status, evidence, hint, reason, share."""
    question = Question(id="q", question="Well?", answers=[key], marks=2, **fields)
    points = zip(question.key.points, findings, strict=True)
    results = tuple(PointResult(point.id, point.text, *found) for point, found in points)
    grade = Grade(marks / 2, marks, 2, 0.9, results, "test")
    return [line.text for line in explain(question, answer, grade, sight(reveal))][1:]


def test_part_of_a_point_has_its_reason_and_is_named_only_at_the_end():
    part = Status.MATCHED, ((0, 6),), None, "Say which way.", 0.5
    assert told_of("Prices rise", "prices change", 1, part, kind="prose") == [
        "◐ Partly right: “prices”",
        "Say which way.",
    ]
    lines = told_of("Prices rise", "prices change", 1, part, kind="prose", reveal=True)
    assert lines[2:] == ["○ Needed in full: Prices rise"]


def test_a_reason_that_several_points_share_is_given_once():
    missed = Status.MISSED, (), None, "Show your working."
    lines = told_of("points: mass; speed", "7", 0, missed, missed)
    assert lines == ["○ 2 points are missing.", "Show your working."]
