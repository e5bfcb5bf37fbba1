"""Unions, intersections and complements of named sets, compared by the regions that they shade."""

from itertools import product

from grading.checkers.expression.tree import Node, Op

_MAX_SETS = 5


def are_same_set(first: Node, second: Node) -> bool:
    names = sorted({name.rstrip("'") for name in first.symbols | second.symbols})
    regions = (dict(zip(names, r, strict=True)) for r in product((False, True), repeat=len(names)))
    return len(names) <= _MAX_SETS and all(
        _shades(first, region) == _shades(second, region) for region in regions
    )


def combined(name: str, members: list[bool]) -> bool:
    """Whether something is in a combination of sets, given whether it is in each."""
    first, *rest = members
    if name == "without":
        return first and not any(rest)
    return all(members) if name == "and" else any(members) != (name == "not")


def _shades(tree: Node, region: dict[str, bool]) -> bool:
    if tree.op is Op.SYMBOL:
        return region[tree.name.rstrip("'")] != bool(tree.name.count("'") % 2)
    return combined(tree.name, [_shades(arg, region) for arg in tree.args])
