"""Questions in lettered parts, where a value counts only under its own letter."""

import re
from collections.abc import Sequence

from grading.key.key import Scheme

_SERIES = (tuple("abcdefgh"), ("i", "ii", "iii", "iv", "v"))
_LABEL = re.compile(r"(?i)(?<![^\s,;.])\(?([a-h]|i{1,3}|i?v)(?:\)|[.:](?=\s))")


def answers_by_point(question: str, scheme: Scheme, answer: str) -> dict[str, str]:
    """For each point's id, the answer with the other parts blanked out, so that offsets hold.

    Empty unless the key has one result for each part, and the answer opens with a letter."""
    count = sum(not point.is_step for point in scheme.points)
    series = next((each for each in _SERIES if len(_labels(question, each)) == count), None)
    labels = _labels(answer, series[:count]) if series and count > 1 else []
    if not series or not labels or answer[: labels[0].start()].strip():
        return {}
    ends = [*(label.start() for label in labels[1:]), len(answer)]
    parts = {
        label[1].lower(): " " * label.end() + answer[label.end() : end]
        for label, end in zip(labels, ends, strict=True)
    }
    found, place = {}, 0
    for point in scheme.points:
        found[point.id] = parts.get(series[min(place, count - 1)], "")
        place += not point.is_step
    return found


def _labels(text: str, series: Sequence[str]) -> list[re.Match[str]]:
    """The first use of each letter, other than to close a bracket as in 2(a + b)."""
    found: dict[str, re.Match[str]] = {}
    start = 0
    for label in _LABEL.finditer(text):
        letter, before = label[1].lower(), text[max(start, label.start() - 80) : label.start()]
        if letter in series and letter not in found and before.count("(") <= before.count(")"):
            found[letter], start = label, label.end()
    return list(found.values())
