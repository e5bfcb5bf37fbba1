"""Hints at a number: the unit and form wanted, the next step of the working, and near misses."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from grading.checkers.hint import (
    BLANK,
    Hint,
    Need,
    Rung,
    cue,
    filled,
    id_of,
    last_piece_out,
    miscounted,
    options,
)
from grading.checkers.number.amounts import Amount
from grading.checkers.number.bases import Numeral
from grading.checkers.number.dates import Date
from grading.checkers.number.forms import ROUNDING
from grading.checkers.number.keys import read
from grading.checkers.number.ratios import Division, Ratio
from grading.checkers.number.tidying import tidy
from grading.checkers.number.times import Time
from grading.language.numbers import Notation, Quantity, quantities
from grading.language.units import PERCENT

_CUES = {
    Date: "The answer is a date. What came just before it, and just after?",
    Time: "The answer is a time. Count on to the next whole hour first, then add the rest.",
    Ratio: "Write it as a ratio, in the order asked. Can you divide both sides by the same number?",
    Division: "Find how many whole times it goes in, and then what is left over.",
    Numeral: "Write down what each place is worth in that base, starting from the right.",
}
# What a named unit is made of says how to work it out.
_MADE_OF = {"N": "kg × m/s²", "J": "N × m, or W × s", "W": "J ÷ s, or V × A", "Pa": "N ÷ m²"}
_MADE_OF |= {"V": "A × Ω", "A": "V ÷ Ω", "Ω": "V ÷ A", "Hz": "the number in each second"}
_FRACTIONS = re.compile(r"\d/\d+ ?(?P<sign>[-+×*÷]) ?(?:\d+ )?\d+/\d")
_WITH_FRACTIONS = {
    **dict.fromkeys("+-", "Give both fractions the same denominator first."),
    **dict.fromkeys("×*", "Multiply the tops, and multiply the bottoms."),
    "÷": "Turn the second fraction upside down, and multiply.",
}
_LOOSE_FORMS = ("unit", "with-unit", "any-unit", "optional-unit", "working", "others")
_YEAR = re.compile(r"[12]\d{3}")
_SIGN = re.compile(r"[-+×÷*/^√]")
_MOST_GIVEN = 4
_MOST_STEPS = 2
_LARGEST_COUNT = 20
_LARGEST = 10**15


def hints(need: Need) -> Iterator[Hint]:
    reading = read(need.point.text, need.task.question)
    target = reading.targets[0] if reading else None
    if isinstance(target, Date) and _YEAR.fullmatch(need.point.text):
        yield from _year(need, int(need.point.text))
        return
    if not isinstance(target, Amount):
        yield cue(_CUES.get(type(target), "The answer is a number."), _form(need))
        yield from [] if need.is_guarded else last_piece_out(need.point.text)
        yield options(need, *miscounted(need.point.text))
        return
    text = tidy(need.point.text).text
    if need.point.is_step:
        yield cue("Show your method: which numbers do you combine first, and how?")
        yield from _step(need, text)
        return
    key, question = target.key, re.sub(f"(?i){ROUNDING}", "", tidy(need.task.question).text)
    given = quantities(question)
    before, after = _unit(text, next((n for n in quantities(text) if n.value == key.value), None))
    unit = _raised((before + after).strip())
    yield cue(_unit_cue(need, unit), _data(question, given), _form(need))
    results = _results(given)
    method = [working for working, value in results.items() if _is_near(value, key.value)]
    if steps := list(_steps(need, target, text)):
        yield from steps
    elif len(method) == 1 and not _is_a_sum(question, given):
        yield from _step(need, f"{method[0]} = {BLANK}")
    else:
        yield from _size(need, key)
    if key.notation is not Notation.DECIMAL or not 0 < abs(key.value) < _LARGEST:
        yield options(need, *miscounted(need.point.text))
    elif not target.expected.is_range:
        values = _near_misses(key.value, list(results.values()), is_a_count=not (given or unit))
        right, *rivals = (
            f"{before}{_written(each)}{_raised(after)}" for each in (key.value, *values)
        )
        yield options(need, *rivals, right=right)


def _year(need: Need, year: int) -> Iterator[Hint]:
    yield cue("The answer is a year. What came just before it, and just after?")
    step = 100 if need.is_guarded else 10
    if year % step:
        low = year - year % step
        yield Hint(Rung.GAP, f"It lies between {low} and {low + step}.")
    others = [each for each in range(year - year % 10, year - year % 10 + 10) if each != year]
    yield options(need, *sorted(map(str, others), key=lambda each: id_of(f"{each} {year}")))


def _raised(text: str) -> str:
    return re.sub(r"\^([23])\b(?!\.\d)", lambda power: "²³"[int(power[1]) - 2], text)


def _unit(text: str, number: Quantity | None) -> tuple[str, str]:
    """What is written before and after its digits: "£", " km/h"."""
    if number is None or number.unit is None or number.notation is Notation.PARTS:
        return "", ""
    (start, end), (first, last) = number.span, number.numeral
    return "".join(re.findall("[£$€¥₹]", text[start:last])), text[max(first, last) : end]


def _unit_cue(need: Need, unit: str) -> str:
    if not unit:
        return ""
    if need.is_guarded and need.asks_for("with-unit"):
        return "The answer needs a unit. Work it out from the units that you are given."
    over, slash, under = unit.partition("/")
    made_of = f"{over} divided by {under}" if slash else _MADE_OF.get(unit)
    return f"The answer is in {unit}" + (f", which is {made_of}." if made_of else ".")


def _is_a_sum(question: str, given: tuple[Quantity, ...]) -> bool:
    """Whether the question says what to do with its numbers. A unit's signs do not count."""
    return bool(_SIGN.search(filled(question, "", *(each.span for each in given))))


