"""How much kinder or stricter than the grader a question's teacher is."""

import numpy as np

from grading.learning.resemblance import Table

_SHIFTS = np.linspace(-5, 5, 41)
_USUAL_SHIFT = 1.5
# Any one mark may be careless, or on an answer that the grader simply misread.
_SLIP = 0.05


def chance_from(odds: Table | float) -> Table:
    return np.asarray(1 / (1 + np.exp(-odds)))


def kindness(odds: Table, outcomes: Table) -> Table:
    """For each column, what to add to the grader's log odds to fit the teacher's outcomes."""
    chances = _SLIP + (1 - 2 * _SLIP) * chance_from(odds + _SHIFTS[:, None, None])
    fit = (outcomes * np.log(chances) + (1 - outcomes) * np.log(1 - chances)).sum(1)
    belief = np.exp(fit - fit.max(0) - (_SHIFTS[:, None] / _USUAL_SHIFT) ** 2 / 2)
    return np.asarray(_SHIFTS @ belief / belief.sum(0))
