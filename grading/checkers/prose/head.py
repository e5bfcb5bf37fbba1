"""The small calibrated head: linear models over the signals, fitted by `training.calibrate`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from grading.checkers.prose.signals import Signals

HEAD = Path(__file__).with_name("head.json")

Linear = dict[str, float]
"""A weight for each signal, and a "bias"."""


class Chances(NamedTuple):
    correct: float = 0.0
    partial: float = 0.0
    wrong: float = 0.0
    contradictory: float = 0.0


@dataclass(frozen=True)
class Head:
    whole: dict[str, Linear]
    """For each outcome of an answer against a model answer."""
    point: dict[str, Linear]
    """For each outcome of an answer against one point, where there is no "partial"."""
    share: Linear
    """The share of the marks that a teacher gives."""

    @classmethod
    def load(cls) -> Self:
        return cls(**json.loads(HEAD.read_text("utf-8")))

    def chances(self, signals: Signals, *, of_point: bool) -> Chances:
        models = self.point if of_point else self.whole
        logits = np.array([_apply(model, signals) for model in models.values()])
        chances = np.exp(logits - np.logaddexp.reduce(logits))
        return Chances(**dict(zip(models, chances.tolist(), strict=True)))

    def share_of(self, signals: Signals) -> float:
        return min(1.0, max(0.0, _apply(self.share, signals)))


def _apply(model: Linear, signals: Signals) -> float:
    return (
        sum(weight * signals[name] for name, weight in model.items() if name != "bias")
        + model["bias"]
    )
