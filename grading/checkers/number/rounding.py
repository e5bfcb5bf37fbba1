"""Places and figures, in exact arithmetic."""

import math
from fractions import Fraction

from grading.language.numbers import Notation, Quantity


def rounded(value: Fraction, step: Fraction) -> Fraction:
    """Rounds to the nearest multiple of the step. Halves go away from zero, as schools teach."""
    size = math.floor(abs(value) / step + Fraction(1, 2)) * step
    return -size if value < 0 else size


def figure_step(value: Fraction, figures: int) -> Fraction:
    """The place value of the last of this many significant figures."""
    if not value:
        return Fraction(1)
    power = math.floor(math.log10(abs(value.numerator)) - math.log10(value.denominator))
    power += (abs(value) >= Fraction(10) ** (power + 1)) - (abs(value) < Fraction(10) ** power)
    return Fraction(10) ** (power + 1 - figures)


def figures(quantity: Quantity) -> range:
    """How many significant figures it may show: 1200 has two, three or four."""
    digits = quantity.digits.replace(".", "").lstrip("0")
    least = len(digits if quantity.last_digit else digits.rstrip("0"))
    return range(least, len(digits) + 1)


def last_step(quantity: Quantity) -> Fraction:
    """The place value of its last significant figure, or 0 if its notation is exact."""
    if quantity.notation not in (Notation.DECIMAL, Notation.WORDS, Notation.STANDARD):
        return Fraction(0)
    return quantity.last_digit or figure_step(quantity.value, figures(quantity).start)


def is_power_of_ten(value: Fraction) -> bool:
    return value > 0 and value == figure_step(value, 1)


def is_close(value: Fraction, wanted: Fraction) -> bool:
    """Whether they are within 0.5%, to allow for rounding. Two whole numbers must be equal."""
    if value.denominator == wanted.denominator == 1:
        return value == wanted
    return abs(value - wanted) <= abs(wanted) / 200
