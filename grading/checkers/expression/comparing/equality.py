"""Whether two values are the same: numbers, expressions, points, matrices, sets and ratios."""

import re
from dataclasses import replace

from grading.checkers.expression.comparing.outcome import (
    RIGHT,
    WRONG,
    WRONG_SIGN,
    Outcome,
    unfinished,
)
from grading.checkers.expression.comparing.values import (
    Agreement,
    agreement,
    differ_by_constant,
    is_equal,
    real,
)
from grading.checkers.expression.comparing.venn import are_same_set
from grading.checkers.expression.demands import Form, added_constants
from grading.checkers.expression.parts import is_combination_of_sets, is_point, is_set
from grading.checkers.expression.setting import Setting
from grading.checkers.expression.tree import Node, Op, negative, number, symbol

_VECTOR = re.compile("vector|matri|translat", re.IGNORECASE)
_FEWEST_PLACES = 2
_FEWEST_FIGURES = 3


def compare_values(value: Node, key: Node, setting: Setting) -> Outcome:
    if _VECTOR.search(setting.question):
        value, key = (_as_vector(n, "[]", "binomial") for n in (value, key))
    elif is_point(value) or is_point(key):
        value, key = (_as_vector(n, "binomial") for n in (value, key))
    if is_combination_of_sets(key):
        return RIGHT if is_combination_of_sets(value) and are_same_set(value, key) else WRONG
    value, key = _multiplied_in(value), _multiplied_in(key)
    if is_point(key) != is_point(value) and (key.has("j", "k") or value.has("j", "k")):
        value, key = _as_sum(value), _as_sum(key)
    if value.is_scalar and key.is_scalar:
        if Form.INTEGRAL in setting.forms and added_constants(key):
            return _compare_integrals(value, key)
        return _compare_scalars(value, key, setting)
    if (value.op, value.name) != (key.op, key.name):
        return WRONG
    if is_set(key) or (key.op is Op.LOGIC and key.name != "without"):
        table = [[compare_values(v, k, setting).is_right for k in key.args] for v in value.args]
        has_all = all(any(row[place] for row in table) for place in range(len(key.args)))
        return RIGHT if has_all and all(map(any, table)) else WRONG
    if len(value.args) != len(key.args):
        return WRONG
    outcome = _each(value.args, key.args, setting)
    if key.op is Op.RATIO and not outcome.is_right and _is_in_proportion(value, key):
        is_fixed = setting.forms & {Form.SIMPLIFIED, Form.AS_GIVEN}
        return unfinished("This is equal, but not in the form asked for.") if is_fixed else RIGHT
    if not outcome.is_equal and _each(value.args[::-1], key.args, setting).is_right:
        return Outcome(reason="Check the order.")
    return outcome


def _each(values: tuple[Node, ...], keys: tuple[Node, ...], setting: Setting) -> Outcome:
    outcomes = [compare_values(v, k, setting) for v, k in zip(values, keys, strict=True)]
    return min(outcomes, key=lambda outcome: outcome.rank, default=RIGHT)


def _as_vector(tree: Node, *names: str) -> Node:
    """Turns the nodes with these names into vectors. LaTeX's binomial is also used for a vector."""
    return tree.rewrite(lambda n: Node(Op.BRACKETS, n.args, "()") if n.name in names else n)


def _multiplied_in(node: Node) -> Node:
    """Multiplies a scalar into each entry of the vector or matrix that follows it."""
    if node.op not in (Op.PRODUCT, Op.SIGNED):
        return node
    *scalars, last = node.args
    array = _multiplied_in(last)
    if not (is_point(array) or array.op is Op.MATRIX) or not all(s.is_scalar for s in scalars):
        return node
    entries = (_multiplied_in(replace(node, args=(*scalars, entry))) for entry in array.args)
    return replace(array, args=tuple(entries))


def _as_sum(vector: Node) -> Node:
    if not is_point(vector) or len(vector.args) > 3:
        return vector
    terms = zip(vector.args, "ijk", strict=False)
    return Node(Op.SUM, tuple(Node(Op.PRODUCT, (size, symbol(axis))) for size, axis in terms))


def _is_in_proportion(value: Node, key: Node) -> bool:
    return all(
        is_equal(Node(Op.QUOTIENT, (v, value.args[0])), Node(Op.QUOTIENT, (k, key.args[0])))
        for v, k in zip(value.args, key.args, strict=True)
    )


def _compare_scalars(value: Node, key: Node, setting: Setting) -> Outcome:
    found = agreement(value, key)
    if found is Agreement.ALWAYS:
        return RIGHT
    if found is Agreement.IF_POSITIVE:
        # School formulae take their letters to be positive: √(E/m) is √(Em)/m.
        if value.has("root") and key.has("root") and not (value.has("abs") or key.has("abs")):
            return RIGHT
        return Outcome(reason="This holds only for some values.", is_unsure=not key.has("abs"))
    if (
        not value.variables
        and not key.variables
        and (near := _compare_roughly(value, key, setting))
    ):
        return near
    return WRONG_SIGN if is_equal(negative(value), key) else WRONG


def _compare_roughly(value: Node, key: Node, setting: Setting) -> Outcome | None:
    ours, theirs = real(value), real(key)
    if ours is None or theirs is None:
        return None
    if setting.tolerance is not None and abs(ours - theirs) <= setting.tolerance * (1 + 1e-9):
        return RIGHT
    if is_rounding(value, key):
        if Form.ROUNDED in setting.forms:
            return unfinished("This is close, but not rounded as the question asks.")
        if setting.forms & {Form.EXACT, Form.SIMPLIFIED, Form.RATIONALISED, Form.AS_GIVEN}:
            return unfinished("Give the exact value, not a rounded one.")
        if key.literal is None:
            return unfinished("Give the exact value, not a rounded one.").doubted()
        return RIGHT.doubted() if _places(key) is None else None
    if Form.ROUNDED in setting.forms and is_rounding(key, value, 1):
        return unfinished("This is close, but not rounded as the question asks.").doubted()
    # Whether 0.33 in a key is rounded shows only in an answer whose decimal never ends.
    ends = value.literal is not None and 10**20 % value.literal.denominator == 0
    return RIGHT.doubted() if is_rounding(key, value) and not ends else None


def is_rounding(decimal: Node, exact: Node, fewest_places: int = _FEWEST_PLACES) -> bool:
    """Whether a decimal is the other value, rounded or cut to a useful number of places."""
    places, ours, theirs = _places(decimal), real(decimal), real(exact)
    if places is None or ours is None or theirs is None:
        return False
    figures = len(decimal.unsigned.name.replace(".", "").lstrip("0"))
    is_fine = (places >= fewest_places and figures >= fewest_places) or figures >= _FEWEST_FIGURES
    error = (abs(theirs) - abs(ours)) * 10**places
    is_cut_short = figures >= _FEWEST_FIGURES and 0 <= error < 1 - 1e-9
    return bool(is_fine and ours * theirs > 0 and (abs(error) <= 0.5 + 1e-9 or is_cut_short))


def _places(node: Node) -> int | None:
    _, point, digits = node.unsigned.name.partition(".")
    return len(digits) if point and digits.isdigit() else None


def _compare_integrals(value: Node, key: Node) -> Outcome:
    key = key.replace(added_constants(key)[-1], number(0))
    constants = [term for term in added_constants(value) if term.name not in key.symbols]
    for term in constants:
        value = value.replace(term, number(0))
    if not is_equal(value, key) and not differ_by_constant(value, key):
        return WRONG
    return RIGHT if constants else unfinished("Something is missing from this indefinite integral.")
