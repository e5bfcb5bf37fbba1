"""Checks algebra: expressions, equations, inequalities, intervals and sets of solutions.

Text is read by this package's own parser, and is never evaluated as code. SymPy is loaded
by `check`, so reading a key stays cheap."""

import re

from grading.checkers.expression.demands import demands
from grading.checkers.expression.hinting import hints
from grading.checkers.expression.reading.vocabulary import CHARACTERS
from grading.checkers.expression.recognising import can_read, is_asked_for, recognises
from grading.checkers.expression.setting import maths_in
from grading.checkers.expression.target import targets
from grading.checkers.expression.tree import Node, Op
from grading.checkers.finding import Finding, Task

__all__ = [
    "as_number",
    "can_read",
    "check",
    "demands",
    "hints",
    "is_asked_for",
    "normal_form",
    "recognises",
]

_PLAIN_NUMBER = re.compile(r"-?[\d.]+(?:/\d+)?")
_LONGEST_VALUE = 200
_IDLE_SPACE = re.compile(r"(?<=[\w)]) ?([-+=<>≤≥]) (?=[\w(])|(?<=[\w)]) ([=<>≤≥])(?=[\w(])")


def check(task: Task, answer: str) -> list[Finding]:
    from grading.checkers.expression import checking

    return checking.check(task, answer)


def as_number(task: Task, answer: str) -> Finding | None:
    """For a key that is a plain number: the finding, if the answer is algebra that equals it.

    Where the question holds maths of its own, such an answer has only restated it."""
    [point] = task.points
    if not _PLAIN_NUMBER.fullmatch(point.text) or maths_in(task.question):
        return None
    read = targets(answer) if len(answer) <= _LONGEST_VALUE else ()
    if not (read and all(map(_is_algebra, read[0].trees))):
        return None
    [finding] = check(task, answer)
    return finding if finding.earned == 1 and not finding.is_unsure else None


def _is_algebra(tree: Node) -> bool:
    return tree.is_scalar and bool(tree.args) and tree.holds(Op.SYMBOL, Op.CALL)


def normal_form(task: Task, answer: str) -> str:
    """The answer with plain signs, and without the spaces that cannot change how it is read."""
    lines = (" ".join(line.split()) for line in answer.translate(CHARACTERS).splitlines())
    text = "\n".join(filter(None, lines))
    return _IDLE_SPACE.sub(lambda match: match[1] or match[2], text)
