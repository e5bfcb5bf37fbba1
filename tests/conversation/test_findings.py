"""Which findings are shown behind a mark."""

from dataclasses import replace

import pytest

from classroom.marks import findings
from grading import Grade, PointResult, Question, Status, WrongIdeaResult

QUESTION = Question(id="q", question="Why?", answers=["points: vessels narrow; less blood flows"])
ANSWER = "the vessels narrow, so more blood flows"
WHOLE, FIRST, LAST = (0, len(ANSWER)), (4, 18), (23, len(ANSWER))


def graded(right, against=None, mistake=None, marks=1):
    status, evidence = (Status.CONTRADICTED, (against,)) if against else (Status.MISSED, ())
    points = (
        PointResult("1", "vessels narrow", Status.MATCHED, (right,)),
        PointResult("2", "less blood flows", status, evidence),
    )
    wrong = (WrongIdeaResult("w", "more blood", (mistake,), None, 1),) if mistake else ()
    return Grade(marks / 2, marks, 2, 0.9, points, "test", wrong)


def quoted(grade):
    shown = findings.behind(QUESTION, ANSWER, grade.marks, None, grade)
    return [
        (getattr(each, "status", "mistake"), *(ANSWER[a:b] for a, b in each.evidence))
        for each in (*shown.points, *shown.wrong)
    ]


@pytest.mark.parametrize(
    ("grade", "expected"),
    [
        (
            graded(FIRST, LAST),
            [("matched", "vessels narrow"), ("contradicted", "more blood flows")],
        ),
        (graded(WHOLE, WHOLE), [("matched", ANSWER), ("missed",)]),
        (
            graded(WHOLE, LAST),
            [("matched", "the vessels narrow, so"), ("contradicted", "more blood flows")],
        ),
        (
            graded(FIRST, WHOLE),
            [("matched", "vessels narrow"), ("contradicted", "the", "so more blood flows")],
        ),
        (graded(WHOLE, mistake=WHOLE, marks=0), [("missed",), ("missed",), ("mistake", ANSWER)]),
        (graded(LAST, mistake=WHOLE, marks=0), [("missed",), ("missed",), ("mistake", ANSWER)]),
    ],
)
def test_no_passage_is_under_both_a_tick_and_a_cross(grade, expected):
    assert quoted(grade) == expected


def test_a_mark_that_the_findings_do_not_add_up_to_has_none():
    grade = graded(FIRST)
    assert findings.behind(QUESTION, ANSWER, 2, None, grade) is None
    assert (
        findings.behind(QUESTION, ANSWER, 2, None, replace(grade, marks=2, by_teacher=True)) is None
    )


def test_a_person_s_ticks_replace_the_grader_s_though_the_mark_is_the_same():
    shown = findings.behind(QUESTION, ANSWER, 1, ["2"], graded(FIRST))
    assert [(each.status, each.evidence) for each in shown.points] == [
        ("missed", ()),
        ("matched", (WHOLE,)),
    ]
