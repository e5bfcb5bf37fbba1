"""How alike the order of the paired words is in two sentences, from 0 to 1."""

import math
import statistics
from collections.abc import Callable, Sequence
from typing import Literal

from rapidfuzz.distance import LCSseq, Levenshtein

OrderMeasure = Callable[[Sequence[int], Sequence[int]], float]
"""Takes the places of one or more words, counted from 1, and the places of their partners."""


def cosine(places: Sequence[int], partners: Sequence[int]) -> float:
    product = sum(place * partner for place, partner in zip(places, partners, strict=True))
    return min(1.0, product / (math.hypot(*places) * math.hypot(*partners)))


def pearson(places: Sequence[int], partners: Sequence[int]) -> float:
    """Pearson's correlation.

    A single pair scores 1. A reversal, or one partner for all, scores 0.
    """
    if len(set(partners)) == 1:
        return float(len(places) == 1)
    return min(1.0, max(0.0, statistics.correlation(places, partners)))


def increasing(places: Sequence[int], partners: Sequence[int]) -> float:
    """The share of the partners that lie in their longest increasing subsequence."""
    return float(LCSseq.similarity(partners, sorted(set(partners))) / len(partners))


def edit(places: Sequence[int], partners: Sequence[int]) -> float:
    """1, less the edits for each partner that it takes to put them in order."""
    return float(Levenshtein.normalized_similarity(partners, sorted(partners)))


OrderMeasureName = Literal["cosine", "pearson", "increasing", "edit"]
ORDER_MEASURES: dict[OrderMeasureName, OrderMeasure] = {
    "cosine": cosine,
    "pearson": pearson,
    "increasing": increasing,
    "edit": edit,
}
