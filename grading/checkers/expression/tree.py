"""Maths as it was written. Nothing in a tree is worked out, so its form can be judged."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from itertools import islice, product

MAX_DEPTH = 40
_MOST_WAYS = 8
CONSTANTS = frozenset("πei∞")


class ReadingError(ValueError):
    """The text is not maths, or is too large to check."""


class Op(StrEnum):
    NUMBER = "number"
    """Named as typed: "2", "0.50" or "2 1/2"."""
    SYMBOL = "symbol"
    SUM = "sum"
    PRODUCT = "product"
    """Named "*" if it was written with a multiplication sign."""
    SIGNED = "signed"
    """Named "-", "±" or "∓"."""
    QUOTIENT = "quotient"
    POWER = "power"
    CALL = "call"
    """Named by its function. "root" and "log" take their degree or base second."""
    RELATION = "relation"
    """Its name has a sign for each gap between its sides: "<≤" for 1 < x ≤ 2."""
    BRACKETS = "brackets"
    """A point, interval or set, named by its brackets: "()", "[)" or "{}"."""
    MATRIX = "matrix"
    RATIO = "ratio"
    LOGIC = "logic"
    """Named "or", "and", "without" or "not"."""


@dataclass(frozen=True, order=True)
class Node:
    op: Op
    args: tuple["Node", ...] = ()
    name: str = ""
    depth: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "depth", 1 + max((arg.depth for arg in self.args), default=0))
        if self.depth > MAX_DEPTH:
            raise ReadingError("it is nested too deeply")

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def rewrite(self, change: Callable[["Node"], "Node"]) -> "Node":
        """Apply `change` to every node, from the leaves up."""
        return change(Node(self.op, tuple(arg.rewrite(change) for arg in self.args), self.name))

    def replace(self, old: "Node", new: "Node") -> "Node":
        return self.rewrite(lambda node: new if node == old else node)

    def has(self, *names: str) -> bool:
        """Whether any of these symbols, functions or signs is in it."""
        return any(node.name in names for node in self.walk())

    def holds(self, *ops: Op) -> bool:
        return any(node.op in ops for node in self.walk())

    @property
    def symbols(self) -> frozenset[str]:
        return frozenset(node.name for node in self.walk() if node.op is Op.SYMBOL)

    @property
    def variables(self) -> frozenset[str]:
        return self.symbols - CONSTANTS

    @property
    def is_scalar(self) -> bool:
        """Whether it stands for one number, as a point or an equation does not."""
        return not self.holds(Op.RELATION, Op.BRACKETS, Op.MATRIX, Op.RATIO, Op.LOGIC)

    @property
    def is_equation(self) -> bool:
        return self.op is Op.RELATION and set(self.name) == {"="}

    @property
    def unsigned(self) -> "Node":
        return self.args[0].unsigned if self.op is Op.SIGNED else self

    @property
    def terms(self) -> list["Node"]:
        """What is added or taken away, without the signs."""
        return [term.unsigned for term in self.args] if self.op is Op.SUM else [self.unsigned]

    @property
    def factors(self) -> list["Node"]:
        """What is multiplied, without the signs."""
        bare = self.unsigned
        return [f for arg in bare.args for f in arg.factors] if bare.op is Op.PRODUCT else [bare]

    @property
    def base(self) -> "Node":
        """Itself, without any power that it is raised to."""
        return self.args[0].unsigned.base if self.op is Op.POWER else self

    @property
    def literal(self) -> Fraction | None:
        """The value of a plain number or fraction, with its sign."""
        if self.op is Op.NUMBER:
            return sum(map(Fraction, self.name.split()), Fraction())
        if self.name == "-" and (value := self.args[0].literal) is not None:
            return -value
        if self.op is Op.QUOTIENT:
            top, bottom = (arg.literal for arg in self.args)
            return top / bottom if top is not None and bottom else None
        return None

    @property
    def shape(self) -> "Node":
        """The tree with its terms and factors sorted, so that their order does not count."""
        return self.rewrite(_sorted)


def _sorted(node: Node) -> Node:
    if node.op not in (Op.SUM, Op.PRODUCT) and not node.is_equation:
        return node
    return Node(node.op, tuple(sorted(node.args)), node.name)


def number(text: str | int) -> Node:
    return Node(Op.NUMBER, name=str(text))


def symbol(name: str) -> Node:
    return Node(Op.SYMBOL, name=name)


def call(name: str, *args: Node) -> Node:
    return Node(Op.CALL, args, name)


def negative(node: Node) -> Node:
    return Node(Op.SIGNED, (node,), "-")


def difference(left: Node, right: Node) -> Node:
    return Node(Op.SUM, (left, negative(right)))


def joined(op: Op, args: list[Node], name: str = "") -> Node:
    """The only argument, or a node that holds them all."""
    return args[0] if len(args) == 1 else Node(op, tuple(args), name)


def each_sign(node: Node) -> list[Node]:
    """The two trees that one with ± stands for."""
    if not node.has("±", "∓"):
        return [node]

    def taking(minus: str) -> Node:
        def settle(part: Node) -> Node:
            if part.name not in ("±", "∓"):
                return part
            return negative(part.args[0]) if part.name == minus else part.args[0]

        return node.rewrite(settle)

    return [taking("∓"), taking("±")]


def any_signs(node: Node) -> list[Node]:
    """The trees that come of settling each ± on its own."""
    choices = islice(product(*map(any_signs, node.args)), _MOST_WAYS)
    if node.name in ("±", "∓"):
        return [way for (arg,) in choices for way in (arg, negative(arg))]
    return [Node(node.op, args, node.name) for args in choices]
