"""Compares all the parts of an answer with all the parts of a key, in any order."""

from collections.abc import Sequence
from dataclasses import replace

from grading.checkers.expression.comparing.equality import is_rounding
from grading.checkers.expression.comparing.matching import match
from grading.checkers.expression.comparing.outcome import HEDGED, WRONG, WRONG_SIGN, Outcome, best
from grading.checkers.expression.demands import Form
from grading.checkers.expression.parts import Part, is_point, named
from grading.checkers.expression.reading.statements import UNNAMED
from grading.checkers.expression.setting import PLAIN, Setting, maths_in
from grading.checkers.expression.tree import Node, Op

_SPARE_PARTS = 4


def compare_parts(parts: Sequence[Part], keys: Sequence[Part], setting: Setting) -> Outcome:
    if is_too_many(parts, keys):
        return HEDGED
    parts, keys = _aligned(list(dict.fromkeys(parts)) if _names(parts) == 1 else parts, keys)
    if letter := _other_letter(parts, keys, setting):
        return compare_parts([named(letter, part.value) for part in parts], keys, setting).doubted()
    if Form.ORDERED in setting.forms and len(parts) == len(keys):
        in_order = [match(part, key, setting) for part, key in zip(parts, keys, strict=True)]
        if all(outcome.is_right for outcome in in_order):
            return min(in_order, key=lambda outcome: outcome.rank)
        outcome = compare_parts(parts, keys, replace(setting, forms=setting.forms - {Form.ORDERED}))
        return Outcome(reason="Check the order.") if outcome.is_right else outcome
    groups = distinct(keys)
    table = [[best([match(p, key, setting) for key in group]) for p in parts] for group in groups]
    found = [best(row) for row in table]
    extras = sum(not any(row[place].is_equal for row in table) for place in range(len(parts)))
    equal = sum(outcome.is_equal for outcome in found)
    if not equal:
        return best(found) if len(parts) <= len(groups) == 1 else _none_right(found)
    if equal == len(groups):
        if not extras:
            return min(found, key=lambda outcome: outcome.rank)
        if _adds_negative_root(parts, keys, table[0]):
            return found[0].doubted()
        is_solution = Form.SOLVED in setting.forms or len(groups) > 1
        return Outcome(reason="Not all of these are right.") if is_solution else HEDGED
    reason = "Only part of this is right." if extras else "This is only part of the answer."
    right = sum(outcome.is_right for outcome in found) if equal + extras <= len(groups) else 0
    return Outcome(reason=reason, found=right / len(groups))


def is_too_many(parts: Sequence[Part], keys: Sequence[Part]) -> bool:
    """Whether there are more than could come of giving each answer in two ways."""
    return len(parts) > 2 * len(keys) + _SPARE_PARTS


def _other_letter(parts: Sequence[Part], keys: Sequence[Part], setting: Setting) -> str:
    """The key's letter, if the answer solves for it under a name of its own."""
    ours, theirs = ({_letter(p) for p in each if p.is_variable} for each in (parts, keys))
    is_solved = Form.SOLVED in setting.forms and all(part.is_constant for part in parts)
    is_renamed = len(ours) == len(theirs) == 1 and ours != theirs
    is_free = not any(tree.symbols & ours for tree in maths_in(setting.question))
    return theirs.pop() if is_solved and is_renamed and is_free else ""


def _adds_negative_root(parts: Sequence[Part], keys: Sequence[Part], row: list[Outcome]) -> bool:
    """Whether it has ±√ for a formula whose key takes the positive root."""
    is_root = len(keys) == 1 and not keys[0].is_constant and keys[0].value.name == "root"
    return is_root and len(parts) == 2 and WRONG_SIGN in row


def _none_right(found: list[Outcome]) -> Outcome:
    """The outcome when no part is right. It has a reason only if that holds for every part."""
    return found[0] if len(found) > 1 and len(set(found)) == 1 and not found[0].is_unsure else WRONG


def distinct(parts: Sequence[Part]) -> list[list[Part]]:
    """The parts, with those together that are two ways to write one thing: 1/3 or 0.33."""
    groups: list[list[Part]] = []
    for part in parts:
        group = next((group for group in groups if _is_same(part, group[0])), None)
        if group is None:
            groups.append([part])
        else:
            group.append(part)
    return groups


def _is_same(part: Part, other: Part) -> bool:
    if part.name and other.name and part.name != other.name and part.is_constant:
        return False
    is_rounded = part.value.literal is None or other.value.literal is None
    if part.is_constant and other.is_constant and (is_rounded or other.value.op is Op.QUOTIENT):
        return is_rounding(part.value, other.value) or match(part, other, PLAIN).is_equal
    return match(part, other, PLAIN).is_right


def _letter(part: Part) -> str:
    return part.name.partition("_")[0]


def _names(parts: Sequence[Part]) -> int:
    return len({part.name for part in parts})


def _aligned(parts: Sequence[Part], keys: Sequence[Part]) -> tuple[Sequence[Part], Sequence[Part]]:
    """The answer's parts and the key's in one form, where one is x = 2, y = 3 and one is (2, 3)."""
    names = list(dict.fromkeys(key.name for key in keys))
    if len(names) > 1 and len(names) == len(keys) and all(key.is_variable for key in keys):
        if len(parts) == 1 and is_point(point := parts[0].value) and len(point.args) == len(keys):
            return [named(name, v) for v, name in zip(point.args, sorted(names), strict=True)], keys
        if len(parts) == len(keys) and all(p.is_value and not p.is_variable for p in parts):
            return [named(name, p.value) for p, name in zip(parts, names, strict=True)], keys
        return [
            named(UNNAMED, p.value) if p.is_value and not p.is_variable else p for p in parts
        ], keys
    keys = _as_points(keys)
    if not any(is_point(key.value) for key in keys):
        return parts, keys
    is_bare = not any(part.relation or not part.value.is_scalar for part in parts)
    if is_bare and len(keys) == 1 and len(parts) == len(keys[0].value.args):
        return [Part(Node(Op.BRACKETS, tuple(part.value for part in parts), "()"))], keys
    return _as_points(parts), keys


def _as_points(parts: Sequence[Part]) -> Sequence[Part]:
    """Pairs values into points: x = 1 or 2 and y = 3 or 4 become (1, 3) and (2, 4)."""
    columns: dict[str, list[Node]] = {}
    name = ""
    for part in parts:
        name = _letter(part) or name
        if not (name and part.is_constant and part.value.is_scalar):
            return parts
        columns.setdefault(name, []).append(part.value)
    if len(columns) < 2:
        return parts
    lengths = sorted(map(len, columns.values()))
    size = lengths[0] if lengths[0] > 1 else lengths[-1]
    # The working may give a value before the pairs do, but no value may go unpaired.
    if any(set(values) != set(values[-size:]) for values in columns.values()):
        return parts
    rows = zip(*((values * size)[-size:] for _, values in sorted(columns.items())), strict=True)
    return [Part(Node(Op.BRACKETS, row, "()")) for row in rows]
