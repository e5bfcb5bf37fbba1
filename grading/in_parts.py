"""Prose that was written over several messages.

The whole is read as one. A long text can hide a point from the grader, so one that a message
makes by itself is kept, unless something in the whole is wrong.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grading.key.key import Kind
from grading.learning.marked import MarkedAnswer
from grading.methods import Grader
from grading.question import Question
from grading.result import Grade, PointResult, Verdict
from grading.total import marks_for_ticks


def with_parts_kept(
    whole: Grade,
    grader: Grader,
    question: Question,
    answer: str,
    starts: Sequence[int],
    marked: Sequence[MarkedAnswer] = (),
) -> Grade:
    """The grade of the whole, with what its parts earn. `starts` is where later messages begin."""
    is_short = whole.verdict in (Verdict.PARTIAL, Verdict.INCORRECT) and not whole.by_teacher
    if not (starts and is_short and question.key.kind is Kind.PROSE):
        return whole
    made = {
        (point.id, point.text): _moved(point, start)
        for start, end in _parts(answer, starts)
        for point in grader.grade(question, answer[start:end], marked).points
        if point.is_made
    }
    points = tuple(p if p.is_made else made.get((p.id, p.text), p) for p in whole.points)
    marks = marks_for_ticks(question, {each.id for each in points if each.is_made})
    if points == whole.points or marks <= whole.marks:
        return whole
    # Two readings disagree, so it is never called correct.
    doubted = replace(whole, provisional=True, confidence=min(whole.confidence, 0.5), note=None)
    return replace(doubted, points=points, marks=marks, score=marks / whole.max_marks)


def _parts(answer: str, starts: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The text as it stood before each message, and from each that began a sentence of its own."""
    for start in starts:
        yield 0, start - 1
        if answer[start - 1] == "\n":
            yield start, len(answer)


def _moved(point: PointResult, by: int) -> PointResult:
    return replace(point, evidence=tuple((start + by, end + by) for start, end in point.evidence))
