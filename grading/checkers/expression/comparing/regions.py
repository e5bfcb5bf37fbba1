"""Sets of real numbers, however they are written: inequalities, intervals and their unions.

Two are the same if they agree at every boundary of either, and once between each pair."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from grading.checkers.expression.comparing.matching import (
    NOT_SOLVED,
    WRONG_END,
    WRONG_LETTER,
    WRONG_WAY,
    compare_inequalities,
)
from grading.checkers.expression.comparing.outcome import COPIED, HEDGED, RIGHT, WRONG, Outcome
from grading.checkers.expression.comparing.polynomials import TooLargeError, turning_factors
from grading.checkers.expression.comparing.values import MP, Value, is_close, real, value_at
from grading.checkers.expression.comparing.venn import combined
from grading.checkers.expression.demands import Form
from grading.checkers.expression.parts import is_set
from grading.checkers.expression.reading.statements import UNNAMED, Link, Statement
from grading.checkers.expression.setting import Setting
from grading.checkers.expression.tree import (
    Node,
    Op,
    call,
    difference,
    negative,
    symbol,
)

_MAX_BOUNDARIES = 16
_MAX_CONDITIONS = 8
_MAX_BARS = 2
_HOLDS = {"<": (-1,), "≤": (-1, 0), "=": (0,), "≥": (0, 1), ">": (1,), "≠": (-1, 1)}


def compare_regions(
    answer: Sequence[Statement], key: Sequence[Statement], setting: Setting
) -> Outcome:
    ours, theirs = _trees(answer), _trees(key)
    try:
        outcome = _compare(answer, key)
    except ArithmeticError:
        is_simple = len(ours) == len(theirs) == 1 and ours[0].op is theirs[0].op is Op.RELATION
        outcome = compare_inequalities(ours[0], theirs[0]) if is_simple else WRONG
    if not outcome.is_right:
        return outcome
    if any(map(setting.gives, ours)) and not any(map(setting.gives, theirs)):
        return COPIED
    if Form.SOLVED in setting.forms and not all(map(is_solved, ours)):
        return NOT_SOLVED
    letters, wanted = (frozenset().union(*(t.variables for t in trees)) for trees in (ours, theirs))
    letters -= {UNNAMED}
    is_range = all(name == "y" or "(" in name for name in letters | wanted)
    if letters and wanted and letters != wanted and not is_range:
        return WRONG_LETTER.doubted(not any("(" in name for name in wanted))
    return outcome


def is_solved(tree: Node) -> bool:
    """Whether its variable stands alone wherever it appears."""
    tree = _named(tree)
    if tree.op in (Op.LOGIC, Op.RELATION):
        return all(map(is_solved, tree.args))
    return tree.op is Op.SYMBOL or not tree.variables


def _trees(statements: Sequence[Statement]) -> list[Node]:
    return [_named(statement.tree) for statement in statements if statement.tree]


def _named(tree: Node) -> Node:
    return tree.replace(call("f", symbol("x")), symbol("f(x)"))


def _compare(answer: Sequence[Statement], key: Sequence[Statement]) -> Outcome:
    trees = _trees(answer)
    if len(trees) > _MAX_CONDITIONS:
        return HEDGED
    if len(frozenset().union(*(tree.variables for tree in trees)) - {UNNAMED}) > 1:
        return WRONG
    points = _test_points([*trees, *_trees(key)])
    ours, theirs = _members(answer, points), _members(key, points)
    if ours != theirs:
        if ours[::2] == theirs[::2]:
            return WRONG_END
        is_opposite = all(a != b for a, b in zip(ours[::2], theirs[::2], strict=True))
        return WRONG_WAY if is_opposite else WRONG
    each = [_members([statement], points) for statement in answer]
    for members in each:
        others = [s for s, other in zip(answer, each, strict=True) if other != members]
        if others and not all(members) and _members(others, points) == ours:
            return HEDGED
    # "x < 1 and x > 2" is true of no number, though it is often written for "or".
    is_loose = any(s.link is Link.AND for s in answer[1:]) and not any(
        map(all, zip(*each, strict=True))
    )
    return RIGHT.doubted(is_loose and not any(s.link is Link.AND for s in key))


def _members(statements: Sequence[Statement], points: list[Value]) -> list[bool]:
    """Whether each point is in the set. Conditions that cannot all hold are alternatives."""
    groups: list[list[bool]] = []
    for statement, tree in zip(statements, _trees(statements), strict=True):
        members = [_holds(tree, x) for x in points]
        both = [a and b for a, b in zip(groups[-1], members, strict=True)] if groups else []
        if statement.link is not Link.OR and any(both):
            groups[-1] = both
        else:
            groups.append(members)
    return [any(column) for column in zip(*groups, strict=True)]


def _holds(tree: Node, x: Value) -> bool:
    if tree.op is Op.LOGIC:
        return combined(tree.name, [_holds(arg, x) for arg in tree.args])
    if tree.op is Op.RELATION and tree.name in ("∈", "=") and not tree.args[-1].is_scalar:
        return _holds(tree.args[-1], x)
    if tree.op is Op.RELATION and tree.variables and set(tree.name) <= set(_HOLDS):
        sides = [value_at(side, x) for side in tree.args]
        gaps = zip(pairwise(sides), tree.name, strict=True)
        return all(_order(*pair) in _HOLDS[sign] for pair, sign in gaps)
    if is_set(tree) or tree.is_scalar:
        return any(_order(real(item), x) == 0 for item in (tree.args if is_set(tree) else [tree]))
    if tree.op is not Op.BRACKETS or len(tree.args) != 2:
        raise TooLargeError
    low, high = map(real, tree.args)
    is_above = _order(low, x) in _HOLDS["≤" if tree.name[0] == "[" else "<"]
    return is_above and _order(x, high) in _HOLDS["≤" if tree.name[1] == "]" else "<"]


def _order(first: Value | None, second: Value | None) -> int | None:
    if first is None or second is None:
        return None
    return 0 if is_close(first, second) else 1 if first > second else -1


def _test_points(trees: list[Node]) -> list[Value]:
    """The boundaries in order, with a point before, between and after them."""
    found = sorted(
        x for tree in trees for x in _boundaries(tree) if x is not None and MP.isfinite(x)
    )
    edges = [x for place, x in enumerate(found) if not place or not is_close(x, found[place - 1])]
    if len(edges) > _MAX_BOUNDARIES:
        raise TooLargeError
    edges = edges or [MP.zero]
    points = [edges[0] - 1 - abs(edges[0])]
    for edge, following in pairwise([*edges, edges[-1] + 2 + abs(edges[-1])]):
        points += [edge, (edge + following) / 2]
    return points


def _boundaries(tree: Node) -> Iterator[Value | None]:
    if tree.op is Op.RELATION and all(side.is_scalar for side in tree.args):
        for left, right in pairwise(tree.args):
            if is_solved(left) and is_solved(right):
                yield from (real(left), real(right))
            else:
                yield from _zeros(difference(left, right))
    elif tree.is_scalar:
        yield real(tree)
    else:
        for arg in tree.args:
            yield from _boundaries(arg)


def _zeros(expression: Node) -> Iterator[Value | None]:
    """Where it might change sign. Each |…| is tried as itself and as its negative."""
    count = sum(node.name == "abs" for node in expression.walk())
    if count > _MAX_BARS:
        raise TooLargeError
    for signs in product((False, True), repeat=count):
        for coefficients in turning_factors(_opened(expression, list(signs))):
            if len(coefficients) > 3:
                raise TooLargeError
            *rest, b, c = (MP.mpf(c.numerator) / c.denominator for c in coefficients)
            if not rest:
                yield -c / b
            elif (square := b * b - 4 * rest[0] * c) >= 0:
                yield from ((-b + sign * MP.sqrt(square)) / (2 * rest[0]) for sign in (1, -1))


def _opened(expression: Node, signs: list[bool]) -> Node:
    def without_bars(node: Node) -> Node:
        if node.name != "abs":
            return node
        return negative(node.args[0]) if signs.pop() else node.args[0]

    return expression.rewrite(without_bars)
