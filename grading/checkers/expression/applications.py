"""Unknown functions, such as the f of f(2x). The parser reads that as a product, like 2f(x)."""

import re

from grading.checkers.expression.comparing.values import is_equal
from grading.checkers.expression.target import targets

_IN_A_KEY = re.compile(r"(?<![A-Za-z\\])([fg])\(([-+−*/^²\d. ]*x[-+−*/^²\d. ]*)\)")
_IN_AN_ANSWER = re.compile(r"([fg]) ?(?:\\left)?\(([^()\\]{1,40})(?:\\right)?\)")
_MOST_APPLICATIONS = 20


def applies_as_key(answer: str, wording: str) -> bool:
    """Whether the answer gives each of the key's functions the same argument."""
    *left, result = re.split("[=<>≤≥≠∈]", wording)
    is_label = bool(left) and result.strip()[1:] == "(x)"
    given = _IN_AN_ANSWER.findall(answer.lower())[-_MOST_APPLICATIONS:]
    return is_label or all(
        any(name == ours and _is_same(argument, theirs) for ours, theirs in given)
        for name, argument in _IN_A_KEY.findall(result)
    )


def _is_same(first: str, second: str) -> bool:
    ours, theirs = targets(first), targets(second)
    return bool(ours and theirs) and is_equal(ours[0].parts[0].value, theirs[0].parts[0].value)
