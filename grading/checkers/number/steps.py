"""Looks in a student's working for the steps of a method."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from grading.checkers.number.amounts import Amount
from grading.checkers.number.evaluating import evaluate, inner_values
from grading.checkers.number.rounding import is_close, is_power_of_ten
from grading.checkers.number.terms import Term, terms
from grading.result import Span

_TIME_FACTORS = {Fraction(60), Fraction(3600), Fraction(1, 60), Fraction(1, 3600)}


def calculations_of(step: Amount, text: str) -> Iterator[Span]:
    """Where the text has a calculation with the step's value, in any order or notation."""
    wanted = [step.key.value, *(t.value for t in step.working[-1:] if t.value and not t.quantity)]
    for term in terms(text):
        if any(is_close(value, each) for value in _worked(term) for each in wanted):
            yield term.span


def use_of(step: Amount, text: str) -> Span | None:
    """Where the text goes on to calculate with the step's value."""
    uses = (t for t in terms(text) if any(is_close(value, step.key.value) for value in t.inputs))
    return next((term.span for term in uses), None)


def looks_right(answer: Amount, text: str) -> bool:
    """Whether the method would have reached the key, but for slips in its arithmetic or units."""
    wanted = [answer.key.value, *(term.value for term in answer.working if not term.quantity)]
    values = [*(value for term in terms(text) for value in _worked(term)), *_mended(text)]
    return any(
        is_close(value, each) or is_power_of_ten(abs(each / value)) or value / each in _TIME_FACTORS
        for value in values
        for each in wanted
        if value and each
    )


def _worked(term: Term) -> Iterator[Fraction]:
    yield from inner_values(term.tree)
    yield from (number.value for number in term.operands if "/" in number.digits)


def _mended(text: str) -> Iterator[Fraction]:
    """The value of each calculation, with the true values of those before it."""
    corrections: dict[Fraction, Fraction] = {}
    for term, following in pairwise((*terms(text), None)):
        if term and term.inputs and (value := evaluate(term.tree, corrections)) is not None:
            yield value
            if following and following.quantity and "=" in text[term.span[1] : following.span[0]]:
                corrections[following.quantity.value] = value
