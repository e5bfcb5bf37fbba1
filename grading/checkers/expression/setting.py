"""What a question asks of every comparison."""

from dataclasses import dataclass
from functools import lru_cache

from grading.checkers.expression.reading.statements import read
from grading.checkers.expression.reading.tokens import Context
from grading.checkers.expression.tree import Node, Op, ReadingError


@dataclass(frozen=True)
class Setting:
    question: str
    forms: frozenset[str]
    tolerance: float | None

    def gives(self, tree: Node) -> bool:
        """Whether the question itself holds this expression or relation."""
        return tree.shape in _shapes(self.question)


PLAIN = Setting("", frozenset(), None)
"""For comparing values alone."""


@lru_cache(maxsize=256)
def maths_in(question: str) -> tuple[Node, ...]:
    try:
        statements = read(question, Context()).statements
    except ReadingError:
        return ()
    return tuple(statement.tree for statement in statements if statement.tree)


@lru_cache(maxsize=256)
def _shapes(question: str) -> frozenset[Node]:
    trees = maths_in(question)
    sides = [side for tree in trees if tree.op is Op.RELATION for side in tree.args]
    # A bare number or letter in the question may well be the answer too.
    return frozenset(
        tree.shape for tree in (*trees, *sides) if tree.unsigned.args and not _is_plain(tree)
    )


def _is_plain(tree: Node) -> bool:
    return tree.unsigned.op is Op.QUOTIENT and tree.literal is not None
