"""A statement as the things that it claims: x = ±2 has two parts, and 1 < x < y has two."""

from dataclasses import dataclass, replace

from grading.checkers.expression.reading.statements import Statement
from grading.checkers.expression.tree import Node, Op, each_sign, symbol

_LABEL = "(in words)"


@dataclass(frozen=True)
class Part:
    value: Node
    """What it gives: the side of an equation that is not its name, or else the last side."""
    name: str = ""
    """What stands alone on one side: x, f(x), dy/dx."""
    relation: Node | None = None
    """The equation or inequality that it comes from."""
    unit: str = ""
    earlier: Node | None = None
    """The side before the value, in a chain such as x = 2√3 = 3.46."""

    @property
    def is_value(self) -> bool:
        """Whether it is a value, with a name or without, and not just a relation."""
        return bool(self.name) or self.relation is None

    @property
    def is_constant(self) -> bool:
        return self.is_value and not self.value.variables

    @property
    def is_inequality(self) -> bool:
        return self.relation is not None and not self.relation.is_equation

    @property
    def is_variable(self) -> bool:
        """Whether its name is a letter that equations can be rearranged for."""
        return bool(self.name) and not set(self.name) & set("(/' ")

    @property
    def tree(self) -> Node:
        return self.relation or self.value


def parts_of(*statements: Statement) -> list[Part]:
    return [
        replace(_labelled(part) if statement.is_labelled else part, unit=statement.unit)
        for statement in statements
        if statement.tree
        for tree in each_sign(statement.tree)
        for part in _parts(tree)
    ]


def named(name: str, value: Node) -> Part:
    return Part(value, name, Node(Op.RELATION, (symbol(name), value), "="))


def is_point(node: Node) -> bool:
    return node.op is Op.BRACKETS and node.name == "()"


def is_set(node: Node) -> bool:
    return node.op is Op.BRACKETS and node.name == "{}"


def is_combination_of_sets(node: Node) -> bool:
    """Whether it is like A ∪ B or (A ∩ B)'."""
    return node.op is Op.LOGIC and all(
        each.op is Op.LOGIC or (each.op is Op.SYMBOL and each.name.isupper())
        for each in node.walk()
    )


def _parts(tree: Node) -> list[Part]:
    if (is_set(tree) and tree.args) or (is_point(tree) and all(a.is_equation for a in tree.args)):
        return [part for item in tree.args for part in _member(item)]
    if _is_list(tree):
        return [part for item in tree.args for part in _parts(item)]
    if tree.op is Op.PRODUCT and tree.args[-2].name.isupper() and is_point(tree.args[-1]):
        return [named(tree.args[-2].name, tree.args[-1])]  # A(1, 2), or X ~ B(10, 0.3)
    if tree.op is not Op.RELATION:
        return [Part(tree)]
    first, last = tree.args[0], tree.args[-1]
    if tree.name == "∈" and not (is_set(last) or last.is_scalar):
        return [Part(last, relation=tree)]
    if tree.name != "∈" and not tree.is_equation:
        pairs = zip(tree.args, tree.args[1:], tree.name, strict=False)
        return [Part(b, relation=Node(Op.RELATION, (a, b), sign)) for a, b, sign in pairs]
    if is_point(first) and first.variables and all(a.op is Op.SYMBOL for a in first.args):
        return _parts(last)
    for side, value in ((first, last), (last, tree.args[-2])):
        if name := _name(side, value):
            values = value.args if is_set(value) and value.args else (value,)
            earlier = tree.args[-2] if value is last and len(tree.args) > 2 else None
            return [Part(v, name, Node(Op.RELATION, (side, v), "="), "", earlier) for v in values]
    return [Part(last, relation=tree, earlier=tree.args[-2])]


def _labelled(part: Part) -> Part:
    return part if part.relation else named(_LABEL, part.value)


def _is_list(tree: Node) -> bool:
    """Whether it is only several answers run together, such as (1, 2)(3, 4)."""
    if tree.op is Op.PRODUCT:
        return all(map(is_point, tree.args))
    return tree.op is Op.LOGIC and all(
        arg.is_equation
        or _is_list(arg)
        or (tree.name == "or" and not is_point(arg) and not arg.variables)
        for arg in tree.args
    )


def _member(item: Node) -> list[Part]:
    return [Part(item)] if is_set(item) else _parts(item)


def _name(side: Node, value: Node) -> str:
    if side.op is Op.SYMBOL and side.name not in ("π", "∞", *value.symbols):
        is_constant = not side.variables and not value.variables and value.literal is None
        return "" if is_constant else side.name
    if side.name in ("f", "af") and side.op is Op.CALL and not value.has(side.name):
        return "f(x)"
    is_length = side.op is Op.PRODUCT and all(arg.name.isupper() for arg in side.args)
    return " ".join(sorted(side.symbols)) if is_length and not value.variables else ""
