"""Moves an assessment towards the instructor's marks."""

import json
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from grading.checkers.prose.assessment import Assessment
from grading.checkers.prose.head import Linear
from grading.checkers.prose.signals import Signals
from grading.learning.ladder import ladder_for, rung_signals
from grading.learning.precedents import Likeness, Precedents
from grading.question import Question

WEIGHTS = Path(__file__).with_name("weights.json")
"""For the top rung and for those below it, fitted by `training.adapt`."""

REPEATED_NOTE = "Your instructor gave this mark to the same answer."
ADAPTED_NOTE = "This follows your instructor's marks on similar answers."
_SURE = 0.99


def repeating(question: Question, found: Assessment, marks: float) -> Assessment:
    return replace(
        found,
        marks=marks,
        score=marks / question.marks,
        chance_correct=_SURE if marks == question.marks else 1 - _SURE,
        note=found.note if marks == found.marks else REPEATED_NOTE,
    )


def adapted(
    question: Question,
    found: Assessment,
    precedents: Precedents,
    likeness: Likeness,
    assess: Callable[[str], Assessment],
) -> Assessment:
    ladder = ladder_for(question, found, precedents)
    if len(ladder.rungs) == 1:
        return found
    signals = rung_signals(ladder, found, precedents, likeness, assess)
    kinds = ["full" if rung == question.marks else "part" for rung in ladder.rungs[1:]]
    chances = [_chance(_weights()[kind], each) for kind, each in zip(kinds, signals, strict=True)]
    correct = chances[-1] if kinds[-1] == "full" else found.chance_correct
    climbed = sum(chance >= 0.5 for chance in chances)
    marks = question.marks if correct >= 0.5 and kinds[-1] == "full" else ladder.rungs[climbed]
    return replace(
        found,
        marks=marks,
        score=float(ladder.rungs[0] + np.diff(ladder.rungs) @ chances) / question.marks,
        chance_correct=correct,
        note=found.note if marks == found.marks else ADAPTED_NOTE,
    )


def _chance(weights: Linear, signals: Signals) -> float:
    return 1 / (1 + math.exp(-sum(weight * signals[name] for name, weight in weights.items())))


@cache
def _weights() -> dict[str, Linear]:
    weights: dict[str, Linear] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights
