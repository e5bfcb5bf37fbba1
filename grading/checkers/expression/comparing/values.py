"""Compares expressions by their values at fixed sample points, to over a hundred digits.

This is quick and bounded, as symbolic simplification is not, and it sees through identities."""

import math
import random
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import Any

import mpmath  # type: ignore[import-untyped]

from grading.checkers.expression.reading.vocabulary import HYPERBOLIC, TRIGONOMETRY
from grading.checkers.expression.tree import Node, Op, number, symbol

Value = Any
"""A real or complex number of mpmath's."""

MP = mpmath.MPContext()
MP.prec = 640
_AGREED_BITS = 400
_NOISE_BITS = 590
"""A sum that loses this many bits is zero."""
_LARGEST_BITS = 10**7
_LARGEST_EXPONENT = 10**6
_LARGEST_FACTORIAL = 1000
_LARGEST_GROWING = 60
"""For the argument of a function that grows exponentially."""
_LARGEST_ANGLE = 10**15
_FEWEST_POINTS = 3
_SCALES = (1, 3, 0.3, 10, 1, 40, 3, 10**5)
"""Each is sampled with every variable positive, and again with some negative."""


class UndefinedError(ArithmeticError):
    """Raised where an expression has no value, or none that can be found accurately."""


class Agreement(Enum):
    ALWAYS = auto()
    IF_POSITIVE = auto()
    NEVER = auto()


def agreement(first: Node, second: Node) -> Agreement:
    """Where two expressions are equal. Points where either has no value do not count."""
    if first.shape == second.shape:
        return Agreement.ALWAYS
    agreed = 0
    for trial, ours, theirs in samples(first, second):
        if not is_close(ours, theirs):
            is_late = trial >= len(_SCALES) and agreed >= _FEWEST_POINTS
            return Agreement.IF_POSITIVE if is_late else Agreement.NEVER
        agreed += 1
    return Agreement.ALWAYS if agreed else Agreement.NEVER


def is_equal(first: Node, second: Node) -> bool:
    return agreement(first, second) is Agreement.ALWAYS


def samples(first: Node, second: Node) -> Iterator[tuple[int, Value, Value]]:
    """The values of both at each trial where both have one. Complex values are used only
    for complex numbers, or where too few real ones exist."""
    if not (first.variables or second.variables or first.has("f") or second.has("f")):
        if (ours := constant(first)) is not None and (theirs := constant(second)) is not None:
            yield 0, ours, theirs
        return
    is_complex = first.has("i") or second.has("i")
    for allows_complex in (True,) if is_complex else (False, True):
        found = 0
        for trial in range(2 * len(_SCALES)):
            ours = _at(first, trial, allows_complex)
            if ours is not None and (theirs := _at(second, trial, allows_complex)) is not None:
                found += 1
                yield trial, ours, theirs
        if found >= _FEWEST_POINTS:
            return


def constant(node: Node) -> Value | None:
    return None if node.variables else _at(node, 0, True)


def real(node: Node) -> Value | None:
    value = constant(node)
    return None if value is None or MP.im(value) else MP.re(value)


def multiple(first: Node, second: Node) -> Value | None:
    """The number, other than zero, that `second` is multiplied by to give `first`."""
    ratios = []
    for _, ours, theirs in samples(first, second):
        if not ours or not theirs:
            if ours or theirs:
                return None
            continue
        ratios.append(ours / theirs)
        if not is_close(ratios[0], ratios[-1]):
            return None
    return ratios[0] if len(ratios) >= _FEWEST_POINTS else None


def differ_by_constant(first: Node, second: Node) -> bool:
    gaps = [(ours - theirs, abs(ours)) for _, ours, theirs in samples(first, second)]
    return len(gaps) >= _FEWEST_POINTS and all(
        abs(gap - gaps[0][0]) <= MP.ldexp(size + gaps[0][1] + 1, -_AGREED_BITS)
        for gap, size in gaps
    )


def is_close(first: Value, second: Value) -> bool:
    if first == second or MP.isinf(first) or MP.isinf(second):
        return bool(first == second)
    return bool(MP.mag(first - second) < MP.mag(first) - _AGREED_BITS)


def value_at(node: Node, x: Value) -> Value | None:
    """The real value of an expression in one variable."""
    return _tried(node, dict.fromkeys(node.variables, x), False)


@lru_cache(maxsize=4096)
def _at(node: Node, trial: int, allows_complex: bool) -> Value | None:
    return _tried(node, {name: _sample(name, trial) for name in node.variables}, allows_complex)


@lru_cache(maxsize=4096)
def _sample(name: str, trial: int) -> Value:
    chance = random.Random(f"{name} {trial}")
    size = _SCALES[trial % len(_SCALES)] * chance.uniform(0.2, 1.5)
    # Two letters take different signs in some trial, since their codes differ in some bit.
    turn = trial - len(_SCALES)
    is_negative = turn >= 0 and (turn in (0, 5, 7) or sum(name.encode()) >> (turn - 1) & 1)
    return MP.mpf(-size if is_negative else size)


def _tried(node: Node, point: dict[str, Value], allows_complex: bool) -> Value | None:
    if node.unsigned.name == "∞":
        return MP.ninf if node.name == "-" else MP.inf
    try:
        return _Evaluator(point, allows_complex).value(node)
    except (ArithmeticError, ValueError):
        return None


