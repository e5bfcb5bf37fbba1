"""The findings behind a mark, which are all that feedback and reports may show."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from classroom.library import options
from grading import Grade, PointResult, Question, Status, WrongIdeaResult
from grading.checkers import choice
from grading.key.key import KeyPoint, Kind
from grading.result import Span
from grading.total import marks_for_ticks

Ticks = Collection[str]
"""The ids of the points that a person ticked."""

_LOOSE_ENDS = " \t\r\n,;:."


def is_open(question: Question) -> bool:
    """Whether only a person can mark it."""
    return question.key.kind is Kind.OPEN


def tickable(question: Question) -> tuple[KeyPoint, ...]:
    """The points that a person can tick. "Answers will vary" is not one."""
    points = question.key.points
    return () if is_open(question) and len(points) == 1 else points


def keyed(question: Question, point: PointResult) -> KeyPoint | None:
    """The point of the key that a finding is about."""
    points = (each for scheme in question.key.schemes for each in scheme.points)
    return next((each for each in points if each.id == point.id), None)


def is_prose(question: Question, point: PointResult) -> bool:
    return (keyed(question, point) or question.key).kind is Kind.PROSE


def ticks_in(question: Question, grade: Grade | None) -> list[str]:
    """The tickable points that the grade gives in full."""
    made = {(each.id, each.text) for each in grade.points if each.is_made} if grade else set()
    return [point.id for point in tickable(question) if (point.id, point.text) in made]


def behind(
    question: Question, answer: str, marks: float | None, ticks: Ticks | None, grade: Grade | None
) -> Grade | None:
    """A person's ticks, or else the grader's findings. None if neither adds up to the mark."""
    if marks is None:
        return None
    if grade and _accounts_for(question, grade, marks, ticks):
        return _one_finding_a_passage(answer, grade)
    return None if ticks is None else _ticked(question, answer, marks, ticks, grade)


def in_words(question: Question, answer: str) -> str:
    """The answer, with the options that it picks written out."""
    choices = question.key.choices
    if not (picked := choice.picked(choices, answer) if choices else ()):
        return answer
    if options.is_true_or_false(question):
        return ", ".join(choices[place] for place in picked)
    return choice.typed_pick(choices, picked)


def still_wanted(question: Question, grade: Grade) -> list[PointResult]:
    """The points not made, but for those of an "any two from" that already has its two."""
    made = {point.id for point in grade.points if point.is_made}
    spare: set[str] = set()
    for scheme in question.key.schemes:
        for limit in scheme.limits:
            earned = sum(p.weight for p in scheme.points if p.id in made and p.id in limit.points)
            spare.update(limit.points if earned >= limit.marks else ())
    return [point for point in grade.points if point.id not in made | spare]


def as_if_made(grade: Grade, point_ids: Collection[str]) -> Grade:
    """The grade with those points found too, to work out what else is wanted. Never to show."""
    found = (replace(p, status=Status.MATCHED) if p.id in point_ids else p for p in grade.points)
    return replace(grade, points=tuple(found))


def is_refusal(question: Question, idea: WrongIdeaResult) -> bool:
    """Whether it is a wording that the key does not accept, and not a listed wrong idea."""
    refused = {each.id for each in question.key.mistakes} - {each.id for each in question.wrong}
    return idea.id in refused


def _accounts_for(question: Question, grade: Grade, marks: float, ticks: Ticks | None) -> bool:
    if (grade.marks, grade.max_marks) != (marks, question.marks):
        return False
    if is_open(question) and not marks:
        return False  # The grader's nought only says that it left the answer to a person.
    made = {point.id for point in grade.points if point.is_made}
    if ticks is not None:
        return made == set(ticks)
    return not grade.by_teacher or marks_for_ticks(question, made) == marks


def _ticked(
    question: Question, answer: str, marks: float, ticks: Ticks, grade: Grade | None
) -> Grade:
    """A grade made from ticks. A point that the grader did not find quotes the whole answer."""
    found = {(each.id, each.text): each for each in grade.points} if grade else {}

    def result(point: KeyPoint) -> PointResult:
        if point.id not in ticks:
            return PointResult(point.id, point.text, Status.MISSED, hint=point.hint)
        read = found.get((point.id, point.text))
        evidence = read.evidence if read and read.status is Status.MATCHED else ()
        return PointResult(point.id, point.text, Status.MATCHED, evidence or ((0, len(answer)),))

    return Grade(
        score=marks / question.marks,
        marks=marks,
        max_marks=question.marks,
        confidence=1,
        points=tuple(map(result, question.key.points)),
        signature="instructor",
        by_teacher=True,
    )


def _one_finding_a_passage(answer: str, grade: Grade) -> Grade:
    """The grade, with words that count both ways given to the finding that quotes fewer.

    On a tie a known mistake comes before a tick, and a tick before a contradiction.
    """
    by_status = {
        status: [span for each in grade.points if each.status is status for span in each.evidence]
        for status in Status
    }
    right, contradicting = by_status[Status.MATCHED], by_status[Status.CONTRADICTED]
    mistaken = [span for idea in grade.wrong for span in idea.evidence]
    if not right or not (contradicting or mistaken):
        return grade

    def left(spans: tuple[Span, ...], narrower: list[Span], tied: list[Span]) -> tuple[Span, ...]:
        pieces: list[Span] = []
        for span in spans:
            taken = [each for each in narrower if _length(each) < _length(span)]
            taken += [each for each in tied if _length(each) <= _length(span)]
            pieces += _without(answer, span, taken)
        return tuple(pieces)

    # With no marks, words that hold a known mistake have earned nothing, however many they are.
    lost = [span for span in right if not grade.marks and _meets(span, mistaken)]
    kept = [span for span in right if span not in lost]

    def settled(point: PointResult) -> PointResult:
        if point.status is Status.MATCHED:
            evidence = left(point.evidence, contradicting, mistaken + lost)
        else:
            evidence = left(point.evidence, [], kept)
        has_earned = point.status is Status.MATCHED and grade.marks
        status = point.status if evidence or has_earned or not point.evidence else Status.MISSED
        return replace(point, status=status, evidence=evidence)

    wrong = (replace(idea, evidence=left(idea.evidence, kept, [])) for idea in grade.wrong)
    return replace(grade, points=tuple(map(settled, grade.points)), wrong=tuple(wrong))


def _length(span: Span) -> int:
    return span[1] - span[0]


def _meets(span: Span, others: list[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def _without(answer: str, span: Span, taken: list[Span]) -> Iterator[Span]:
    if not _meets(span, taken):
        yield span
        return
    start, end = span
    for first, last in [*sorted(taken), (end, end)]:
        piece = answer[start : min(first, end)]
        if any(map(str.isalnum, piece)):
            opening = start + len(piece) - len(piece.lstrip(_LOOSE_ENDS))
            yield opening, opening + len(piece.strip(_LOOSE_ENDS))
        start = max(start, last)
