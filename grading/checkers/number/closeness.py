"""How near a value must be to the key: tolerances, and rounding on either side."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from grading.checkers.finding import Task
from grading.checkers.number import forms
from grading.checkers.number.rounding import figures, is_power_of_ten, last_step, rounded
from grading.checkers.number.statements import RIGHT, WRONG, Fit, Verdict
from grading.checkers.number.terms import terms
from grading.checkers.number.tidying import tidy
from grading.key.key import Demand
from grading.language.numbers import Notation, Quantity

_ROUNDING = "Check your rounding."
_TOO_ROUGH = "Give your answer more precisely."
_ENOUGH_FIGURES = 3


@dataclass(frozen=True)
class Expected:
    number: Quantity
    bounds: tuple[Fraction, Fraction] | None = None
    is_range: bool = False
    """The key lists what it accepts, so the question's rounding is not insisted on."""
    is_rounded: bool | None = None
    """None where nothing says whether the key is exact."""
    cut_at: Fraction | None = None
    """Where the key's digits go on, as in 12.56..., the value that they stop short of."""
    step: Fraction | None = None
    """What the question asks it to be rounded to."""

    def demands(self, task: Task) -> list[Demand]:
        """The forms asked of this value. Of several answers, each takes those that its key has."""
        is_alone = sum(not point.is_step for point in task.points) <= 1
        asked = (each for each in task.form if not (self.is_range and forms.is_rounding(each)))
        return [each for each in asked if is_alone or not forms.fault(each, self.number)]

    def under(self, task: Task) -> Self:
        """A copy with the question's tolerance and rounding, and what its own numbers imply."""
        key, bounds, is_rounded = self.number, self.bounds, self.is_rounded
        if task.tolerance is not None and not bounds:
            margin = Fraction(str(task.tolerance))
            bounds = key.value - margin, key.value + margin
        demands = self.demands(task)
        steps = [forms.rounding_step(each, key) for each in demands if forms.is_rounding(each)]
        given = terms(tidy(task.question).text)
        if any(each.code == "exact" for each in demands) or (
            is_rounded is None and key.last_digit and any(t.value == key.value for t in given)
        ):
            is_rounded = False
        return replace(self, bounds=bounds, is_rounded=is_rounded, step=next(iter(steps), None))


def closeness(value: Fraction, number: Quantity, step: Fraction, key: Expected) -> Verdict | None:
    """The verdict on how near the value is to the key, or None if it is plainly another.

    `value` and `step` are those of `number`, in the key's unit.
    """
    wanted = key.number.value
    if key.bounds:
        return RIGHT if key.bounds[0] <= value <= key.bounds[1] else None
    if value == wanted:
        return RIGHT
    if key.cut_at is not None and min(wanted, key.cut_at) < value < max(wanted, key.cut_at):
        return RIGHT
    if key.cut_at is not None and value == key.cut_at and not key.step:
        return RIGHT
    if key.step:
        return _as_asked(value, step, rounded(wanted, key.step), key.step)
    own_step = last_step(key.number)
    if own_step and (not step or step < own_step):
        return _more_exact(value, key, own_step)
    if step and step != own_step:
        return _less_exact(value, number, step, key)
    is_next = key.number.last_digit and abs(value - wanted) == own_step
    if is_next and figures(key.number).start >= _ENOUGH_FIGURES and key.is_rounded:
        return Verdict(Fit.WRONG, _ROUNDING, is_unsure=True)
    return None


def near_miss(value: Fraction, wanted: Fraction) -> Verdict:
    if value == -wanted:
        return Verdict(Fit.WRONG, "Check the sign.")
    if value and is_power_of_ten(wanted / value):
        return Verdict(Fit.WRONG, "Check the power of ten, or where the decimal point goes.")
    return WRONG


def _as_asked(value: Fraction, step: Fraction, wanted: Fraction, asked: Fraction) -> Verdict | None:
    """The verdict where the question asks for a rounding.

    The form is checked afterwards, so a value that only needs rounding is right so far.
    """
    if rounded(value, asked) == wanted:
        return RIGHT
    is_rough = step > asked and rounded(wanted, step) == value
    return Verdict(Fit.WRONG, _ROUNDING) if is_rough or abs(value - wanted) <= asked else None


def _more_exact(value: Fraction, key: Expected, step: Fraction) -> Verdict | None:
    """The verdict on a value with more figures than the key.

    9.81 is a more exact 9.8, but 2.54 is no answer to 5 ÷ 2.
    """
    number = key.number
    shown, is_measured = figures(number).start, bool(number.unit and not number.unit.is_money)
    if not number.last_digit and not (key.is_rounded and number.unit):
        step = min(step, Fraction(1))
    if rounded(value, step) != number.value:
        return None
    if key.is_rounded:
        return RIGHT
    if key.is_rounded is False or not (is_measured or (number.last_digit and shown > 1)):
        return None
    if not number.last_digit or (number.unit and number.unit.is_money):
        return Verdict(Fit.WRONG, _ROUNDING, is_unsure=True)
    if shown >= _ENOUGH_FIGURES:  # halves and quarters are seldom the result of rounding
        return replace(RIGHT, is_unsure=number.digits.endswith("5") and not is_measured)
    error = abs(value / number.value - 1) if number.value else 1
    if error <= Fraction(1, 50) and (is_measured or number.notation is Notation.STANDARD):
        return replace(RIGHT, is_unsure=error > Fraction(1, 500))
    return Verdict(Fit.WRONG, _ROUNDING, is_unsure=True)


def _less_exact(value: Fraction, number: Quantity, step: Fraction, key: Expected) -> Verdict | None:
    """The verdict on a value with fewer figures than the key.

    0.667 is two thirds, but 2000 is not 1999.
    """
    wanted, shown = key.number.value, figures(number).start
    is_endless = (wanted * 10**12).denominator > 1 and not key.number.last_digit
    is_measured = bool(key.number.unit and not key.number.unit.is_money)
    is_exact = key.number.notation is Notation.PARTS
    if abs(value - wanted) >= step or shown < 2 - is_endless or is_exact:
        return None
    if wanted.denominator == 1 and not (is_measured or key.number.notation is Notation.STANDARD):
        return None
    if rounded(wanted, step) != value and abs(value - wanted) * 2 > step:
        is_cut = abs(value) < abs(wanted) and is_endless and shown >= _ENOUGH_FIGURES
        return Verdict(Fit.WRONG, _ROUNDING, is_unsure=is_cut)
    if key.is_rounded is False or shown < 2 or (key.number.unit and not is_measured):
        return Verdict(Fit.WRONG, _TOO_ROUGH)
    may_round = is_endless or key.is_rounded or not key.number.digits.endswith("5")
    if shown >= _ENOUGH_FIGURES and wanted.denominator > 1:
        return replace(RIGHT, is_unsure=not (may_round or is_measured))
    if shown >= _ENOUGH_FIGURES or (
        number.last_digit and (is_endless or (may_round and is_measured))
    ):
        return replace(RIGHT, is_unsure=True)
    return Verdict(Fit.WRONG, _TOO_ROUGH, is_unsure=True)
