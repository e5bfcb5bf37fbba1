"""Marks an answer against a key, and turns a table of cases into test parameters."""

import pytest

from grading.checkers import expression
from grading.checkers.finding import Task
from grading.key.key import KeyPoint, Kind
from grading.result import Status

_RESULTS = {"+": "right", "-": "wrong", "+?": "right, in doubt", "-?": "wrong, in doubt"}


def point(text, **fields):
    return KeyPoint(id=text, text=text, kind=Kind.EXPRESSION, **fields)


def task(question, key, *, weight=1, **fields):
    form = expression.demands(question, key)
    return Task(question, (point(key, weight=weight),), form, **fields)


def finding(question, key, answer, **fields):
    [found] = expression.check(task(question, key, **fields), answer)
    assert found.evidence or found.status is Status.MISSED
    assert all(0 <= start < end <= len(answer) for start, end in found.evidence)
    return found


def result(question, key, answer):
    found = finding(question, key, answer)
    return ("right" if found.earned == 1 else "wrong") + (", in doubt" if found.is_unsure else "")


def cases(table):
    """A block is a question, a key, then lines of answers: + right, - wrong, ? in doubt.

    Answers on one line are parted by ¦, and ⏎ is a line break within one."""
    found = []
    for block in table.strip().split("\n\n"):
        question, key, *lines = (line.strip() for line in block.splitlines())
        for line in lines:
            mark, answers = line.split(" ", 1)
            found += [
                pytest.param(question, key, answer.strip().replace("⏎", "\n"), _RESULTS[mark])
                for answer in answers.split("¦")
            ]
    return pytest.mark.parametrize(("question", "key", "answer", "expected"), found)
