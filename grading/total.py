"""From the points that an answer made to the marks that it is shown."""

import math
from collections.abc import Sequence


def marks_for(matched: Sequence[bool], weights: Sequence[float], out_of: float) -> float:
    """A scheme's points earn their weights, up to `out_of`: that is "any N of these".

    Weights that sum to less are scaled up, so that all the points earn all the marks.
    """
    earned = math.fsum(weight for made, weight in zip(matched, weights, strict=True) if made)
    total = math.fsum(weights)
    if total < out_of and not math.isclose(total, out_of):
        return marks_for_share(earned / total, out_of)
    return out_of if earned > out_of or math.isclose(earned, out_of) else round(earned, 6)


def marks_for_share(share: float, out_of: float) -> float:
    """The nearest half mark, except that only none earns nothing and only all earns everything."""
    if share <= 0 or share >= 1:
        return out_of if share >= 1 else 0.0
    if out_of <= 0.5:
        return out_of / 2
    halves = math.floor(2 * share * out_of + 0.5)
    return min(max(halves, 1), math.ceil(2 * out_of) - 1) / 2