def _data(question: str, given: tuple[Quantity, ...]) -> str:
    if not given:
        return "You need a number. Where in your notes did it come up?"
    if fractions := _FRACTIONS.search(question):
        return _WITH_FRACTIONS[fractions["sign"]]
    if _is_a_sum(question, given) or not 1 < len(given) <= _MOST_GIVEN:
        return "Estimate it first, then work it out one step at a time."
    *others, last = (_raised(question[slice(*each.span)]) for each in given)
    return f"You are given {', '.join(others)} and {last}. How are they linked?"


def _form(need: Need) -> str:
    forms = [demand.text for demand in need.task.form if demand.code not in _LOOSE_FORMS]
    return f"Give it {' and '.join(forms)}." if forms else ""


def _steps(need: Need, target: Amount, text: str) -> Iterator[Hint]:
    """The working that the key shows, or else the explanation's, without its result."""
    if target.working:
        yield from _step(need, text[: target.span[0]] + BLANK)
        return
    worked = [each for each in need.explained if "=" in each]
    for sentence in (tidy(each).text for each in worked[:_MOST_STEPS]):
        found = quantities(sentence)
        results = [each.numeral for each in found if _is_near(each.value, target.key.value)]
        yield from _step(need, filled(sentence, BLANK, *results))


def _step(need: Need, working: str) -> list[Hint]:
    """A step. While it is guarded it has no numbers, since the step itself may earn a mark."""
    if not need.is_guarded:
        return [Hint(Rung.GAP, f"The next step: {_raised(working)}")]
    outline = re.sub(rf"[\d.,]*\d|{BLANK}", BLANK, working)
    is_telling = outline.count(BLANK) > 1 and _SIGN.search(outline)
    return [Hint(Rung.GAP, f"The working goes: {outline}")] if is_telling else []


def _size(need: Need, key: Quantity) -> list[Hint]:
    """Two bounds, which are a power of ten apart while it is guarded."""
    if not 10 < key.value < _LARGEST or key.notation is not Notation.DECIMAL:
        return []
    step = 10 ** (len(str(int(key.value))) - 1)
    low = int(key.value) // step * step
    low, high = (step, step * 10) if need.is_guarded else (low, low + step)
    if low == key.value:
        return []
    return [Hint(Rung.GAP, f"The number lies between {low} and {high}.")]


def _results(given: tuple[Quantity, ...]) -> dict[str, Fraction]:
    """What each single operation makes of a question's two numbers."""
    values = [each.value for each in given]
    if len(values) != 2 or not all(0 < each < _LARGEST for each in values):
        return {}
    first, second = map(_written, values)
    if any(each.unit == PERCENT for each in given):
        return {f"{second} ÷ 100 × {first}": values[0] * values[1] / 100}
    results = {f"{first} × {second}": values[0] * values[1]}
    for a, b in permutations(values):
        results[f"{_written(a)} ÷ {_written(b)}"] = a / b
    high, low = sorted(values, reverse=True)
    results[f"{_written(high)} - {_written(low)}"] = high - low
    return results | {f"{first} + {second}": high + low}


def _near_misses(value: Fraction, slips: list[Fraction], *, is_a_count: bool) -> list[Fraction]:
    if is_a_count and value.denominator == 1 and 0 < value <= _LARGEST_COUNT:
        others = [value + more for more in (-3, -2, -1, 1, 2, 3) if value + more > 0]
        return sorted(others, key=lambda each: id_of(f"{each} {value}"))
    plain = [each for each in slips if (each * 100).denominator == 1 and 0.1 <= each / value <= 10]
    others = [*plain[:1], value * 2, value / 2, value * 10]
    return [each for each in others if abs(each - value) > abs(value) / 5]


def _is_near(value: Fraction, wanted: Fraction) -> bool:
    return abs(value - wanted) <= abs(wanted) / 200


def _written(value: Fraction) -> str:
    return f"{float(value):.15g}"
