"""From findings to a mark."""

import pytest

from grading import Kind, Question, Status
from grading.checkers.finding import Finding
from grading.key.key import KeyPoint, Limit, Scheme
from grading.total import Assessment, add_up, marks_for, marks_for_ticks, points_needed

RIGHT, MISSED = Finding.right((0, 4)), Finding.missed()


def scheme(*weights, kind=Kind.PROSE, **fields):
    points = (
        KeyPoint(id=str(number), text=f"point {number}", weight=weight, kind=kind)
        for number, weight in enumerate(weights, start=1)
    )
    return Scheme(points=tuple(points), **fields)


def graded(findings, out_of, **fields):
    return add_up(Assessment(scheme(*[1] * len(findings)), tuple(findings), out_of, **fields), "")


@pytest.mark.parametrize(
    ("made", "weights", "out_of", "marks"),
    [
        ([1, 0, 0], [0.25, 0.25, 0.5], 1, 0.25),
        ([1, 1, 1], [0.1, 0.1, 0.1], 0.3, 0.3),
        ([1, 1, 0], [1, 1, 1], 5, 3),
        ([1, 1, 1], [1, 1, 1], 2, 2),
        ([1, 0], [0.01, 1], 2, 0),
        ([0, 1], [0.01, 1], 2, 1),
        ([1, 0], [0.1, 0.1], 0.5, 0.25),
    ],
)
def test_marks_follow_the_weights(made, weights, out_of, marks):
    assert marks_for(scheme(*weights), made, out_of) == marks


@pytest.mark.parametrize(("made", "marks"), [([1, 1, 1], 1), ([1, 1, 0], 0), ([1, 0, 0], 0)])
def test_one_mark_for_a_whole_list_needs_all_of_it(made, marks):
    assert marks_for(scheme(1 / 3, 1 / 3, 1 / 3, kind=Kind.LIST), made, 1) == marks


@pytest.mark.parametrize(("made", "marks"), [([1, 1, 1, 0], 2), ([1, 0, 0, 1], 2), ([1] * 4, 3)])
def test_a_limit_caps_its_own_points_and_no_others(made, marks):
    limited = scheme(1, 1, 1, 1, limits=(Limit(points=("1", "2", "3"), marks=2),))
    assert marks_for(limited, made, 3) == marks
    assert [point.id for point in points_needed(limited, 3)] == ["1", "2", "4"]


def test_ticks_are_counted_as_findings_are():
    question = Question(id="q", question="Why?", answers=["any two of: light; water; air"])
    ids = [point.id for point in question.key.points]
    assert [marks_for_ticks(question, ids[:count]) for count in range(4)] == [0, 1, 2, 2]
    assert marks_for_ticks(question, ["no such point"]) == 0


def test_words_that_earned_a_point_are_not_also_shown_as_wrong():
    grade = graded([RIGHT, Finding.wrong(None, (2, 6)), Finding.wrong(None, (8, 9))], 3)
    assert [(point.status, point.evidence) for point in grade.points] == [
        (Status.MATCHED, ((0, 4),)),
        (Status.MISSED, ()),
        (Status.CONTRADICTED, ((8, 9),)),
    ]


@pytest.mark.parametrize(("out_of", "is_provisional"), [(1, False), (2, True)])
def test_doubt_about_a_point_matters_only_if_it_could_move_the_mark(out_of, is_provisional):
    unsure = Finding(Status.MISSED, is_unsure=True)
    assert graded([RIGHT, unsure], out_of).provisional == is_provisional


def test_a_teachers_mark_stands_without_doubt():
    grade = graded([MISSED, Finding(Status.MISSED, is_unsure=True)], 2, given=2)
    assert (grade.marks, grade.score, grade.provisional, grade.by_teacher) == (2, 1, False, True)
