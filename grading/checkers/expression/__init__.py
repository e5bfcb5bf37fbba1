"""Checks algebra: expressions, equations, inequalities, intervals and sets of solutions.

Text is read by this package's own parser, and is never evaluated as code. SymPy is loaded
by `check`, so reading a key stays cheap."""

import re

from grading.checkers.expression.demands import demands
from grading.checkers.expression.reading.vocabulary import CHARACTERS
from grading.checkers.expression.recognising import can_read, is_asked_for, recognises
from grading.checkers.finding import Finding, Task

__all__ = ["can_read", "check", "demands", "is_asked_for", "normal_form", "recognises"]

_IDLE_SPACE = re.compile(r"(?<=[\w)]) ?([-+=<>≤≥]) (?=[\w(])|(?<=[\w)]) ([=<>≤≥])(?=[\w(])")


def check(task: Task, answer: str) -> list[Finding]:
    from grading.checkers.expression import checking

    return checking.check(task, answer)


def normal_form(task: Task, answer: str) -> str:
    """The answer with plain signs, and without the spaces that cannot change how it is read."""
    lines = (" ".join(line.split()) for line in answer.translate(CHARACTERS).splitlines())
    text = "\n".join(filter(None, lines))
    return _IDLE_SPACE.sub(lambda match: match[1] or match[2], text)
