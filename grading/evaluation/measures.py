"""Measures of agreement. One that the data leaves undefined is NaN."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Column = NDArray[Any]
Measure = Callable[..., float]

RESAMPLES = 1000
SUREST_SHARE = 0.7
_NOISE = 1e-9
_CALIBRATION_BINS = 10


def mean(values: Column) -> float:
    return float(values.mean())


def varies(values: Column) -> bool:
    return bool(np.ptp(values) > _NOISE)


def pearson(first: Column, second: Column) -> float:
    if not (varies(first) and varies(second)):
        return math.nan
    first, second = first - first.mean(), second - second.mean()
    return mean(first * second) / math.sqrt(mean(first**2) * mean(second**2))


def spearman(first: Column, second: Column) -> float:
    return pearson(_ranks(first), _ranks(second))


def rmse(first: Column, second: Column) -> float:
    return math.sqrt(mean((first - second) ** 2))


def quadratic_kappa(first: Column, second: Column) -> float:
    """Cohen's kappa, weighted by the squared distance between the marks themselves."""
    by_chance = float(first.var() + second.var() + (first.mean() - second.mean()) ** 2)
    return 1 - mean((first - second) ** 2) / by_chance if by_chance > _NOISE**2 else math.nan


def agreement(first: Column, second: Column) -> float:
    return mean(np.abs(first.astype(float) - second) < 1e-6)


def macro_f1(first: Column, second: Column) -> float:
    """The mean F1 over the classes that either side uses."""
    pairs = ((first == name, second == name) for name in np.union1d(first, second))
    return mean(np.array([2 * (a & b).sum() / (a.sum() + b.sum()) for a, b in pairs]))


def majority(values: Column) -> Column:
    """What a grader that always gave the commonest value would say."""
    kinds, counts = np.unique(values, return_counts=True)
    return np.full_like(values, kinds[counts.argmax()])


def surest_agreement(confidence: Column, agreed: Column) -> float:
    """The agreement among the answers that the grader is surest of.

    Answers tied at the cut share its last places, so the order of the file cannot matter.
    """
    count = math.ceil(round(SUREST_SHARE * len(agreed), 6))
    cut = np.sort(confidence)[-count]
    above = confidence > cut
    tied = (count - above.sum()) * mean(agreed[confidence == cut])
    return float((agreed[above].sum() + tied) / count)


def calibration_error(confidence: Column, agreed: Column) -> float:
    """The mean gap between confidence and agreement, over equal bands of confidence."""
    bands = np.minimum((confidence * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bands, confidence - agreed)).sum() / len(agreed))


def bootstrap(measure: Measure, *columns: Column) -> tuple[float, float] | None:
    """A seeded 95% percentile interval, where there is enough to resample."""
    if (size := len(columns[0])) < 5:
        return None
    random = np.random.default_rng(0)
    samples = (random.integers(size, size=size) for _ in range(RESAMPLES))
    values = np.array([measure(*(column[rows] for column in columns)) for rows in samples])
    if np.isnan(values).mean() > 0.5:
        return None
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return float(low), float(high)


def _ranks(values: Column) -> Column:
    _, kinds, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks: Column = (np.cumsum(counts) - (counts - 1) / 2)[kinds]
    return ranks
