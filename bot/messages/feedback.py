"""A grade in words: the mark, what earned it, and what is missing."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType

from django.utils.translation import gettext as _

import grading
from bot.messages.missing import extras, missing
from bot.messages.parts import Line, Tone, bold, italic, line
from bot.messages.wording import excerpt, mark, n_marks
from classroom.marks.findings import as_if_made, in_words, is_prose, is_refusal, keyed
from classroom.studying.replies import may_be_told
from classroom.studying.visibility import Sight
from grading import PointResult, Status, Verdict, WrongIdeaResult
from grading.key.describing import is_main_idea_enough
from grading.result import Span
from grading.total import NOT_ENOUGH_NOTE

_MAX_QUOTE = 200
# A point that is this many times as long as the answer says much that the answer does not.
_LONGER_THAN_GIST = 2
_NONE: Mapping[str, str] = MappingProxyType({})


def explain(
    question: grading.Question,
    answer: str,
    grade: grading.Grade,
    sight: Sight,
    left_out: Mapping[str, str] = _NONE,
) -> list[Line]:
    """The mark and its reasons."""
    top = unsure_of(grade.marks, grade.max_marks) if grade.provisional else _verdict(grade)
    return [top, *reasons(question, answer, grade, sight, left_out)]


def unsure_of(marks: float, out_of: float) -> Line:
    """The first line for a mark in doubt, which has no verdict."""
    return line(bold(f"{mark(marks, out_of)}?"), "  ", _("I am not sure"), tone=Tone.MARK)


def reasons(
    question: grading.Question,
    answer: str,
    grade: grading.Grade,
    sight: Sight,
    left_out: Mapping[str, str] = _NONE,
) -> list[Line]:
    """As much of what earned and lost the marks as the student may see.

    `left_out` has their words for the points that an earlier attempt made, which are not asked for.
    """
    if not sight.question:
        return []
    lines = [*_attempted(question, answer, grade, sight)]
    if grade.verdict is not Verdict.CORRECT:
        if words := excerpt(" … ".join(dict.fromkeys(left_out.values())), _MAX_QUOTE):
            notice = _("Left out this time, though it was right before: ")
            lines.append(line("↩ ", notice, italic(f"“{words}”"), tone=Tone.MISSING))
        lines += missing(question, as_if_made(grade, left_out), sight)
    elif not grade.provisional:
        lines += extras(question, grade, sight)
    # That one note is a verdict.
    if grade.note and not (grade.provisional and grade.note == NOT_ENOUGH_NOTE):
        lines.append(line(grade.note))
    # Several points can fail on the same words, or for the same reason.
    return list({each.text: each for each in lines}.values())


def credited(
    question: grading.Question, answer: str, grade: grading.Grade, sight: Sight
) -> dict[str, str]:
    """What may be said of each point that was made, by its text."""
    made = [point for point in grade.points if point.is_made and sight.question]
    if question.key.choices:
        return {point.text: point.text for point in made}
    return {p.text: _credit(question, answer, grade, p, reveal=sight.missed_points) for p in made}


def _verdict(grade: grading.Grade) -> Line:
    return line(bold(mark(grade.marks, grade.max_marks)), "  ", _headline(grade), tone=Tone.MARK)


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
    question: grading.Question, answer: str, grade: grading.Grade, sight: Sight
) -> Iterator[Line]:
    """What the student's words earned and cost."""
    reveal = sight.missed_points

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
        if grade.provisional:
            claim = "? ", _guess(question, point, reveal=reveal), Tone.PLAIN
        elif point.is_made:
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
    sign, tone = ("? ", Tone.PLAIN) if grade.provisional else ("✗ ", Tone.WRONG)
    for idea in grade.wrong:
        # An option has been quoted already, as the one that was picked.
        if idea.penalty or not (question.key.choices and said):
            yield quoting(sign, _mistake(question, grade, idea), idea.evidence, tone)
        if idea.feedback and may_be_told(question, idea.feedback, grade, sight):
            yield line(idea.feedback, tone=tone)


def _mistake(question: grading.Question, grade: grading.Grade, idea: WrongIdeaResult) -> str:
    if is_refusal(question, idea):
        words = _("This may not be accepted") if grade.provisional else _("Not accepted")
    else:
        words = _("This may be a common mistake") if grade.provisional else _("A common mistake")
    if idea.penalty:
        return _("{mistake} (costs {marks})").format(mistake=words, marks=n_marks(idea.penalty))
    return words


def _guess(question: grading.Question, point: PointResult, *, reveal: bool) -> str:
    """What a finding in doubt says. It names no hidden point, since they may not have made it."""
    if question.key.choices:
        return _("I took you to pick")
    if point.is_made:
        words = _("This seems to say “{point}”") if reveal else _("This may earn marks")
    elif point.status is Status.MATCHED:
        words = _("This may be part of a point")
    elif reveal and is_prose(question, point):
        words = _("This may go against “{point}”")
    else:
        words = _("This may lose marks")
    return words.format(point=point.text.rstrip("."))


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
    if (in_key := keyed(question, point)) and in_key.is_step:
        later = grade.points[grade.points.index(point) + 1 :]
        if any(each.evidence == point.evidence for each in later):
            return _("The method, which your answer implies")
    is_gist = is_prose(question, point) and is_main_idea_enough(question) and in_key is not None
    if is_gist and len(point.text) > _LONGER_THAN_GIST * len(answer):
        gist = _("The main idea of “{point}”") if reveal else _("The main idea")
        return gist.format(point=point.text)
    return point.text


def _against(question: grading.Question, point: PointResult, *, reveal: bool) -> str:
    if question.key.choices:
        return _("You picked")
    if not is_prose(question, point):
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
