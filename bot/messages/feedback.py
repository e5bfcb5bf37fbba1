"""A grade in words: the mark, what earned it, and what is missing."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import grading
from bot.messages.hints import hint_for
from bot.messages.parts import Line, Tone, aside, bold, italic, line
from bot.messages.wording import excerpt, mark, n_marks
from classroom.marks.findings import in_words, is_refusal, still_wanted
from classroom.studying.visibility import Sight
from grading import PointResult, Status, Verdict
from grading.key.describing import is_main_idea_enough
from grading.key.key import KeyPoint, Kind
from grading.result import Span
from grading.total import marks_for_ticks

_MAX_NUDGES = 3
_MAX_QUOTE = 200
# A point that is this many times as long as the answer says much that the answer does not.
_LONGER_THAN_GIST = 2


def explain(
    question: grading.Question, answer: str, grade: grading.Grade, sight: Sight
) -> list[Line]:
    """The mark and its reasons."""
    return [
        line(bold(mark(grade.marks, grade.max_marks)), "  ", _headline(grade), tone=Tone.MARK),
        *reasons(question, answer, grade, sight),
    ]


def reasons(
    question: grading.Question, answer: str, grade: grading.Grade, sight: Sight
) -> list[Line]:
    """As much of what earned and lost the marks as the student may see."""
    if not sight.question:
        return []
    lines = [*_attempted(question, answer, grade, reveal=sight.missed_points)]
    if grade.verdict is not Verdict.CORRECT:
        lines += _missing(question, grade, sight)
    if grade.note:
        lines.append(line(grade.note))
    if grade.provisional:
        lines.append(aside(_("I am not sure about this one, so the mark is provisional.")))
    # Several points can fail on the same words, or for the same reason.
    return list({each.text: each for each in lines}.values())


def first_hint(question: grading.Question) -> list[Line]:
    """A hint for someone who has not answered yet. Empty if nothing is safe to show."""
    if question.hint:
        return [line(_hint(question.hint), tone=Tone.MISSING)]
    points = [PointResult(p.id, p.text, Status.MISSED, hint=p.hint) for p in question.key.points]
    return _clues(question, points, 1)


def credited(
    question: grading.Question, answer: str, grade: grading.Grade, sight: Sight
) -> dict[str, str]:
    """What may be said of each point that was made, by its text."""
    made = [point for point in grade.points if point.is_made and sight.question]
    if question.key.choices:
        return {point.text: point.text for point in made}
    return {p.text: _credit(question, answer, grade, p, reveal=sight.missed_points) for p in made}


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


def _attempted(
    question: grading.Question, answer: str, grade: grading.Grade, *, reveal: bool
) -> Iterator[Line]:
    """What the student's words earned and cost."""

    def quoting(sign: str, claim: str, evidence: tuple[Span, ...], tone: Tone) -> Line:
        words = excerpt(" … ".join(_passages(question, answer, evidence)), _MAX_QUOTE)
        if not words:
            return line(sign, claim, tone=tone)
        return line(sign, claim.rstrip("."), ": ", italic(f"“{words}”"), tone=tone)

    # Points of which the same is said share a line.
    said: dict[tuple[str, str, Tone, str | None], tuple[Span, ...]] = {}
    order = [Status.MATCHED, Status.CONTRADICTED]
    attempted = (point for point in grade.points if point.status in order)
    for point in sorted(attempted, key=lambda each: (order.index(each.status), -each.share)):
        if point.is_made:
            claim = "✓ ", _credit(question, answer, grade, point, reveal=reveal), Tone.RIGHT
        elif point.status is Status.MATCHED:
            claim = "◐ ", _("Partly right"), Tone.MISSING
        else:
            claim = "✗ ", _against(question, point, reveal=reveal), Tone.WRONG
        said[*claim, point.reason] = said.get((*claim, point.reason), ()) + point.evidence
    for (sign, words, tone, reason), evidence in said.items():
        yield quoting(sign, words, evidence, tone)
        if reason:
            yield line(reason, tone=tone)
    for idea in grade.wrong:
        words = _("Not accepted") if is_refusal(question, idea) else _("A common mistake")
        if idea.penalty:
            words = _("{mistake} (costs {marks})").format(
                mistake=words, marks=n_marks(idea.penalty)
            )
        # An option has been quoted already, as the one that was picked.
        if idea.penalty or not (question.key.choices and said):
            yield quoting("✗ ", words, idea.evidence, Tone.WRONG)
        if idea.feedback:
            yield line(idea.feedback, tone=Tone.WRONG)


def _credit(
    question: grading.Question,
    answer: str,
    grade: grading.Grade,
    point: PointResult,
    *,
    reveal: bool,
) -> str:
    """What a tick says. It names no more of a hidden key than the student has shown."""
    if question.key.choices:
        return _("You picked")
    if (keyed := _keyed(question, point)) and keyed.is_step:
        later = grade.points[grade.points.index(point) + 1 :]
        if any(each.evidence == point.evidence for each in later):
            return _("The method, which your answer implies")
    is_gist = _is_prose(question, point) and is_main_idea_enough(question) and keyed is not None
    if is_gist and len(point.text) > _LONGER_THAN_GIST * len(answer):
        gist = _("The main idea of “{point}”") if reveal else _("The main idea")
        return gist.format(point=point.text)
    return point.text


