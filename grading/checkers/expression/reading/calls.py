"""The tree for a function and what it is applied to."""

from collections.abc import Iterable, Sequence

from grading.checkers.expression.tree import Node, Op, ReadingError, call, symbol

_OF_TWO = frozenset({"root", "log", "pow", "binomial"})
_OF_ANY_NUMBER = frozenset({"max", "min", "gcd", "lcm", "matrix", "vector", "set"})


def called(name: str, inside: Node, default: Node | None = None) -> Node:
    """The tree for the named function applied to `inside`.

    `default` is a root's degree or a logarithm's base, unless the brackets give one.
    """
    args = inside.args if inside.op is Op.BRACKETS and inside.name == "()" else (inside,)
    if default and len(args) == 1:
        args += (default,)
    if name not in _OF_ANY_NUMBER and len(args) != 1 + (name in _OF_TWO):
        raise ReadingError(f"{name} has the wrong number of arguments")
    match name:
        case "exp":
            return Node(Op.POWER, (symbol("e"), *args))
        case "pow":
            return Node(Op.POWER, args)
        case "ln":
            return call("log", *args, symbol("e"))
        case "matrix":
            return matrix(row.args if row.op is Op.BRACKETS else [row] for row in args)
        case "vector" | "set":
            return Node(Op.BRACKETS, args, "{}" if name == "set" else "()")
    return call(name, *args)


def matrix(rows: Iterable[Sequence[Node]]) -> Node:
    return Node(Op.MATRIX, tuple(Node(Op.BRACKETS, tuple(row), "()") for row in rows))
