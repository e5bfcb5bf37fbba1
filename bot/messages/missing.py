"""What an answer lacks: how many points while the key is hidden, and then which."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import grading
from bot.messages.parts import Line, Tone, line
from classroom.marks.findings import is_prose, keyed, still_wanted
from classroom.studying.visibility import Sight
from grading import PointResult, Status
from grading.total import marks_for_ticks

_MAX_EXTRAS = 5


def extras(question: grading.Question, grade: grading.Grade, sight: Sight) -> list[Line]:
    """What an answer with full marks left out and did not need."""
    if not sight.missed_points or question.key.choices:
        return []
    unused = [
        in_key
        for point in grade.points
        if point.status is Status.MISSED and not point.reason
        if (in_key := keyed(question, point)) and not in_key.is_step
    ]
    if not unused:
        return []
    # The spare points of an "any three of" are other answers, and not more of this one.
    is_spare = unused[0] in question.key.listed
    heading = _("You could also have said:") if is_spare else _("You could also add:")
    return [line(heading), *(line("+ ", point.text) for point in unused[:_MAX_EXTRAS])]


def missing(question: grading.Question, grade: grading.Grade, sight: Sight) -> list[Line]:
    wanted = still_wanted(question, grade)
    missed = [point for point in wanted if point.status is Status.MISSED]
    why = [line(point.reason, tone=Tone.MISSING) for point in missed if point.reason]
    if sight.missed_points:
        # Prose that the answer goes against has been named already.
        unnamed = [
            point
            for point in wanted
            if point.status is not Status.CONTRADICTED or not is_prose(question, point)
        ]
        name = _looked_for if grade.provisional else _name
        return [*why, *name(unnamed, _points_needed(question, grade, unnamed))]
    if not (needed := _points_needed(question, grade, missed)):
        return []
    count = ngettext("One point is missing.", "{n} points are missing.", needed).format(n=needed)
    if grade.provisional:
        count = ngettext("One point may be missing.", "{n} points may be missing.", needed)
        count = count.format(n=needed)
    is_whole = len(grade.points) == 1
    if is_whole and (grade.provisional or not is_prose(question, missed[0])):
        count = _("I did not find the answer in that.")
    # Of a key with one point, a reason or a mistake says all that the count would.
    gap = [] if is_whole and (why or grade.wrong) else [line("○ ", count, tone=Tone.MISSING)]
    return [*gap, *why]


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


def _looked_for(points: Sequence[PointResult], needed: int) -> list[Line]:
    """As `_name`, for a grade in doubt: the points may be there all the same."""
    if not points:
        return []
    heading = _("I was looking for:")
    if needed < len(points):
        heading = ngettext(
            "I was looking for any one of these:", "I was looking for any {n} of these:", needed
        ).format(n=needed)
    texts = [heading, *(f"○ {point.text}" for point in points)]
    return [line(text, tone=Tone.MISSING) for text in texts]
