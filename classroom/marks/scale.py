"""The marks that an instructor can give for a question, and the ticks that go with one."""

import math

from django.utils.translation import gettext as _

from classroom.errors import Refusal
from classroom.marks import findings
from grading import Question
from grading.total import marks_for_ticks

_MOST_STEPS = 10


def steps(worth: float) -> list[float]:
    """The marks that get a button: halves up to 5, wholes up to 10, and wider steps above."""
    step = 0.5 if worth * 2 <= _MOST_STEPS else math.ceil(worth / _MOST_STEPS)
    return sorted({*(n * step for n in range(math.ceil(worth / step))), worth})


def mark_for(question: Question, marks: float | None, ticks: findings.Ticks | None) -> float:
    """The number that was given, or else what the ticks earn."""
    points = {point.id for point in findings.tickable(question)}
    if ticks and not points.issuperset(ticks):
        raise Refusal(_("The question's points have changed since. Please look again."))
    if marks is None and points and ticks is not None:
        return marks_for_ticks(question, ticks)
    if marks is None or not 0 <= marks <= question.marks:
        raise Refusal(_("Give a mark from 0 to {most:g}.").format(most=question.marks))
    return marks


def ticks_behind(question: Question, marks: float, ticks: findings.Ticks) -> list[str] | None:
    """The ticks in the key's order if they earn that mark. Otherwise None: it is a bare mark."""
    points = [point.id for point in findings.tickable(question)]
    if points and math.isclose(marks, marks_for_ticks(question, ticks)):
        return [id for id in points if id in ticks]
    return None
