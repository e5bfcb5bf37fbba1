"""The forms that a question can ask for, and whether a number has them."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from grading.checkers.number.rounding import figure_step, figures, last_step, rounded
from grading.checkers.number.terms import halves_of
from grading.key.key import Demand
from grading.language.numbers import Notation, Quantity, quantities
from grading.language.units import PERCENT, Unit, convert, parse_unit, unit_at

_COUNT = r"(?<![\w.])(\d{1,2}|one|two|three|four|five|six) ?-?"
_PLACES = rf"{_COUNT}(?:d\.? ?p\b\.?|dps\b|dec(?:imal|\.)? ?(?:places?|pl\b|points?)|decimals\b)"
_FIGURES = rf"{_COUNT}(?:s\.? ?f\b\.?|sig(?:nificant|\.)? ?(?:fig(?:ure)?s?\b\.?|digits?))"
_NEAREST = r"\b(?:nearest|closest) "
ROUNDING = rf"{_PLACES}|{_FIGURES}|{_NEAREST}(?:whole number|[\w.£$%]+)"
"""A pattern for the words that say how a number is rounded."""
_LOOSE = re.compile(
    r"(?i)(?:at least|minimum of|(?<![\d.])\d (?:or|to)|accept|allow|condone)(?: to)? $"
)
_LOOSE_AFTER = re.compile(r"(?i) ?or (?:more|better)")
_OF_THE_DATA = re.compile(r"(?i)\b(?:bounds?|error|possible|could|(?:is|was|are|were) \w+ed)\b")
_STEPS = {"whole": "1", "integer": "1", "unit": "1", "one": "1", "percent": "1", "tenth": "0.1"}
_STEPS |= {"hundredth": "0.01", "thousandth": "0.001", "hundred": "100", "thousand": "1000"}
_STEPS |= {"million": "1000000", "billion": "1000000000"}
_UNIT_WANTED = re.compile(
    r"(?i)\b(?:includ\w+|giv\w+|stat\w+|with|and|show|write|needs?|must have|requires?|forget) "
    r"(?:(?:the|an?|its|your|correct|appropriate|suitable|right|proper|si) )*units?\b(?! (?:of|in) "
    r"(?!your|the answer|measure))|\bunits? (?:is |are )?(?:required|needed|essential|must)"
)
_UNIT_UNWANTED = re.compile(
    r"(?i)\bunits? (?:is |are )?(?:not (?:required|needed|necessary)|optional)"
    r"|\b(?:(?:accept|allow|condone) (?:no|missing|without)|not (?:include|give|need))"
    r" (?:the )?units?\b"
)
_NAMES_UNIT = re.compile(r"(?i)\b(?:(?P<many>how many|number of)|in(?: units of)?|into|to)(?= )")
_PERCENTAGE = re.compile(r"(?i)\b(?:as an?|to an?|into an?|to|what|the) (?:percent|%)")
_AS = r"\b(?:as|to|into|in) (?:an? |its )?(?:\w+ )?"
_REFUSED = r"\b(?:not (?:accept |allow )?|reject |no )(?:an? )?"
_FRACTIONS = (Notation.FRACTION, Notation.MIXED)


def _parts(number: Quantity) -> tuple[int, int]:
    over, under = halves_of(number) or (1, 1)
    return int(over), int(under)


def _is_simplest(number: Quantity) -> bool:
    over, under = _parts(number)
    if number.notation not in _FRACTIONS:
        return number.value.denominator == 1
    return math.gcd(over, under) == 1 < under and (over < under or not _is_mixed(number))


def _is_mixed(number: Quantity) -> bool:
    return number.notation is Notation.MIXED


def _is_standard(number: Quantity) -> bool:
    return number.notation is Notation.STANDARD and bool(re.match(r"[1-9](?!\d)", number.digits))


def _written(*notations: Notation) -> Callable[[Quantity], bool]:
    return lambda number: number.notation in notations and number.unit != PERCENT


class _Form(NamedTuple):
    text: str
    asked_by: str
    holds: Callable[[Quantity], bool]


_FORMS = {
    "standard-form": _Form(
        "in standard form",
        r"standard (?:index )?(?:form|notation)|scientific (?:notation|form)",
        _is_standard,
    ),
    "mixed-number": _Form(
        "as a mixed number",
        r"mixed (?:number|fraction|numeral)",
        lambda number: _is_mixed(number) and _parts(number)[0] < _parts(number)[1],
    ),
    "improper-fraction": _Form(
        "as an improper fraction", r"(?:improper|top.heavy) fraction", _written(Notation.FRACTION)
    ),
    "fraction": _Form(
        "as a fraction",
        rf"{_AS}(?<!improper )(?<!mixed )fraction|{_REFUSED}decimals?\b(?! place)",
        _written(*_FRACTIONS),
    ),
    "power": _Form(
        "as a power",
        rf"{_AS}power\b|index (?:form|notation)|\bsimplify(?=.*\^)",
        _written(Notation.POWER),
    ),
    "simplest-form": _Form(
        "in its simplest form",
        r"simplest|lowest (?:terms|form)|\bsimplif(?!.*\^)|\breduce\b|\bcancel\b",
        _is_simplest,
    ),
    "decimal": _Form(
        "as a decimal",
        rf"{_AS}decimals?\b(?! (?:place|point))|decimal equivalent|{_REFUSED}fractions?\b",
        _written(Notation.DECIMAL, Notation.RECURRING),
    ),
    "digits": _Form(
        "as an ordinary number, in digits",
        r"ordinary (?:number|form)|(?:in|using) (?:figures|digits|numerals|numbers|full)\b"
        r"|as a (?:number|numeral)\b|(?<!answer )in standard form",
        _written(Notation.DECIMAL),
    ),
    "words": _Form("in words", r"\bin words\b", _written(Notation.WORDS)),
    "exact": _Form("exactly, with no rounding", r"\bexact (?:value|answer|fraction)", bool),
}
_ROUNDINGS = ("decimal-places", "significant-figures", "nearest")
ASKS_TO_ROUND = re.compile(rf"(?i){_PLACES}|{_FIGURES}|\bto the {_NEAREST}")


def demands_of(instructions: str, key: Quantity) -> Iterator[Demand]:
    """Yields the forms, rounding and unit that the instructions ask for.

    A form that the key itself lacks describes the question's data, unless it is asked of "your
    answer".
    """
    for code, form in _FORMS.items():
        if asked := re.search(
            f"(?i)(answers? (?:as |in )?(?:an? |its )?)?(?:{form.asked_by})", instructions
        ):
            is_whole = key.value.denominator == 1 and code != "standard-form"
            if form.holds(key) or (asked[1] and not is_whole):
                yield Demand(code=code, text=form.text)
    roundings = list(_roundings(instructions))
    fitting = [each for each in roundings if fault(each, key) is None]
    yield from (fitting or ([] if _OF_THE_DATA.search(instructions) else roundings))[-1:]
    if unit := _named_unit(instructions, key.unit):
        yield Demand(
            code="unit", text="as a percentage" if unit == "%" else f"in {unit}", value=unit
        )
    if re.search(
        r"(?i)\b(?:ignore|condone) (?:(?:any|the|incorrect|wrong) )*units?\b", instructions
    ):
        yield Demand(code="any-unit", text="with any unit, or none")
    elif _UNIT_UNWANTED.search(instructions):
        yield Demand(code="optional-unit", text="with or without its unit")
    elif key.unit and _UNIT_WANTED.search(instructions):
        yield Demand(code="with-unit", text="with its unit")


def fault(demand: Demand, number: Quantity) -> str | None:
    """What to tell a student whose number lacks the form."""
    if demand.code in _FORMS:
        holds = _FORMS[demand.code].holds(number)
    elif demand.code == "decimal-places":
        is_decimal = bool(last_step(number)) and "/" not in number.digits
        holds = is_decimal and len(number.digits.partition(".")[2]) == int(demand.value)
    elif demand.code == "significant-figures":
        holds = bool(last_step(number)) and int(demand.value) in figures(number)
    elif demand.code == "nearest":
        holds = rounded(number.value, rounding_step(demand, number)) == number.value
    else:
        return None
    return None if holds else f"Give your answer {demand.text}."


def is_rounding(demand: Demand) -> bool:
    return demand.code in _ROUNDINGS


def rounding_step(demand: Demand, number: Quantity) -> Fraction:
    """What the number is to be a multiple of, in its own unit."""
    if demand.code == "significant-figures":
        return figure_step(number.value, int(demand.value))
    if demand.code == "decimal-places":
        is_standard = number.notation is Notation.STANDARD
        scale = figure_step(number.value, 1) if is_standard else Fraction(1)
        return scale / Fraction(10) ** int(demand.value)
    step = quantities(demand.value)[0]
    return (step.unit and number.unit and convert(step.value, step.unit, number.unit)) or step.value


def _roundings(instructions: str) -> Iterator[Demand]:
    for pattern, name in ((_PLACES, "decimal place"), (_FIGURES, "significant figure")):
        for found in re.finditer(pattern, instructions, re.IGNORECASE):
            is_loose = _LOOSE.search(instructions[: found.start()][-20:])
            count = int(quantities(found[1])[0].value)
            if not is_loose and not _LOOSE_AFTER.match(instructions, found.end()):
                text = f"to {count} {name}{'s' * (count != 1)}"
                yield Demand(code=f"{name.replace(' ', '-')}s", text=text, value=str(count))
    for found in re.finditer(
        rf"(?i){_NEAREST}((?:whole )?(?:[^\s,;)?]| (?=\w)){{1,30}})", instructions
    ):
        if step := _nearest(found[1].rstrip(".")):
            yield Demand(code="nearest", text=f"to the nearest {step[0]}", value=step[1])


def _nearest(words: str) -> tuple[str, str] | None:
    """How "the nearest ten metres" names its step, and the step as a number with its unit."""
    first, _, rest = words.lower().partition(" ")
    if first == "hundred" and rest.startswith("thousand"):
        return "hundred thousand", "100000"
    if first in _STEPS:
        return "whole number" if first == "whole" else first, _STEPS[first]
    if (numbers := quantities(words)) and numbers[0].span[0] == 0 and numbers[0].value > 0:
        return (words[: numbers[0].span[1]],) * 2
    unit, end = unit_at(words, 0)
    return (words[:end], f"1 {words[:end]}") if unit else None


def _named_unit(instructions: str, own: Unit | None) -> str | None:
    """The unit that the answer is to be in, as the question writes it."""
    if own in (None, PERCENT) and _PERCENTAGE.search(instructions):
        is_given = own is None and not re.search(r"(?i)(?:as an?|what) percent", instructions)
        return None if is_given else "%"
    named = None
    for found in _NAMES_UNIT.finditer(instructions):
        unit, end = unit_at(instructions, found.end())
        text = instructions[found.end() : end].strip()
        # With no unit in the key to confirm it, "from A to B" names none.
        is_clear = not re.fullmatch(r"[A-IK-MO-UX-Za-fh-kn-rt-z]|second|in", text)
        if unit and parse_unit(text) and (unit.is_same(own) if own else is_clear):
            named = text
            if found["many"]:
                break
    return named
