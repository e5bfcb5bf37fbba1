"""Fits how far the grader follows marked answers, on questions that the network never saw."""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import typer
from sklearn.linear_model import LogisticRegression

from grading import MarkedAnswer, Question, Status
from grading.checkers.prose.head import Head
from grading.checkers.prose.scorer import ClaimScorer
from grading.checkers.prose.signals import Signals
from grading.grader import DefaultGrader
from grading.learning.adapting import WEIGHTS, can_move
from grading.learning.decisions import OVERALL, decision_signals, outcomes
from grading.learning.precedents import Precedents
from grading.total import Assessment, Expectation
from training.corpus import Marked, held_out_rows
from training.readings import remembered

SOURCES = ("scientsbank", "beetle", "saf")
SIZES = (1, 2, 5, 10, 20, 30, 60, 100)
DRAWS = 6
TRIED = 12
# One instructor in this many is far stricter or kinder than the grader.
UNLIKE_ONE_IN = 8
_UNLIKE_ODDS = 12

Decision = tuple[str, Signals, float]
"""Which overall decision it is, its signals, and the teacher's outcome from 0 to 1."""


def main(datasets: Path, work: Path) -> None:
    by_question: dict[Question, list[Marked]] = defaultdict(list)
    for row in held_out_rows(datasets):
        if row.source in SOURCES:
            by_question[row.question].append(row)
    rng, decisions = random.Random(0), []
    with remembered(work / "readings-english") as read:
        grader = DefaultGrader(detail="all")
        grader.scorer = ClaimScorer(read, Head.of_each_model())
        for question, rows in by_question.items():
            found = {row.answer: grader.assess(question, row.answer) for row in rows}
            decisions += draw(question, rows, found, rng)
    weights = {name: fit([each for each in decisions if each[0] == name]) for name in OVERALL}
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")
    print(weights)


def draw(
    question: Question, rows: Sequence[Marked], found: dict[str, Assessment], rng: random.Random
) -> Iterator[Decision]:
    """Marks some of a question's answers at random, and tries the others."""
    for size in [size for size in SIZES if size < len(rows)] * DRAWS:
        answers = [MarkedAnswer(row.answer, row.share * question.marks) for row in rows]
        rng.shuffle(answers)
        precedents, assess = Precedents(question, answers[:size]), _biased(found, rng)
        for answer in answers[size : size + TRIED]:
            assessed = assess(answer.text)
            if can_move(assessed) and not precedents.same_as(answer.text):
                likeness = precedents.likeness(answer.text)
                signals = decision_signals(assessed, precedents, likeness, assess)
                (known,) = outcomes([answer], assessed.scheme, question.marks)
                yield from zip(OVERALL, signals, known, strict=False)


def _biased(found: dict[str, Assessment], rng: random.Random) -> Callable[[str], Assessment]:
    if rng.randrange(UNLIKE_ONE_IN):
        return found.__getitem__
    factor = rng.choice([_UNLIKE_ODDS, 1 / _UNLIKE_ODDS])

    def shifted(chance: float) -> float:
        return factor * chance / (factor * chance + 1 - chance)

    def assess(text: str) -> Assessment:
        fair = found[text]
        correct, score = shifted(fair.chance_of_all), (fair.score + shifted(fair.score)) / 2
        share = 1 if correct >= 0.5 else 0.5 * (score >= 0.35)
        findings = (replace(each, status=Status.MATCHED, share=share) for each in fair.findings)
        return replace(fair, findings=tuple(findings), expected=Expectation(correct, score))

    return assess


def fit(decisions: Sequence[Decision]) -> dict[str, float]:
    """Fits the signals' weights, with no bias, so that marks which say nothing change nothing."""
    _, signals, known = zip(*decisions, strict=True)
    table = [list(each.values()) for each in signals]
    # An outcome between 0 and 1 counts as partly a yes and partly a no.
    weights = [*known, *(1 - outcome for outcome in known)]
    model = LogisticRegression(fit_intercept=False, max_iter=500)
    model.fit(table * 2, [1] * len(table) + [0] * len(table), weights)
    fitted = dict(zip(signals[0], model.coef_[0].round(3).tolist(), strict=True))
    # So few questions are long that a fit can turn the grader's own view against itself.
    return fitted | {"odds_if_long": max(fitted["odds_if_long"], -fitted["odds"])}


if __name__ == "__main__":
    typer.run(main)
