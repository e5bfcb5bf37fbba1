"""Compares one part of an answer with one part of a key: its value, then its form."""

from contextlib import suppress
from dataclasses import replace

from grading.checkers.expression.comparing.equality import compare_values, is_rounding
from grading.checkers.expression.comparing.forms import wrong_form
from grading.checkers.expression.comparing.outcome import (
    COPIED,
    HEDGED,
    RIGHT,
    WRONG,
    Outcome,
    best,
    unfinished,
)
from grading.checkers.expression.comparing.polynomials import have_same_zeros
from grading.checkers.expression.comparing.values import (
    Agreement,
    agreement,
    is_close,
    is_equal,
    multiple,
)
from grading.checkers.expression.demands import Form
from grading.checkers.expression.parts import Part, named
from grading.checkers.expression.setting import PLAIN, Setting
from grading.checkers.expression.tree import Node, Op, difference, symbol

NOT_SOLVED = unfinished("This is not solved yet.")
WRONG_LETTER = Outcome(reason="Check which letter this is for.")
WRONG_WAY = Outcome(reason="Check which way the inequality points.")
WRONG_END = Outcome(reason="Check whether the end value is included.")
_FLIPPED = str.maketrans("<>≤≥", "><≥≤")


def match(part: Part, key: Part, setting: Setting) -> Outcome:
    key = _as_result(key, setting) if key.relation and _is_identity(key.relation) else key
    if key.is_value and not part.is_inequality:
        outcome = _match_chain(part, key, setting)
    elif part.relation and key.relation:
        outcome = _match_relation(part, key, setting)
    elif key.is_value:
        outcome = WRONG
    else:
        wanted = "an inequality" if key.is_inequality else "an equation"
        outcome = Outcome(reason=f"The answer should be {wanted}.")
    if outcome.is_right and part.unit and key.unit and part.unit != key.unit:
        return unfinished("Right value, wrong unit.")
    return outcome


def match_step(part: Part, key: Part, setting: Setting) -> bool:
    """Whether a line of working is the key's step, and not just any step that is as true."""
    if _is_copy(part.tree, key.tree, setting):
        return False
    # A formula counts as used even where its subject is left out.
    is_formula = key.is_variable and len(key.value.variables) > 1
    if key.relation and (part.relation or not is_formula):
        return part.relation is not None and any(
            _has_same_sides(Node(Op.RELATION, (first, second), sign), key.relation)
            for place, sign in enumerate(part.relation.name)
            for first in part.relation.args[: place + 1]
            for second in part.relation.args[place + 1 : place + 2]
        )
    sides = part.relation.args if part.relation else (part.value,)
    return any(
        _is_alike(side, key.value) and not _is_copy(side, key.value, setting) for side in sides
    )


def _has_same_sides(relation: Node, key: Node) -> bool:
    ways = (
        (relation.args, relation.name),
        (relation.args[::-1], relation.name.translate(_FLIPPED)),
    )
    return any(
        sign == key.name[0] and _is_alike(left, key.args[0]) and _is_alike(right, key.args[-1])
        for (left, right), sign in ways
    )


def _is_alike(side: Node, key: Node) -> bool:
    """Whether the side equals the key and has its outline: a sum is not its own factorisation."""
    is_arithmetic = not key.symbols and not key.has("root")
    has_outline = (side.op is Op.SUM) == (key.op is Op.SUM) or is_arithmetic
    return has_outline and compare_values(side, key, PLAIN).is_right


def _is_identity(relation: Node) -> bool:
    return relation.is_equation and is_equal(relation.args[-2], relation.args[-1])


def _as_result(working: Part, setting: Setting) -> Part:
    """The result of a chain of equal expressions: its last side, unless the question gave that."""
    sides = working.tree.args
    is_check = setting.gives(sides[-1]) and is_equal(sides[-2], sides[-1])
    return Part(sides[-2] if is_check else sides[-1], unit=working.unit)


def _match_chain(part: Part, key: Part, setting: Setting) -> Outcome:
    """Compares the part's value. A right answer that goes on to its decimal stays right."""
    outcome = _match_value(part, key, setting)
    if not part.earlier or part.earlier.variables or part.value.unsigned.op is not Op.NUMBER:
        return outcome
    if is_equal(part.earlier, part.value) or is_rounding(part.value, part.earlier, 1):
        exact = named(part.name, part.earlier) if part.name else Part(part.earlier)
        return best([outcome, _match_value(exact, key, setting)])
    return HEDGED if part.earlier.unsigned.op is Op.NUMBER else outcome


