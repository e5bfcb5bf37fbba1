"""Whether an answer that equals the key is also in the form asked for.

The key sets the standard: an answer need never be more finished than the key is."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from sympy import isprime  # type: ignore[import-untyped]

from grading.checkers.expression.comparing.faults import Fault, above_and_below, faults
from grading.checkers.expression.comparing.outcome import Outcome, unfinished
from grading.checkers.expression.comparing.polynomials import missed_factors
from grading.checkers.expression.demands import (
    Form,
    is_completed_square,
    is_factorised,
    is_single_power,
)
from grading.checkers.expression.reading.vocabulary import TRIGONOMETRY
from grading.checkers.expression.tree import Node, Op

_UNTIDY = frozenset(Fault) - {Fault.BRACKETS, Fault.SURD_BELOW, Fault.NEGATIVE_INDEX}


def _factorisation(value: Node) -> tuple[int, int]:
    """How many factors it misses, and how many brackets it has, counting their powers."""
    missed = brackets = 0
    above, below = above_and_below(value)
    for factor in above + below:
        if factor.base.op is Op.SUM:
            brackets += abs(int(factor.args[1].literal or 1)) if factor.op is Op.POWER else 1
            with suppress(ArithmeticError):
                missed += missed_factors(factor.base)
    return missed, brackets


def _is_fully_factorised(value: Node, key: Node) -> bool:
    if not is_factorised(key):
        return True
    (missed, brackets), (key_missed, key_brackets) = map(_factorisation, (value, key))
    return is_factorised(value) and missed <= key_missed and brackets >= key_brackets


def _is_single_fraction(value: Node, key: Node) -> bool:
    return value.op is not Op.SUM and len(value.unsigned.terms) <= len(key.unsigned.terms)


def _is_split(value: Node, key: Node) -> bool:
    return len(value.terms) >= len(key.terms)


def _is_of_primes(value: Node, key: Node) -> bool:
    def is_prime(factor: Node) -> bool:
        base = factor.base.literal
        is_plain = factor.op is not Op.POWER or factor.args[1].op is Op.NUMBER
        return is_plain and base is not None and base.denominator == 1 and isprime(base.numerator)

    return all(map(is_prime, value.factors))


def _has_each_base_once(value: Node, key: Node) -> bool:
    return len(value.factors) <= len(key.factors)


def _is_power_of_same_base(value: Node, key: Node) -> bool:
    return not is_single_power(key) or (is_single_power(value) and value.base == key.base)


def _has_same_outline(value: Node, key: Node) -> bool:
    """Whether it is laid out as the key is, side for side, with whole numbers where it has."""
    if value.op is Op.RELATION and key.op is Op.RELATION:
        return sorted(map(_outline, value.args)) == sorted(map(_outline, key.args)) and (
            _has_fractions(key) or not _has_fractions(value)
        )
    if key.op is Op.POWER:
        return _is_power_of_same_base(value, key)
    return len(value.terms) == len(key.terms) or value.unsigned.op is Op.QUOTIENT


def _outline(side: Node) -> tuple[int, list[str], bool]:
    return len(side.terms), sorted(side.variables), side.literal == 0


def _has_fractions(tree: Node) -> bool:
    return any(node.op is Op.QUOTIENT or {".", "/"} & set(node.name) for node in tree.walk())


@dataclass(frozen=True)
class _Test:
    reason: str
    forbidden: Collection[Fault] = _UNTIDY
    passes: Callable[[Node, Node], bool] = lambda value, key: True


_TESTS = {
    Form.FACTORISED: _Test(
        "not fully factorised", (Fault.BRACKETS_IN_SUM, Fault.LIKE_TERMS), _is_fully_factorised
    ),
    Form.COMPLETED_SQUARE: _Test(
        "not a completed square",
        (Fault.LIKE_TERMS, Fault.BRACKETS_IN_SUM),
        lambda value, key: is_completed_square(value) or not is_completed_square(key),
    ),
    Form.SINGLE_FRACTION: _Test(
        "not a single fraction", (Fault.STACKED_FRACTION,), _is_single_fraction
    ),
    Form.PARTIAL_FRACTIONS: _Test("not in partial fractions", (), _is_split),
    Form.SLOPE_INTERCEPT: _Test(
        "not in the form y = mx + c", (Fault.BRACKETS, Fault.LIKE_TERMS), _is_split
    ),
    Form.RATIONALISED: _Test("the denominator is not rational", (Fault.SURD_BELOW,)),
    Form.SINGLE_POWER: _Test(
        "not written as a single power", (Fault.LIKE_TERMS, Fault.NUMBERS), _is_power_of_same_base
    ),
    Form.POSITIVE_INDICES: _Test("it has a negative index", (Fault.NEGATIVE_INDEX,)),
    Form.SINGLE_LOGARITHM: _Test(
        "not a single logarithm",
        (Fault.FUNCTION,),
        lambda value, key: value.name == "log" or key.name != "log",
    ),
    Form.PRIMES: _Test("not a product of primes", (), _is_of_primes),
    Form.INDEX_FORM: _Test("not in index form", (), _has_each_base_once),
    Form.EXACT: _Test(
        "not worked out",
        (),
        lambda value, key: key.has(*TRIGONOMETRY) or not value.has(*TRIGONOMETRY),
    ),
    Form.EXPANDED: _Test("not fully expanded", (Fault.BRACKETS,)),
    Form.AS_GIVEN: _Test("not in the form asked for", frozenset(Fault), _has_same_outline),
    Form.SIMPLIFIED: _Test("not fully simplified"),
}
_ALSO_SIMPLIFIED = {
    Form.EXPANDED,
    Form.SINGLE_FRACTION,
    Form.POSITIVE_INDICES,
    Form.RATIONALISED,
}


def wrong_form(value: Node, key: Node, forms: Collection[str]) -> Outcome | None:
    """Why the value is not in the forms asked for, if it is not."""
    if value.shape == key.shape:
        return None
    implied = {Form.SIMPLIFIED} if _ALSO_SIMPLIFIED & {*forms} else set()
    for form, test in _TESTS.items():
        is_wanted = form in forms or form in implied
        if is_wanted and not (test.passes(value, key) and _is_within(value, key, test)):
            return unfinished(f"This is equal, but {test.reason}.").doubted(form not in forms)
    return None


def _is_within(value: Node, key: Node, test: _Test) -> bool:
    return all(faults(value)[fault] <= faults(key)[fault] for fault in test.forbidden)
