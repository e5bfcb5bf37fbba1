"""Works out a calculation in exact fractions, and refuses one that is too large."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple, TypeAlias

_MOST_BITS = 8192
_MOST_REGROUPED = 6

PI = Fraction(math.pi)
FUNCTIONS: dict[str, Callable[[float], float]] = {
    "√": math.sqrt,
    "sin": lambda angle: round(math.sin(math.radians(angle)), 15),
    "cos": lambda angle: round(math.cos(math.radians(angle)), 15),
    "tan": lambda angle: math.tan(math.radians(angle)),
    "log": math.log10,
    "ln": math.log,
}


class Operation(NamedTuple):
    """A sum or a product of any number of parts, a power, "negate", "invert" or a function."""

    name: str
    parts: tuple["Tree", ...]


Tree: TypeAlias = Operation | Fraction


def evaluate(tree: Tree, corrections: Mapping[Fraction, Fraction] | None = None) -> Fraction | None:
    """The tree's value, or None if it has none or is too large. `corrections` replace numbers."""
    with suppress(ArithmeticError, ValueError):
        return _value(tree, corrections or {})
    return None


def inner_values(tree: Tree) -> Iterator[Fraction]:
    """The value of each calculation within it, however its sums and products are grouped."""
    if isinstance(tree, Fraction):
        return
    groups = [tree]
    if tree.name in "+×" and len(tree.parts) <= _MOST_REGROUPED:
        sizes = range(2, len(tree.parts))
        groups += [
            Operation(tree.name, some) for n in sizes for some in combinations(tree.parts, n)
        ]
    if tree.name not in ("negate", "invert"):
        yield from (value for group in groups if (value := evaluate(group)) is not None)
    for part in tree.parts:
        yield from inner_values(part)


def has_pi(tree: Tree) -> bool:
    return tree == PI if isinstance(tree, Fraction) else any(map(has_pi, tree.parts))


def _value(tree: Tree, corrections: Mapping[Fraction, Fraction]) -> Fraction:
    if isinstance(tree, Fraction):
        return corrections.get(tree, tree) if corrections else tree
    first, *rest = (_bounded(_value(part, corrections)) for part in tree.parts)
    match tree.name:
        case "+" | "×":
            for part in rest:
                first = _bounded(first + part if tree.name == "+" else first * part)
            return first
        case "^":
            return _power(first, rest[0])
        case "negate":
            return -first
        case "invert":
            return 1 / first
    return _rounded(FUNCTIONS[tree.name](float(first)))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator > 1:
        return _rounded(math.pow(base, exponent))
    if _bits(base) * abs(exponent) > _MOST_BITS:
        raise OverflowError
    return base**exponent.numerator


def _rounded(value: float) -> Fraction:
    """The value to 13 figures, without floating-point noise, so that sin 30 is a half."""
    return Fraction(f"{value:.13g}")


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > _MOST_BITS:
        raise OverflowError
    return value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())