def _against(question: grading.Question, point: PointResult, *, reveal: bool) -> str:
    if question.key.choices:
        return _("You picked")
    if not _is_prose(question, point):
        return _("This is not right")
    if reveal:
        return _("This goes against “{point}”").format(point=point.text)
    return _("This part is not right")


def _passages(question: grading.Question, answer: str, evidence: tuple[Span, ...]) -> list[str]:
    """The student's words, with spans that touch run together."""
    joined: list[Span] = []
    for start, end in sorted(evidence):
        if joined and not answer[joined[-1][1] : start].strip():
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return [in_words(question, answer[start:end]) for start, end in joined]


def _missing(question: grading.Question, grade: grading.Grade, sight: Sight) -> list[Line]:
    wanted = still_wanted(question, grade)
    missed = [point for point in wanted if point.status is Status.MISSED]
    why = [line(point.reason, tone=Tone.MISSING) for point in missed if point.reason]
    if sight.missed_points:
        # Prose that the answer goes against has been named already.
        unnamed = [
            point
            for point in wanted
            if point.status is not Status.CONTRADICTED or not _is_prose(question, point)
        ]
        return [*why, *_name(unnamed, _points_needed(question, grade, unnamed))]
    if not (needed := _points_needed(question, grade, missed)):
        return _clues(question, wanted, _MAX_NUDGES) if sight.hints else []
    count = ngettext("One point is missing.", "{n} points are missing.", needed).format(n=needed)
    is_whole = len(grade.points) == 1
    if is_whole and not _is_prose(question, missed[0]):
        count = _("I did not find the answer in that.")
    # Of a key with one point, a reason or a mistake says all that the count would.
    gap = [] if is_whole and (why or grade.wrong) else [line("○ ", count, tone=Tone.MISSING)]
    return [*gap, *why, *(_clues(question, missed, needed) if sight.hints else [])]


def _points_needed(
    question: grading.Question, grade: grading.Grade, among: Sequence[PointResult]
) -> int:
    """The fewest of those points that earn all that they can: of "any two of five", two."""
    ticks = {point.id for point in grade.points if point.is_made}
    left = {point.id for point in among}
    schemes = (each for each in question.key.schemes if left <= {p.id for p in each.points})
    if (scheme := next(schemes, None)) is None or scheme.models:
        return len(left)
    most = marks_for_ticks(question, ticks | left)
    for point in sorted(scheme.points, key=lambda each: each.weight):
        if len(left) > 1 and marks_for_ticks(question, ticks | left - {point.id}) == most:
            left.discard(point.id)
    return len(left)


def _name(points: Sequence[PointResult], needed: int) -> list[Line]:
    if needed < len(points):
        heading = ngettext("You needed any one of these:", "You needed any {n} of these:", needed)
        return [
            line(heading.format(n=needed), tone=Tone.MISSING),
            *(line("○ ", point.text, tone=Tone.MISSING) for point in points),
        ]
    wordings = {
        Status.MATCHED: _("Needed in full: {point}"),
        Status.MISSED: _("Missed: {point}"),
        Status.CONTRADICTED: _("Needed: {point}"),
    }

    def named(point: PointResult) -> str:
        # One with a reason may be in the answer, and have been cancelled by a wrong extra.
        is_lost = point.status is Status.MISSED and point.reason
        return wordings[Status.CONTRADICTED if is_lost else point.status].format(point=point.text)

    return [line("○ ", named(point), tone=Tone.MISSING) for point in points]


def _clues(question: grading.Question, missed: Sequence[PointResult], most: int) -> list[Line]:
    """Hints for the missed points: the instructor's, or else gaps to fill.

    Only prose gets gaps. In a name, an option or a spelling, an initial is too much.
    """
    clues = [_hint(hint) for hint in _hints(question, missed)] or [
        _("Fill the gaps: {outline}").format(outline=outline)
        for point in missed
        if _is_prose(question, point) and (outline := hint_for(point.text, question.question))
    ]
    return [line(text, tone=Tone.MISSING) for text in clues[: min(most, _MAX_NUDGES)]]


def _is_prose(question: grading.Question, point: PointResult) -> bool:
    return (_keyed(question, point) or question.key).kind is Kind.PROSE


def _keyed(question: grading.Question, point: PointResult) -> KeyPoint | None:
    points = (each for scheme in question.key.schemes for each in scheme.points)
    return next((each for each in points if each.id == point.id), None)


def _hint(text: str) -> str:
    return _("Hint: {hint}").format(hint=text)


def _hints(question: grading.Question, points: Sequence[PointResult]) -> list[str]:
    own = list(dict.fromkeys(point.hint for point in points if point.hint))
    return own[:_MAX_NUDGES] or ([question.hint] if question.hint else [])
