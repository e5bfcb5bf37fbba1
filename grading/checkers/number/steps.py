"""Looks in a student's working for the steps of a method."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from grading.checkers.number.amounts import Amount
from grading.checkers.number.evaluating import evaluate, inner_values
from grading.checkers.number.rounding import is_close, is_power_of_ten
from grading.checkers.number.terms import Term, terms
from grading.language.numbers import Notation
from grading.result import Span


def calculation_of(step: Amount, text: str) -> Span | None:
    """Where the text has a calculation with the step's value, in any order or notation."""
    wanted = {
        step.key.value,
        *(t.value for t in step.working[-1:] if t.value and t.quantity is None),
    }
    for term in terms(text):
        if any(is_close(value, each) for value in _worked(term) for each in wanted):
            return term.span
    return None


def use_of(step: Amount, text: str) -> Span | None:
    """Where the text goes on to calculate with the step's value."""
    for term in terms(text):
        for number in term.operands:
            if number is not term.quantity and is_close(number.value, step.key.value):
                return number.span
            over, _, under = number.digits.partition("/")
            if under and any(
                part == str(step.key.value) for part in (over, under) if step.key.value < 10**40
            ):
                return number.span
    return None


def looks_right(answer: Amount, text: str) -> bool:
    """Whether the method would have reached the key, but for slips in its arithmetic or units."""
    wanted = [answer.key.value, *(term.value for term in answer.working if not term.quantity)]
    values = [*(v for term in terms(text) for v in _worked(term)), *_mended(terms(text), text)]
    return any(
        is_close(value, each) or is_power_of_ten(abs(each / value)) or value / each in _CONVERSIONS
        for value in values
        for each in wanted
        if value and each
    )


_CONVERSIONS = {Fraction(60), Fraction(3600), Fraction(1, 60), Fraction(1, 3600)}


def _worked(term: Term) -> Iterator[Fraction]:
    yield from inner_values(term.tree)
    for number in term.operands:
        if number.notation in (Notation.FRACTION, Notation.MIXED) and "/" in number.digits:
            yield number.value


def _mended(found: Sequence[Term], text: str) -> Iterator[Fraction]:
    """The value of each calculation, with the true values of those before it."""
    corrections: dict[Fraction, Fraction] = {}
    for term, following in pairwise((*found, None)):
        if term and not term.quantity and (value := evaluate(term.tree, corrections)) is not None:
            yield value
            is_stated = following and "=" in text[term.span[1] : following.span[0]]
            if is_stated and following and following.quantity:
                corrections[following.quantity.value] = value
