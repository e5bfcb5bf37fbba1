"""How full an answer is, at a glance: its length, and how many of the key's words it has.

Answers that are as full as each other tend to get the same mark, even with no word in common.
"""

import math
from collections.abc import Sequence

import numpy as np

from grading.language.words import stem
from grading.learning.resemblance import Table, sketch
from grading.question import Question

# How far apart two answers may be, in the key's share and in log length, and still be alike.
_SPREAD = (0.25, 0.9)


class Fullness:
    def __init__(self, known: Sequence[str], question: Question) -> None:
        asked = _stems(question.question)
        parts = [(point.weight, point.wordings) for point in question.key.listed]
        parts = parts or [(question.marks, question.key.models)]
        needed = min(question.marks, sum(weight for weight, _ in parts))
        self._parts = [
            (weight / needed, [_stems(text) - asked or _stems(text) for text in wordings])
            for weight, wordings in parts
        ]
        self._known = np.array([self._place(text) for text in known])

    def among_known(self) -> Table:
        """How alike in fullness each pair of known answers is, from 0 to 1."""
        return np.array([self._near(place) for place in self._known])

    def to(self, text: str) -> Table:
        return self._near(self._place(text))

    def _near(self, place: Table) -> Table:
        return np.asarray(np.exp(-((self._known - place) ** 2).sum(1) / 2))

    def _place(self, text: str) -> Table:
        said = _stems(text)
        share = sum(
            weight * max(len(wanted & said) / len(wanted) for wanted in wordings)
            for weight, wordings in self._parts
        )
        return np.divide((share, math.log1p(len(sketch(text).terms))), _SPREAD)


def _stems(text: str) -> set[str]:
    return set(map(stem, sketch(text).terms))