def _match_value(part: Part, key: Part, setting: Setting) -> Outcome:
    if not part.is_value and part.relation:
        first, last = part.relation.args[0], part.relation.args[-1]
        if _is_identity(part.relation) or not part.relation.variables:
            part = _as_result(part, setting)
        elif _is_label(first, key):
            part = replace(part, name=" ".join(sorted(first.symbols)))
        elif key.relation:
            return _match_relation(part, key, setting)
        elif Form.FACTORISED in setting.forms and last.literal == 0:
            part = Part(first)
        elif setting.gives(first) and last.variables:
            part = Part(last)
        else:
            return WRONG
    outcome = compare_values(part.value, key.value, setting)
    if part.is_variable and key.is_variable and not _is_same_name(part.name, key.name):
        is_new = part.name not in key.tree.symbols
        is_formula = not key.is_constant and not setting.forms - {Form.EQUATION} and key.name != "y"
        renamed = (outcome if is_new and is_formula else WRONG_LETTER).doubted(is_new)
        return best([_match_relation(part, key, setting), renamed if outcome.is_equal else WRONG])
    if not outcome.is_right:
        return outcome
    if Form.EQUATION in setting.forms and key.name and not part.name:
        return unfinished("Write the whole equation, with its equals sign.")
    if fault := wrong_form(part.value, key.value, setting.forms):
        return fault
    if _is_copy(part.value, key.value, setting) and not (part.name and key.is_variable):
        return COPIED
    if Form.SOLVED in setting.forms and key.value.literal is not None:
        is_worked_out = part.value.literal is not None or _is_standard_form(part.value)
        return outcome if is_worked_out else unfinished("Work this out to one number.").doubted()
    return outcome


def _is_label(side: Node, key: Part) -> bool:
    """Whether letters side by side only name the answer, as in AB = b - a."""
    is_letters = side.op is Op.PRODUCT and all(arg.op is Op.SYMBOL for arg in side.args)
    return is_letters and not side.name and not key.name and len(side.args) <= 3


def _is_standard_form(value: Node) -> bool:
    first, *rest = value.factors
    return first.op is Op.NUMBER and [factor.base.name for factor in rest] == ["10"]


def _is_same_name(name: str, key_name: str) -> bool:
    """Whether the names are the same, or one only adds a subscript: x₁ is a value of x."""
    return key_name in (name, name.partition("_")[0]) or name == key_name.partition("_")[0]


def _is_copy(tree: Node, key: Node, setting: Setting) -> bool:
    return setting.gives(tree) and not setting.gives(key)


def _match_relation(part: Part, key: Part, setting: Setting) -> Outcome:
    ours, theirs = part.tree, key.tree
    if not all(side.is_scalar for side in (*ours.args, *theirs.args)):
        return RIGHT if ours.shape == theirs.shape else WRONG
    if part.is_inequality or key.is_inequality:
        outcome = compare_inequalities(ours, theirs)
    else:
        is_same = _is_same_equation(part, key)
        outcome = RIGHT if is_same else best([_as_one_root(part, key), _as_one_root(key, part)])
    if not outcome.is_right:
        return outcome
    if _is_copy(ours, theirs, setting):
        return COPIED
    if key.is_constant and not part.is_constant:
        return NOT_SOLVED if Form.SOLVED in setting.forms else outcome.doubted()
    if part.is_constant and not key.is_constant and Form.EQUATION in setting.forms:
        return unfinished("Write the equation, not only its solution.").doubted()
    has_subject = [side for side in ours.args if side.has(key.name)] == [symbol(key.name)]
    if key.name and not has_subject and setting.forms & {Form.SUBJECT, Form.SLOPE_INTERCEPT}:
        return unfinished(f"This is true, but {key.name} is not the subject.")
    return wrong_form(ours, theirs, setting.forms) or outcome


def _gap(relation: Node) -> Node:
    return difference(relation.args[0], relation.args[-1])


def compare_inequalities(relation: Node, key: Node) -> Outcome:
    scale = multiple(_gap(relation), _gap(key))
    if (
        scale is None
        or not is_close(scale, scale.real)
        or len(relation.name) > 1
        or len(key.name) > 1
    ):
        return WRONG
    sign = relation.name if scale.real > 0 else relation.name.translate(_FLIPPED)
    if sign == key.name:
        return RIGHT
    if {sign, key.name} in ({"<", "≤"}, {">", "≥"}):
        return WRONG_END
    return WRONG_WAY if {sign, key.name} <= set("<>≤≥") else WRONG


def _is_same_equation(part: Part, key: Part) -> bool:
    ours, theirs = _gap(part.tree), _gap(key.tree)
    if multiple(ours, theirs) is not None:
        return True
    with suppress(ArithmeticError):
        if have_same_zeros(ours, theirs):
            return True
    # Such as y = eˣ and x = ln y: each gives the other back.
    return part.is_variable and key.is_variable and _solves(part, key) and _solves(key, part)


def _as_one_root(part: Part, key: Part) -> Outcome:
    """Accepts, with doubt, one root of the key's equation: c = √(a² + b²) for a² + b² = c²."""
    if not (part.is_variable and part.value.has("root") and part.value.variables):
        return WRONG
    left, right = (key.tree.args[end].replace(symbol(part.name), part.value) for end in (0, -1))
    return RIGHT.doubted() if is_equal(left, right) else WRONG


def _solves(part: Part, other: Part) -> bool:
    if part.name not in other.value.variables:
        return False
    substituted = other.value.replace(symbol(part.name), part.value)
    return agreement(substituted, symbol(other.name)) is not Agreement.NEVER