class _Evaluator:
    def __init__(self, point: dict[str, Value], allows_complex: bool) -> None:
        self.point = point
        self.allows_complex = allows_complex

    def value(self, node: Node) -> Value:
        result = self._unchecked(node)
        if type(result) is MP.mpc:
            if MP.mag(result.imag) < MP.mag(result.real) - _NOISE_BITS or not result.imag:
                result = result.real
            elif not self.allows_complex:
                raise UndefinedError
        if result and not abs(MP.mag(result)) < _LARGEST_BITS:
            raise UndefinedError
        return result

    def _unchecked(self, node: Node) -> Value:
        if node.op is Op.NUMBER:
            return _number(node)
        if node.op is Op.SYMBOL:
            known = {"π": MP.pi, "e": MP.e, "i": MP.j, "∞": MP.inf}.get(node.name)
            return self.point[node.name] if known is None else +known
        if node.op is Op.CALL and node.name in TRIGONOMETRY and node.has("degrees"):
            node = node.rewrite(_in_radians)
        args = [self.value(arg) for arg in node.args]
        match node.op:
            case Op.SUM:
                return _sum(args)
            case Op.PRODUCT:
                return MP.fprod(args)
            case Op.SIGNED if node.name == "-":
                return -args[0]
            case Op.QUOTIENT:
                return args[0] / args[1]
            case Op.POWER:
                return _power(*args)
            case Op.CALL:
                return _function(node.name, *args)
        raise UndefinedError


def _in_radians(node: Node) -> Node:
    if node.name != "degrees":
        return node
    return Node(Op.PRODUCT, (*node.args, symbol("π"), number("1/180")))


@lru_cache(maxsize=1024)
def _number(node: Node) -> Value:
    exact = node.literal or 0
    return MP.mpf(exact.numerator) / exact.denominator


def _sum(terms: list[Value]) -> Value:
    total, largest = MP.fsum(terms), max(map(MP.mag, terms))
    lost = largest - MP.mag(total) if any(terms) else 0
    if lost <= MP.prec - _AGREED_BITS - 20:
        return total
    if lost < _NOISE_BITS or largest > _AGREED_BITS:
        raise UndefinedError
    return MP.zero


def _power(base: Value, exponent: Value) -> Value:
    if abs(exponent) > _LARGEST_EXPONENT:
        raise UndefinedError
    if type(base) is type(exponent) is MP.mpf and base < 0:
        # A negative number has a real root of any odd degree.
        for degree in (1, 3, 5, 7, 9):
            if is_close(whole := MP.nint(exponent * degree), exponent * degree):
                return MP.power(-base, exponent) * (-1 if int(whole) % 2 else 1)
    return MP.power(base, exponent)


def _factorial(x: Value) -> Value:
    if type(x) is MP.mpc or not 0 <= x <= _LARGEST_FACTORIAL:
        raise UndefinedError
    if is_close(MP.nint(x), x):
        return MP.mpf(math.factorial(int(MP.nint(x))))
    if x > _LARGEST_GROWING:
        raise UndefinedError
    # Gamma is slow to set up at this precision. This too is x times its value at x - 1.
    return MP.fprod(x - step for step in range(int(x)))


def _binomial(n: Value, k: Value) -> Value:
    if MP.isint(k) and 0 <= k.real <= _LARGEST_GROWING:
        return MP.fprod((n - step) / (step + 1) for step in range(int(k.real)))
    return _factorial(n) / _factorial(k) / _factorial(n - k)


def _by_order(name: str, args: list[Value]) -> Value:
    """Evaluates a function that needs real numbers and may jump at a whole one, such as floor."""
    if any(type(x) is MP.mpc or MP.mag(x) > _AGREED_BITS // 2 for x in args):
        raise UndefinedError
    args = [MP.nint(x) if is_close(MP.nint(x), x) else x for x in args]
    if name in ("max", "min"):
        return max(args) if name == "max" else min(args)
    if name in ("floor", "ceil"):
        return getattr(MP, name)(*args)
    if not all(map(MP.isint, args)):
        raise UndefinedError
    return MP.mpf(getattr(math, name)(*map(int, args)))


def _function(name: str, x: Value, *others: Value) -> Value:
    match name:
        case "root":
            return MP.sqrt(x) if others[0] == 2 else _power(x, 1 / others[0])
        case "log":
            return MP.zero if is_close(x, MP.one) else MP.ln(x) / MP.ln(*others)
        case "binomial":
            return _binomial(x, *others)
        case "floor" | "ceil" | "max" | "min" | "gcd" | "lcm":
            return _by_order(name, [x, *others])
        case "abs":
            return abs(x)
        case "factorial":
            return _factorial(x)
        case "degrees":
            return x
        case "f" | "af":
            # A function that the question leaves open. It has no symmetry and is not linear.
            return (x * x * x + x * x * len(name) + 7 * x + MP.euler) / (x * x + MP.phi)
    largest = _LARGEST_GROWING if name in HYPERBOLIC else _LARGEST_ANGLE
    if abs(x) > largest or abs(MP.im(x)) > _LARGEST_GROWING:
        raise UndefinedError
    result = getattr(MP, name)(x)
    if name in TRIGONOMETRY and MP.mag(x) > -100 and abs(MP.mag(result)) > _NOISE_BITS:
        if abs(result) > 1:
            raise UndefinedError
        return MP.zero
    return result
