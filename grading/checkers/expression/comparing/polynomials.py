"""Trees as SymPy's polynomials, for the questions that sample values cannot settle.

Whatever is not a polynomial, such as sin x or √2, counts as one more variable. Sizes are
checked before anything is multiplied, so no text can make the work long."""

import math
from fractions import Fraction
from functools import lru_cache
from typing import Any

from sympy import QQ, Symbol  # type: ignore[import-untyped]
from sympy.polys.rings import PolyRing  # type: ignore[import-untyped]

from grading.checkers.expression.tree import Node, Op

Polynomial = Any

_MAX_VARIABLES = 8
_MAX_TERMS = 60
_MAX_DEGREE = 16
_MAX_BITS = 128
_MAX_DENSE_TERMS = 1000
"""SymPy factorises and cancels a polynomial as if it had every term up to its degrees."""


class TooLargeError(ArithmeticError):
    """Raised for maths that is beyond what a school question needs."""


def fractions(*nodes: Node) -> list[tuple[Polynomial, Polynomial]]:
    """Each node as a numerator and a denominator, which may share a factor."""
    builder = _Builder()
    return [builder.fraction(node) for node in nodes]


def missed_factors(node: Node) -> int:
    """How many more factors could be taken out of a sum, counting a number as one."""
    [(top, bottom)] = fractions(node)
    if not top or not bottom.is_ground:
        return 0
    content, factors = _trimmed(top.quo_ground(bottom.LC)).factor_list()
    return int(sum(count for _, count in factors) - 1 + (abs(content) != 1))


def share_a_factor(top: Node, bottom: Node) -> bool:
    """Whether a fraction could be cancelled."""
    (first, under_first), (second, under_second) = fractions(top, bottom)
    if under_first != 1 or under_second != 1 or not first or not second:
        return False
    common = QQ.gcd(first.content(), second.content())
    return bool(common.numerator > 1 or not first.gcd(second).is_ground)


def have_same_zeros(first: Node, second: Node) -> bool:
    """Whether their numerators in lowest terms differ only by a number."""
    ours, theirs = (top.cancel(bottom)[0] for top, bottom in fractions(first, second))
    return not ours.is_ground and not theirs.is_ground and bool(ours.monic() == theirs.monic())


def turning_factors(node: Node) -> list[list[Fraction]]:
    """The coefficients of each factor, above or below, of a rational function of one variable."""
    builder = _Builder()
    parts = builder.fraction(node)
    if any(atom.op is not Op.SYMBOL for atom in builder.atoms) or len(builder.atoms) > 1:
        raise TooLargeError
    return [
        [Fraction(int(c.numerator), int(c.denominator)) for c in factor.to_dense()]
        for part in parts
        if not part.is_ground
        for factor, _ in _trimmed(part).factor_list()[1]
    ]


@lru_cache(maxsize=_MAX_VARIABLES + 1)
def _ring(size: int) -> Any:
    return PolyRing([Symbol(f"x{place}") for place in range(size)], QQ)


def _trimmed(polynomial: Polynomial) -> Polynomial:
    """The polynomial in a ring of only its own variables, where factorising is far quicker."""
    used = [place for place, degree in enumerate(polynomial.degrees()) if degree > 0] or [0]
    terms = {tuple(powers[place] for place in used): c for powers, c in polynomial.items()}
    return _ring(len(used)).from_dict(terms)


def _checked(polynomial: Polynomial) -> Polynomial:
    dense = math.prod(degree + 1 for degree in polynomial.degrees()) if polynomial else 0
    if dense > _MAX_DENSE_TERMS or len(polynomial) > _MAX_TERMS:
        raise TooLargeError
    if any(
        sum(powers) > _MAX_DEGREE or (c.numerator * c.denominator).bit_length() > _MAX_BITS
        for powers, c in polynomial.items()
    ):
        raise TooLargeError
    return polynomial


class _Builder:
    def __init__(self) -> None:
        self.ring = _ring(_MAX_VARIABLES)
        self.atoms: list[Node] = []

    def fraction(self, node: Node) -> tuple[Polynomial, Polynomial]:
        one = self.ring.one
        if node.op is Op.NUMBER:
            value = node.literal or Fraction()
            return _checked(one * value.numerator), _checked(one * value.denominator)
        if node.op is Op.SIGNED:
            top, bottom = self.fraction(node.args[0])
            return -top, bottom
        if node.op is Op.POWER and (power := node.args[1].literal) and power.denominator == 1:
            if abs(power) > _MAX_BITS:
                raise TooLargeError
            base = self.fraction(node.args[0])
            return self._product([base if power > 0 else base[::-1]] * int(abs(power)))
        if node.op is Op.QUOTIENT:
            return self._product([self.fraction(node.args[0]), self.fraction(node.args[1])[::-1]])
        if node.op is Op.PRODUCT:
            return self._product([self.fraction(arg) for arg in node.args])
        if node.op is Op.SUM:
            top, bottom = self.ring.zero, one
            for above, below in map(self.fraction, node.args):
                if below != bottom:
                    top, above, bottom = top * below, above * bottom, _checked(bottom * below)
                top = _checked(top + above)
            return top, bottom
        return self._atom(node.shape), one

    def _product(self, parts: list[tuple[Polynomial, Polynomial]]) -> tuple[Polynomial, Polynomial]:
        top = bottom = self.ring.one
        for above, below in parts:
            top, bottom = _checked(top * above), _checked(bottom * below)
        if not bottom:
            raise ZeroDivisionError
        return top, bottom

    def _atom(self, node: Node) -> Polynomial:
        if node not in self.atoms:
            self.atoms.append(node)
        if len(self.atoms) > _MAX_VARIABLES:
            raise TooLargeError
        return self.ring.gens[self.atoms.index(node)]
