"""Cross-validation within each question, as Pulman and Sukkarieh (2005) report it."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from statistics import fmean

from grading.batches import Batch, grade_batches
from grading.errors import InputError
from grading.learners.examples import highlight_worth, highlighted_parts
from grading.learning.marked import MarkedAnswer
from grading.methods import with_defaults
from grading.question import Question
from grading.result import Grade

Marked = Mapping[Question, Sequence[MarkedAnswer]]
GradeAll = Callable[[str, Sequence[Batch]], Sequence[Grade]]


@dataclass(frozen=True)
class Row:
    question_id: str
    answers: int
    baseline: float
    """The share of the answers that have the commonest mark."""
    agreement: tuple[float, ...]
    """For each method, the share of the answers on which it agrees with the person."""


@dataclass(frozen=True)
class Table:
    title: str
    rows: Sequence[Row]

    @property
    def average(self) -> Row:
        """The row of averages, in which each question counts alike."""
        columns = zip(*(row.agreement for row in self.rows), strict=True)
        answers = sum(row.answers for row in self.rows)
        baseline = fmean(row.baseline for row in self.rows)
        return Row("Average", answers, baseline, tuple(map(fmean, columns)))


@dataclass(frozen=True)
class _Experiment:
    title: str
    pass_fail: bool
    on_parts: bool

    def options(self) -> dict[str, str]:
        return {
            "target": "pass-fail" if self.pass_fail else "marks",
            "highlights": "on" if self.on_parts else "off",
        }

    def outcome(self, marks: float) -> float:
        return float(marks > 0) if self.pass_fail else marks


_EXPERIMENTS = (
    _Experiment("Whole marks", pass_fail=False, on_parts=False),
    _Experiment("Pass/fail, where any mark above 0 passes", pass_fail=True, on_parts=False),
    _Experiment("Pass/fail, on highlighted parts", pass_fail=True, on_parts=True),
)


def cross_validate(
    marked: Marked,
    methods: Sequence[str],
    folds: int,
    grade_all: GradeAll = grade_batches,
    also_known: Mapping[str, tuple[MarkedAnswer, ...]] | None = None,
) -> list[Table]:
    """Tests each method on the same folds, and gives a table for each experiment.

    A question with a single answer is left out. `also_known` holds more marked answers, by question
    id, which every fold learns from.
    """
    if not (marked := {q: answers for q, answers in marked.items() if len(answers) > 1}):
        raise InputError("cross-validation needs a question with two marked answers or more")

    @cache
    def trial(on_parts: bool) -> _Trial:
        return _trial(marked, folds, on_parts, also_known or {})

    # A method without these options gives the same marks in two experiments, so it runs once.
    @cache
    def marks_by(method: str, on_parts: bool) -> list[float]:
        return [grade.marks for grade in grade_all(method, trial(on_parts).batches)]

    tables = []
    for experiment in _EXPERIMENTS:
        if truth := trial(experiment.on_parts).truth:
            given = [
                marks_by(with_defaults(method, **experiment.options()), experiment.on_parts)
                for method in methods
            ]
            rows = [_row(experiment, question, truth[question], given) for question in truth]
            tables.append(Table(experiment.title, rows))
    return tables


def split(
    answers: Sequence[MarkedAnswer], folds: int
) -> Iterator[tuple[tuple[MarkedAnswer, ...], list[MarkedAnswer]]]:
    """Yields each fold's answers to learn from and to test on, with the marks dealt evenly."""
    places = random.Random(0).sample(range(len(answers)), len(answers))
    places.sort(key=lambda place: answers[place].marks)
    for fold in range(min(folds, len(answers))):
        held = set(places[fold::folds])
        kept = tuple(answer for place, answer in enumerate(answers) if place not in held)
        yield kept, [answers[place] for place in sorted(held)]


@dataclass(frozen=True)
class _Trial:
    batches: list[Batch]
    truth: dict[Question, dict[int, float]]
    """The person's marks, by their places in the batches."""


def _trial(
    marked: Marked, folds: int, on_parts: bool, known: Mapping[str, tuple[MarkedAnswer, ...]]
) -> _Trial:
    trial, places = _Trial([], {}), count()
    for question, answers in marked.items():
        if on_parts and not highlight_worth(answers):
            continue
        truth = trial.truth[question] = {}
        for kept, held in split(answers, folds):
            tests = highlighted_parts(held) if on_parts else ((a.text, a.marks) for a in held)
            texts = {}
            for text, marks in tests:
                place = next(places)
                texts[place], truth[place] = text, float(marks)
            trial.batches.append(Batch(question, texts, known.get(question.id, ()) + kept))
    return trial


def _row(
    experiment: _Experiment,
    question: Question,
    truth: Mapping[int, float],
    given: Sequence[Sequence[float]],
) -> Row:
    wanted = {place: experiment.outcome(marks) for place, marks in truth.items()}
    agreement = (
        fmean(math.isclose(experiment.outcome(marks[p]), wanted[p]) for p in wanted)
        for marks in given
    )
    baseline = max(Counter(wanted.values()).values()) / len(wanted)
    return Row(question.id, len(wanted), baseline, tuple(agreement))
