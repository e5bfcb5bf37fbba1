"""A model's small calibrated head: linear models over the signals, from `training.calibrate`."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple, Self

import numpy as np

from grading.checkers.prose.model.models import MODELS, Model
from grading.checkers.prose.signals import Signals

Linear = dict[str, float]
"""A weight for each signal, and a "bias"."""
Standard = Literal["all", "main", "point"]
"""What makes an answer correct: every detail of a model answer, its main idea, or one point."""


class Chances(NamedTuple):
    correct: float = 0.0
    partial: float = 0.0
    wrong: float = 0.0
    contradictory: float = 0.0


@dataclass(frozen=True)
class Head:
    outcomes: dict[Standard, dict[str, Linear]]
    """For each standard and outcome. A point is never "partial"."""
    share: Linear
    """The share of the marks that a teacher gives."""

    @staticmethod
    def file(model: Model) -> Path:
        return Path(__file__).with_name("heads") / f"{model.name}.json"

    @classmethod
    def of_each_model(cls) -> dict[Model, Self]:
        return {each: cls(**json.loads(cls.file(each).read_bytes())) for each in MODELS.values()}

    def chances(self, signals: Signals, standard: Standard) -> Chances:
        models = self.outcomes[standard]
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
