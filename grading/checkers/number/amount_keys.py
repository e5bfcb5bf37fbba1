"""Reads a key that is an amount: its value, its unit, its leeway and the working before it."""

import re
from dataclasses import replace
from fractions import Fraction

from grading.checkers.number import forms
from grading.checkers.number.amounts import Amount
from grading.checkers.number.closeness import Expected
from grading.checkers.number.rounding import last_step
from grading.checkers.number.terms import Term, terms
from grading.language.numbers import ROUGHLY, Notation, Quantity, is_rough, quantities
from grading.language.units import PERCENT, convert, unit_at

_MARGIN = re.compile(
    r"(?i),? ?(?:±|(?:to )?within(?: ±)?|(?:with a )?tolerance(?: of|:)?(?: ±)?) ?"
)
_RANGE_JOINT = re.compile(r" ?- ?| to | and |\.\.+")
_SAYS_RANGE = re.compile(r"(?i)\b(?:between|range|from|accept|allow|any)\b")
_ROUNDED = re.compile(rf"(?i)≈|\d\.\.\.|\b(?:awrt|round|or better)|{forms.ROUNDING}")
_IRRATIONAL = re.compile(r"π|√|\^\(|sin|cos|tan|log|ln")
_TERM_OF_A_SUM = re.compile(r"\d[a-z](?:\^\d)? ?[-+)]|[-+] ?\d+[a-z]\b")
_ENDS_CLAUSE = re.compile(r"(?: [a-z]+)?[,;\n](?! ?=)| [A-Za-z]+ =")
_PLAIN_SURD = re.compile(r"[^×÷]*|\d+ × √\(?\d+\)?|\d+ × π|π × \d+")


def read_amount(text: str, whole: str, *, is_unit_optional: bool) -> Amount | None:
    """Reads a range, a value with a margin, or the last value in a key's wording.

    `text` is the wording without its remarks, and `whole` is all of it.
    """
    amount = _range(text, whole) or _with_margin(text) or _last_value(text)
    if not amount:
        return None
    expected = amount.expected
    if is_rough(text, expected.number) and not expected.bounds:
        margin = abs(expected.number.value) * ROUGHLY
        expected = replace(expected, bounds=_around(expected.number, margin))
    if _ROUNDED.search(whole):
        expected = replace(expected, is_rounded=True)
    if re.search(r"\d\.\.\.", text[expected.number.span[0] :]):  # 12.56... is under 12.57
        value, step = expected.number.value, last_step(expected.number)
        expected = replace(expected, cut_at=value + (step if value > 0 else -step))
    return replace(amount, expected=expected, is_unit_optional=is_unit_optional)


def _last_value(text: str) -> Amount | None:
    found = terms(text.replace("...", "   "))
    if not found or (last := found[-1]).is_algebra or last.value is None:
        return None
    if _has_other_answers(found, text):
        return None
    if last.quantity:
        number = last.quantity
        unit, end = unit_at(text.replace("...", "   "), number.span[1] + 3)
        if unit and not number.unit and text.startswith("...", number.span[1]):
            number = replace(number, unit=unit, span=(number.span[0], end))
        return Amount(
            number.span, Expected(number, is_rounded=_is_rounded(found)), working=found[:-1]
        )
    written = text[slice(*last.span)]
    if not last.operands or _TERM_OF_A_SUM.search(written):
        return None
    if _IRRATIONAL.search(written) and _is_exact_form(written, last):
        return None
    number = Quantity(last.value, None, Notation.FRACTION, "", Fraction(0), last.span, last.span)
    return Amount(last.span, Expected(number), calculation=last, working=found[:-1])


def _has_other_answers(found: tuple[Term, ...], text: str) -> bool:
    """Whether a clause ends on a value that no later one uses: "protons = 11, neutrons = 12"."""
    return any(
        _ENDS_CLAUSE.match(text, term.span[1])
        and not any(term.value in later.inputs for later in found[place + 1 :])
        for place, term in enumerate(found[:-1])
        if term.quantity
    )


def _is_exact_form(written: str, term: Term) -> bool:
    """Whether it is an exact value, as 2√3 and 12π are, and not a step, as √(3² + 4²) is."""
    is_root_of_sum = re.fullmatch(r"√\([^π√]*[-+×][^π√]*\)", written)
    return bool(_PLAIN_SURD.fullmatch(written)) and not is_root_of_sum


def _is_rounded(found: tuple[Term, ...]) -> bool | None:
    """Whether the key's own working gives its result only roughly."""
    result = found[-1].quantity
    if len(found) < 2 or not result or (worked := found[-2].value) is None or found[-2].is_algebra:
        return None
    if worked == result.value:
        return False
    return True if abs(worked - result.value) <= last_step(result) / 2 else None


def _with_margin(text: str) -> Amount | None:
    sign = _MARGIN.search(text)
    amount = _last_value(text[: sign.start()]) if sign else None
    margins = quantities(text[sign.end() :]) if sign else ()
    if not (sign and amount and margins) or margins[0].span[0] or amount.calculation:
        return None
    number, margin = amount.key, margins[0]
    end = sign.end() + margin.span[1]
    if margin.unit == PERCENT and number.unit != PERCENT:
        size = abs(number.value) * margin.value / 100
        unit, end = (number.unit, end) if number.unit else unit_at(text, end)
    else:
        unit = number.unit or margin.unit
        size = (
            unit and margin.unit and convert(margin.value, margin.unit, unit, is_difference=True)
        ) or margin.value
    expected = Expected(replace(number, unit=unit), _around(number, abs(size)))
    return replace(amount, span=(amount.span[0], end), expected=expected)


def _range(text: str, whole: str) -> Amount | None:
    numbers = quantities(text)
    if len(numbers) < 2:
        return None
    low, high = numbers[-2:]
    joint = text[low.span[1] : high.span[0]]
    if not joint and text[high.span[0]] == "-":
        joint, high = "-", replace(high, value=-high.value)
    is_said = _SAYS_RANGE.search(whole)
    if not _RANGE_JOINT.fullmatch(joint) or (joint == " and " and not is_said):
        return None
    if re.search(r"[-+×÷/^(] ?$", text[: low.span[0]]):
        return None
    unit = high.unit or low.unit
    start = low.value
    if high.notation in (Notation.STANDARD, Notation.WORDS) and low.notation is Notation.DECIMAL:
        start *= high.value / (quantities(high.digits)[0].value or 1)  # 2.9 to 3.1 × 10^8
    elif low.unit and high.unit:
        start = convert(low.value, low.unit, high.unit) or start
    if start >= high.value and not (high.value < start <= 0 or is_said):
        return None
    bounds = min(start, high.value), max(start, high.value)
    return Amount(
        (low.span[0], high.span[1]), Expected(replace(high, unit=unit), bounds, is_range=True)
    )


def _around(number: Quantity, margin: Fraction) -> tuple[Fraction, Fraction]:
    return number.value - margin, number.value + margin
