"""How alike the order of the paired words is in two sentences, from 0 to 1."""

import math
import statistics
from collections.abc import Callable, Sequence

OrderMeasure = Callable[[Sequence[int], Sequence[int]], float]
"""Takes the places of one or more words, counted from 1, and the places of their partners."""


def cosine(places: Sequence[int], partners: Sequence[int]) -> float:
    product = sum(place * partner for place, partner in zip(places, partners, strict=True))
    return min(1.0, product / (math.hypot(*places) * math.hypot(*partners)))


def pearson(places: Sequence[int], partners: Sequence[int]) -> float:
    """A single pair is in order. A reversed order, or one partner for all, scores 0."""
    if len(set(partners)) == 1:
        return float(len(places) == 1)
    return min(1.0, max(0.0, statistics.correlation(places, partners)))
