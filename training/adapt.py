"""Fits how far the grader follows marked answers, on questions that the network never saw."""

import json
import random
import shelve
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression

from grading import MarkedAnswer, Question
from grading.checkers.prose.assessment import Assessment
from grading.checkers.prose.head import Head
from grading.checkers.prose.judge import Judge
from grading.checkers.prose.model.store import model_version
from grading.checkers.prose.prepared import Brief, brief_for
from grading.checkers.prose.signals import Signals
from grading.grader import DefaultGrader
from grading.learning.adapting import WEIGHTS
from grading.learning.ladder import ladder_for, rung_signals
from grading.learning.precedents import Precedents
from training.calibrate import remembering
from training.corpus import PUBLIC_SETS, Marked, held_out_rows

SIZES = (1, 2, 5, 10, 20, 30, 60, 100)
DRAWS = 6
TRIED = 12
# One instructor in this many is far stricter or kinder than the grader.
UNLIKE_ONE_IN = 8
_UNLIKE_ODDS = 12

Decision = tuple[str, Signals, float, float]
"""Whether the rung is "full" or "part", its signals, whether it was reached, and its weight."""


def main(datasets: Path, work: Path) -> None:
    by_question: dict[Question, list[Marked]] = defaultdict(list)
    for row in held_out_rows(datasets):
        if row.source in PUBLIC_SETS:
            by_question[row.question].append(row)
    rng, decisions = random.Random(0), []
    with shelve.open(work / f"readings-{model_version()}") as saved:
        grader = DefaultGrader()
        grader.judge = Judge(remembering(saved), Head.load())
        for question, rows in by_question.items():
            brief = brief_for(question)
            found = {row.answer: grader.assess(brief, brief.prepare(row.answer)) for row in rows}
            decisions += draw(brief, rows, found, rng)
    weights = {kind: fit([d for d in decisions if d[0] == kind]) for kind in ("full", "part")}
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")
    print(weights)


def draw(
    brief: Brief, rows: Sequence[Marked], found: dict[str, Assessment], rng: random.Random
) -> Iterator[Decision]:
    """Marks some of a question's answers at random, and tries the others."""
    question = brief.question
    for size in [size for size in SIZES if size < len(rows)] * DRAWS:
        answers = [MarkedAnswer(row.answer, row.share * question.marks) for row in rows]
        rng.shuffle(answers)
        precedents, assess = Precedents(brief, answers[:size]), _biased(question, found, rng)
        for answer in answers[size : size + TRIED]:
            likeness, assessed = precedents.likeness(answer.text), assess(answer.text)
            is_read = any(finding.reading for finding in assessed.findings)
            if is_read and precedents.repeated(answer.text, likeness) is None:
                ladder = ladder_for(question, assessed, precedents)
                signals = rung_signals(ladder, assessed, precedents, likeness, assess)
                *parts, full = zip(
                    signals, ladder.reached(np.array([answer.marks]))[0], strict=True
                )
                yield ("full", *full, 1.0)
                yield from (("part", *part, 1 / len(parts)) for part in parts)


def _biased(
    question: Question, found: dict[str, Assessment], rng: random.Random
) -> Callable[[str], Assessment]:
    if rng.randrange(UNLIKE_ONE_IN):
        return found.__getitem__
    factor = rng.choice([_UNLIKE_ODDS, 1 / _UNLIKE_ODDS])

    def shifted(chance: float) -> float:
        return factor * chance / (factor * chance + 1 - chance)

    def assess(text: str) -> Assessment:
        fair = found[text]
        correct, score = shifted(fair.chance_correct), (fair.score + shifted(fair.score)) / 2
        marks = question.marks * (1 if correct >= 0.5 else 0.5 * (score >= 0.35))
        return replace(fair, marks=marks, score=score, chance_correct=correct)

    return assess


def fit(decisions: Sequence[Decision]) -> dict[str, float]:
    """With no bias, so that marked answers which say nothing change nothing."""
    _, signals, reached, weights = zip(*decisions, strict=True)
    model = LogisticRegression(fit_intercept=False, max_iter=500)
    model.fit([list(each.values()) for each in signals], reached, weights)
    return dict(zip(signals[0], model.coef_[0].round(3).tolist(), strict=True))


if __name__ == "__main__":
    typer.run(main)
