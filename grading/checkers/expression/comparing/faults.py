"""The ways in which an expression can be unfinished. Each form forbids some of them."""

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache

from grading.checkers.expression.comparing.polynomials import share_a_factor
from grading.checkers.expression.tree import Node, Op

_LARGEST_SQUARED = 200


class Fault(Enum):
    BRACKETS = auto()
    """2(x + 3)"""
    BRACKETS_IN_SUM = auto()
    """2(x + 3) + x"""
    LIKE_TERMS = auto()
    """2x + 3x"""
    NUMBERS = auto()
    """2 × 3x"""
    REPEATED_BASE = auto()
    """x² × x, or x³/x"""
    POWER_OF_NUMBER = auto()
    """2³x"""
    POWER_OF_POWER = auto()
    """(x²)³, or (2x)³"""
    UNCANCELLED = auto()
    """2x/4"""
    STACKED_FRACTION = auto()
    """(1/x)/y"""
    LARGE_SURD = auto()
    """√12"""
    SURD_BELOW = auto()
    """1/√2"""
    NEGATIVE_INDEX = auto()
    FUNCTION = auto()
    """Any sine, logarithm or factorial. A simplified answer has no more than the key."""


@lru_cache(maxsize=1024)
def faults(tree: Node) -> Counter[Fault]:
    """Counts each kind of fault in the tree. The result is cached, so do not change it."""
    found = Counter(fault for node in tree.walk() for fault in _faults(node))
    found[Fault.BRACKETS] = _brackets(tree)
    return found


def above_and_below(node: Node) -> tuple[list[Node], list[Node]]:
    """The factors of a term's numerator and of its denominator."""
    above, below = [], []
    for factor in node.factors:
        if factor.op is Op.QUOTIENT:
            (top, under_top), (bottom, under_bottom) = map(above_and_below, factor.args)
            above += top + under_bottom
            below += bottom + under_top
        else:
            above.append(factor)
    return above, below


def _faults(node: Node) -> Iterator[Fault]:
    if node.op is Op.SUM:
        yield from _of_sum(node)
    elif node.op in (Op.PRODUCT, Op.QUOTIENT):
        yield from _of_term(node)
    elif node.op is Op.POWER:
        yield from _of_power(node)
    elif node.op is Op.SIGNED and node.args[0].op is Op.SIGNED:
        yield Fault.NUMBERS
    elif node.op is Op.CALL and node.name == "root":
        yield from _of_root(*node.args)
    elif node.op is Op.CALL and node.name not in ("abs", "degrees"):
        yield Fault.FUNCTION


def _brackets(node: Node) -> int:
    if node.op is Op.QUOTIENT:
        return _brackets(node.args[0])
    is_multiplied = node.op in (Op.PRODUCT, Op.POWER, Op.SIGNED, Op.SUM)
    inner = node.args[:1] if node.op is Op.POWER else node.args
    return sum((is_multiplied and arg.op is Op.SUM) + _brackets(arg) for arg in inner)


def _of_sum(node: Node) -> Iterator[Fault]:
    kinds = set()
    for term in node.terms:
        above, below = above_and_below(term)
        if any(_is_bracket(factor) for factor in above):
            yield Fault.BRACKETS_IN_SUM
        kind = tuple(
            tuple(sorted(factor.shape for factor in factors if factor.literal is None))
            for factors in (above, below)
        )
        if kind in kinds or any(factor.literal == 0 for factor in above):
            yield Fault.LIKE_TERMS
        kinds.add(kind)


def _is_bracket(factor: Node) -> bool:
    power = factor.args[1].literal if factor.op is Op.POWER else Fraction(1)
    return factor.base.op is Op.SUM and power is not None and power.denominator == 1 and power > 0


def _of_term(node: Node) -> Iterator[Fault]:
    above, below = above_and_below(node)
    for factors in (above, below):
        numbers = [factor for factor in factors if factor.literal not in (None, 1)]
        surds = [f for f in factors if f.name == "root" and f.args[0].literal is not None]
        if len(numbers) > 1 or len(surds) > len({surd.args[1] for surd in surds}):
            yield Fault.NUMBERS
    bases = [_base(factor) for factor in above + below if factor.literal is None]
    if len(set(bases)) < len(bases):
        yield Fault.REPEATED_BASE
    if any(_is_surd(part) for factor in below for part in factor.walk()):
        yield Fault.SURD_BELOW
    if node.op is Op.QUOTIENT and any(_has_fraction(side) for side in node.args):
        yield Fault.STACKED_FRACTION
    if below and _can_cancel(above, below):
        yield Fault.UNCANCELLED


def _base(factor: Node) -> Node:
    is_root = factor.name == "root" and factor.args[0].variables
    return (factor.args[0] if is_root else factor).base.shape


def _is_surd(node: Node) -> bool:
    power = node.args[1].literal if node.op is Op.POWER else None
    return node.name in ("root", "i") or (power is not None and power.denominator > 1)


def _has_fraction(side: Node) -> bool:
    return any(above_and_below(term)[1] for term in side.unsigned.terms)


def _can_cancel(above: list[Node], below: list[Node]) -> bool:
    if [factor.literal for factor in below] == [1] or any(f.literal == 0 for f in above):
        return True
    if any(factor.op is Op.NUMBER and "." in factor.name for factor in above + below):
        return True
    with suppress(ArithmeticError):
        return share_a_factor(Node(Op.PRODUCT, tuple(above)), Node(Op.PRODUCT, tuple(below)))
    return False


def _of_power(node: Node) -> Iterator[Fault]:
    base, power = node.args[0].unsigned, node.args[1].literal
    if node.args[1].name == "-":
        yield Fault.NEGATIVE_INDEX
        if _is_surd(node) or _is_surd(base):
            yield Fault.SURD_BELOW
    if power is None:
        return
    if power == 0 or base.name == "i" or _is_rational_power(base.literal, power):
        yield Fault.POWER_OF_NUMBER
    elif base.op in (Op.POWER, Op.PRODUCT, Op.QUOTIENT) or (base.name == "root" and power % 2 == 0):
        yield Fault.POWER_OF_POWER


def _is_rational_power(base: Fraction | None, power: Fraction) -> bool:
    if base is None:
        return False
    wholes = (abs(base.numerator), base.denominator)
    return power.denominator == 1 or all(
        math.isclose(root := whole ** (1 / power.denominator), round(root)) for whole in wholes
    )


def _of_root(inside: Node, degree: Node) -> Iterator[Fault]:
    order = int(degree.literal or 0)
    if not 2 <= order <= 9:
        return
    above, below = above_and_below(inside)
    if below:
        yield Fault.SURD_BELOW
    for factor in above + below:
        if (value := factor.literal) is not None:
            if any(value.numerator % n**order == 0 for n in range(2, _LARGEST_SQUARED)):
                yield Fault.LARGE_SURD
        elif factor.op is Op.POWER and (power := factor.args[1].literal) and power % order == 0:
            yield Fault.LARGE_SURD
    if inside.literal == 1:
        yield Fault.LARGE_SURD
