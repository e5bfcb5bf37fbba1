"""A grade in words: the mark, what earned it, and what is missing."""

import math
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import grading
from bot.cues import cue
from bot.messages import Line, Tone, aside, bold, italic, line
from bot.wording import excerpt, mark, n_marks
from grading import PointResult, Status, Verdict
from grading.key.ideas import split_ideas
from grading.result import Span

_MAX_NUDGES = 3
_MAX_QUOTE = 200


def explain(
    question: grading.Question, answer: str, grade: grading.Grade, *, reveal: bool
) -> list[Line]:
    """The mark and its reasons. Without `reveal`, no point that was not made is named."""
    points = whole_points(question, grade)
    by_status = {status: [p for p in points if p.status is status] for status in Status}
    parts = [point for point in grade.points if _is_part(question, point)]
    lines = [line(bold(mark(grade.marks, grade.max_marks)), "  ", _headline(grade), tone=Tone.MARK)]
    for point in by_status[Status.MATCHED]:
        lines.append(_quoting("✓ ", point.text, answer, point.evidence, Tone.RIGHT))
    for point in parts:
        lines.append(_quoting("✓ ", _("Part of the answer"), answer, point.evidence, Tone.RIGHT))
    for point in by_status[Status.CONTRADICTED]:
        claim = _("This part is not right")
        if reveal:
            claim = _("This goes against “{point}”").format(point=point.text)
        lines.append(_quoting("✗ ", claim, answer, point.evidence, Tone.WRONG))
    for idea in grade.wrong:
        claim = _("A common mistake")
        if idea.penalty:
            claim = _("A common mistake (costs {marks})").format(marks=n_marks(idea.penalty))
        lines.append(_quoting("✗ ", claim, answer, idea.evidence, Tone.WRONG))
        if idea.feedback:
            lines.append(line(idea.feedback, tone=Tone.WRONG))

    missed = by_status[Status.MISSED]
    needed = _points_needed(question, points) if grade.verdict is not Verdict.CORRECT else 0
    if needed and reveal:
        lines += _name(missed, needed, is_begun=bool(parts))
    elif needed:
        count = ngettext("One point is missing.", "{n} points are missing.", needed)
        gap = _("The rest is missing.") if parts else count.format(n=needed)
        lines += [line("○ ", gap, tone=Tone.MISSING), *_clues(question, missed, needed)]
    elif not reveal and grade.verdict is not Verdict.CORRECT:
        lines += _clues(question, by_status[Status.CONTRADICTED], _MAX_NUDGES)
    if grade.note:
        lines.append(line(grade.note))
    if grade.provisional:
        lines.append(aside(_("I am not sure about this one, so the mark is provisional.")))
    return lines


def whole_points(question: grading.Question, grade: grading.Grade) -> list[PointResult]:
    """The question's own points, as the student is told of them."""
    mistaken = [span for idea in grade.wrong for span in idea.evidence]

    def as_told(point: PointResult) -> PointResult:
        # Words that earned nothing, because they are a known mistake, must not get a tick as well.
        is_mistaken = any(a < d and c < b for a, b in point.evidence for c, d in mistaken)
        if point.status is Status.MATCHED and is_mistaken and not grade.marks:
            return replace(point, status=Status.MISSED, evidence=())
        return point

    return [as_told(point) for point in grade.points if not _is_part(question, point)]


def _is_part(question: grading.Question, point: PointResult) -> bool:
    """The grader adds such an entry where an answer earns marks without making a whole point."""
    return point.id.endswith("-part") and all(point.id != own.id for own in question.points)


def _headline(grade: grading.Grade) -> str:
    match grade.verdict:
        case Verdict.CORRECT:
            return _("Correct")
        case Verdict.CONTRADICTORY:
            return _("Partly right") if grade.marks else _("Not quite")
        case Verdict.PARTIAL:
            return _("Nearly there") if grade.marks > grade.max_marks / 2 else _("Partly there")
        case Verdict.INCORRECT:
            return _("Not yet")


def _quoting(sign: str, claim: str, answer: str, evidence: tuple[Span, ...], tone: Tone) -> Line:
    words = excerpt(" … ".join(_passages(answer, evidence)), _MAX_QUOTE)
    if not words:
        return line(sign, claim, tone=tone)
    return line(sign, claim.rstrip("."), ": ", italic(f"“{words}”"), tone=tone)


def _passages(answer: str, evidence: tuple[Span, ...]) -> list[str]:
    """The student's words, with spans that touch run together."""
    joined: list[Span] = []
    for start, end in sorted(evidence):
        if joined and not answer[joined[-1][1] : start].strip():
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return [answer[start:end] for start, end in joined]


def _points_needed(question: grading.Question, points: list[PointResult]) -> int:
    """How many missed points count as missing: of "any two of five", at most two."""
    missed = [point for point in points if point.status is Status.MISSED]
    if not missed:
        return 0
    weights = {point.id: point.weight for point in question.points}
    if sum(weights.values()) <= question.marks:
        return len(missed)
    made = sum(weights.get(p.id, 1) for p in points if p.status is Status.MATCHED)
    heaviest = max(weights.get(point.id, 1) for point in missed)
    return min(max(math.ceil((question.marks - made) / heaviest), 0), len(missed))


def _name(missed: list[PointResult], needed: int, *, is_begun: bool) -> list[Line]:
    if needed == len(missed):
        text = _("Needed in full: {point}") if is_begun else _("Missed: {point}")
        return [line("○ ", text.format(point=point.text), tone=Tone.MISSING) for point in missed]
    heading = ngettext("You needed any one of these:", "You needed any {n} of these:", needed)
    return [
        line(heading.format(n=needed), tone=Tone.MISSING),
        *(line("○ ", point.text, tone=Tone.MISSING) for point in missed),
    ]


def first_hint(question: grading.Question) -> list[Line]:
    """For someone who has not answered yet. Empty if nothing is safe to show."""
    if question.hint:
        return [line(_hint(question.hint), tone=Tone.MISSING)]
    points = [PointResult(p.id, p.text, Status.MISSED, hint=p.hint) for p in points_of(question)]
    return _clues(question, points, 1)


def points_of(question: grading.Question) -> tuple[grading.Point, ...]:
    """The scheme's points, or else the ideas that the grader finds in the model answer."""
    if question.points:
        return question.points
    model = question.answers[0]
    return tuple(
        grading.Point(id=str(number), text=model[start:end])
        for number, (start, end) in enumerate(split_ideas(model), start=1)
    )


def _clues(question: grading.Question, missed: list[PointResult], most: int) -> list[Line]:
    clues = [_hint(hint) for hint in _hints(question, missed)] or [
        _("Fill the gaps: {outline}").format(outline=outline)
        for point in missed
        if (outline := cue(point.text, question.question))
    ]
    return [line(text, tone=Tone.MISSING) for text in clues[: min(most, _MAX_NUDGES)]]


def _hint(text: str) -> str:
    return _("Hint: {hint}").format(hint=text)


def _hints(question: grading.Question, points: list[PointResult]) -> list[str]:
    own = list(dict.fromkeys(point.hint for point in points if point.hint))
    return own[:_MAX_NUDGES] or ([question.hint] if question.hint else [])
