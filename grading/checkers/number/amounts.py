"""Compares a number and its unit with the key's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from grading.checkers.finding import Task
from grading.checkers.number import forms
from grading.checkers.number.closeness import Expected, closeness, near_miss
from grading.checkers.number.rounding import is_close, is_power_of_ten, last_step
from grading.checkers.number.statements import COPIED, RIGHT, WRONG, Fit, Statement, Verdict
from grading.checkers.number.terms import Term, halves_of, terms
from grading.checkers.number.tidying import tidy
from grading.key.key import Demand
from grading.language.numbers import Notation, Quantity
from grading.language.units import PERCENT, Unit, convert, parse_unit
from grading.result import Span

_WRONG_UNIT = Verdict(Fit.UNIT, "Right number, wrong unit.")
_UNFINISHED = Verdict(Fit.COPIED, "Finish the calculation, and give the answer as one number.")
_NONE = re.compile(r"(?i)\b(?:none|nil|nothing)\b(?! of| to)|\bno(?= (?!idea|clue)[a-z]+s\b)")
_PRONOUN = re.compile(r"(?i)\b(?:this|that|the|no|which|each|every|any|some|an?)(?: \w+)? one$")
_IS_VERB = re.compile(r"(?i)\b(?:is|was|has|have|are|be|only|just) one$")
_DIFFERENCE = re.compile(r"(?i)\b(?:change|rise|increase|decrease|difference|fall|drop)")
_CLOCK = re.compile(r"(?<![\d:.])(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?![\d:])(?: ?(?:h|m)[a-z]*)?")
_MAGNIFIES = re.compile(r"(?i)magnif|times|factor")
_VARIABLE = re.compile(r"[a-z](?![a-z])")


@dataclass(frozen=True)
class Amount:
    span: Span
    expected: Expected
    is_unit_optional: bool = False
    calculation: Term | None = None
    """Set where the key is a calculation with no result."""
    working: tuple[Term, ...] = ()
    """The terms that lead to it in the key."""

    @property
    def key(self) -> Quantity:
        return self.expected.number

    @property
    def is_worked(self) -> bool:
        """Whether the key shows a calculation, if only 100/8 or 15²."""
        is_operation = self.key.notation in (Notation.FRACTION, Notation.POWER)
        return is_operation or bool(self.working)

    def statements(self, text: str, task: Task) -> list[Statement]:
        if self.key.unit and self.key.unit.is_a("kelvin"):
            text = re.sub(r"(?<=\d) ?k\b", lambda m: m[0].upper(), text)
        if self.expected.bounds:  # a dash is then a range, and no subtraction
            text = re.sub(r"(?<=\d)-(?=\d)", "…", text)
        special = list(self._special(text, task))
        found = [
            self._statement(term, text, task)
            for term in terms(text)
            if not _is_a_word(term, text)
            and not any(s.span[0] <= term.span[0] < s.span[1] for s in special)
        ]
        return sorted((*special, *found), key=lambda statement: statement.span)

    def _special(self, text: str, task: Task) -> Iterator[Statement]:
        """Yields what is a number only beside such a key: "none", and 2:30 as a duration."""
        if self.key.value == 0:
            yield from (Statement(m.span(), Fraction(0), RIGHT) for m in _NONE.finditer(text))
        unit = self._unit(task)
        if unit and unit.is_a("hour", "minute", "second"):
            for clock in _CLOCK.finditer(text):
                hours, minutes, seconds = (int(part or 0) for part in clock.groups())
                value = hours + Fraction(minutes, 60) + Fraction(seconds, 3600)
                number = replace(self.key, value=value, notation=Notation.PARTS, digits="")
                readings = (replace(number, unit=parse_unit(name)) for name in ("h", "min"))
                verdicts = [self._verdict(reading, task) for reading in readings]
                yield Statement(clock.span(), value, max(verdicts, key=lambda each: each.fit))

    def _statement(self, term: Term, text: str, task: Task) -> Statement:
        number = term.quantity
        if term.is_algebra or self._has_variable(term, text, task):
            return Statement(term.span, None, WRONG, term.inputs, is_result=False)
        if not number or (self.calculation and number.notation is Notation.POWER):
            verdict = self._calculation_verdict(term, task)
            return Statement(term.span, term.value, verdict, term.inputs, is_result=False)
        operands = term.inputs - {number.value}
        return Statement(term.span, number.value, self._verdict(number, task), operands)

    def _has_variable(self, term: Term, text: str, task: Task) -> bool:
        if term.quantity and term.quantity.unit:  # 3n is no force, unless the key is one
            return not self._unit(task) and bool(re.search(r"\d[abn]$", text[slice(*term.span)]))
        if text.startswith("x", term.span[1]) and _MAGNIFIES.search(task.question):
            return False
        return bool(_VARIABLE.match(text, term.span[1]))

    def _calculation_verdict(self, term: Term, task: Task) -> Verdict:
        if term.value is None or not is_close(term.value, self.key.value):
            return WRONG
        if self.calculation and term.inputs == self.calculation.inputs:
            return RIGHT
        given = _given(task.question)
        if not given and not task.form and term.value == self.key.value:
            return replace(RIGHT, is_unsure=True)  # with no numbers to copy, it is their own
        is_set = any(each.value == term.value and not each.quantity for each in given)
        return replace(_UNFINISHED, is_unsure=not is_set)

    def _unit(self, task: Task) -> Unit | None:
        named = (parse_unit(demand.value) for demand in task.form if demand.code == "unit")
        return self.key.unit or next(named, None)

    def _verdict(self, number: Quantity, task: Task) -> Verdict:
        if _writing(number) == _writing(self.key) and not self.expected.bounds:
            return RIGHT
        unit, expected = self._unit(task), self.expected.under(task)
        codes = {demand.code for demand in task.form}
        if "any-unit" in codes and is_close(number.value, self.key.value):
            number = replace(number, unit=unit)
        value = self._in_key_units(number, unit, task)
        scale = abs(value / number.value) if value and number.value else 1
        if value is not None and number.unit and unit and unit.is_temperature:
            value, scale = _school_kelvin(value, self.key.value), 1
        verdict = (
            closeness(value, number, last_step(number) * scale, expected)
            if value is not None
            else None
        )
        if verdict is None:
            return self._miss(number, value, expected)
        if verdict.fit < Fit.FORM:
            return verdict
        if not self.expected.bounds and _is_copied(number, self.key, task.question):
            return COPIED
        if fault := self._form_fault(number, unit, task):
            return fault
        is_stated = self.is_unit_optional or codes & {"unit", "optional-unit"}
        if unit and unit != PERCENT and not number.unit and not is_stated:
            return replace(verdict, reason="Remember to give the unit.")
        return verdict

    def _in_key_units(self, number: Quantity, unit: Unit | None, task: Task) -> Fraction | None:
        if number.unit and unit:
            is_difference = bool(_DIFFERENCE.search(task.question))
            return convert(number.value, number.unit, unit, is_difference=is_difference)
        is_same_figure = is_close(number.value, self.key.value)
        if unit == PERCENT and not is_same_figure:
            return (
                number.value * 100
                if abs(number.value) < 10 or "/" in number.digits
                else number.value
            )
        if number.unit == PERCENT and not (
            is_same_figure and _is_about_percentages(task, self.key)
        ):
            return number.value / 100
        return number.value

    def _miss(self, number: Quantity, value: Fraction | None, expected: Expected) -> Verdict:
        as_written = closeness(number.value, number, last_step(number), expected)
        if as_written and as_written.fit >= Fit.FORM:
            return _WRONG_UNIT
        if value is None:
            return Verdict(Fit.UNRELATED, "Check the unit: it measures something else.")
        verdict = near_miss(value, self.key.value)
        # With no unit in the key, 135 kJ may be its 135000.
        is_scaled = value and is_power_of_ten(self.key.value / value)
        return replace(verdict, is_unsure=bool(is_scaled and number.unit and not self.key.unit))

    def _form_fault(self, number: Quantity, unit: Unit | None, task: Task) -> Verdict | None:
        for demand in self.expected.demands(task):
            if reason := forms.fault(demand, number) or self._unit_fault(demand, number, unit):
                return Verdict(Fit.FORM, reason)
        is_division = number.notation is Notation.FRACTION and number.value.denominator == 1
        if is_division and self.key.notation is Notation.DECIMAL:
            given = {each.value for term in _given(task.question) for each in term.operands}
            return _UNFINISHED if given.issuperset(halves_of(number)) else None
        return None

    def _unit_fault(self, demand: Demand, number: Quantity, unit: Unit | None) -> str | None:
        if demand.code == "with-unit" and not number.unit and not self.is_unit_optional:
            return "Right number, but it needs its unit."
        named = parse_unit(demand.value) if demand.code == "unit" else None
        if not (named and unit and named.is_same(unit)):
            return None
        if number.unit:
            holds = number.unit.is_same(named) and number.notation is not Notation.PARTS
        else:
            holds = named != PERCENT or abs(number.value) * 2 > abs(self.key.value)
        return (
            None
            if holds or self.key.notation is Notation.PARTS
            else f"Give your answer {demand.text}."
        )


@lru_cache(maxsize=256)
def _given(question: str) -> tuple[Term, ...]:
    return terms(tidy(question).text)


def _writing(number: Quantity) -> tuple[object, ...]:
    return number.value, number.notation, number.digits, number.unit


def _is_copied(number: Quantity, key: Quantity, question: str) -> bool:
    """Whether the question asks for this very number to be written another way."""
    is_as_key = _writing(number)[:3] == _writing(key)[:3]
    given = [term.quantity for term in _given(question) if term.quantity]
    if is_as_key or any(_writing(each)[:3] == _writing(key)[:3] for each in given):
        return False
    return any(_writing(number) == _writing(each) for each in given)


def _is_about_percentages(task: Task, key: Quantity) -> bool:
    """Whether a key of 40 may mean 40%."""
    if any(demand.code in ("decimal", "fraction") for demand in task.form):
        return False
    is_asked = re.search(r"(?i)(?<!\d )(?:per ?cent|(?<!\d)%)", task.question)
    return bool(is_asked or (key.value > 1 and not re.search(r"%|per ?cent", task.question)))


def _is_a_word(term: Term, text: str) -> bool:
    """Whether the term is only part of the wording, as in "this one" and "carbon-12"."""
    if re.fullmatch(r"[A-Za-z]{2}-", text[max(0, term.span[0] - 3) : term.span[0]]):
        return bool(term.quantity and not term.quantity.unit and term.span[1] < len(text))
    before = text[max(0, term.span[1] - 30) : term.span[1]]
    return bool(_PRONOUN.search(before)) and not _IS_VERB.search(before)


def _school_kelvin(value: Fraction, wanted: Fraction) -> Fraction:
    """The wanted value, if this one is 0.15 from it: schools add 273, and not 273.15."""
    return wanted if abs(value - wanted) == Fraction(15, 100) else value
