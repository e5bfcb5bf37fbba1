"""Fits a model's head on questions that its network never saw, and reports how it does on them.

python -m training.calibrate MODEL DATASETS WORK
"""

import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import typer

from grading.checkers.assessing import assess
from grading.checkers.prose.budget import Read
from grading.checkers.prose.head import Head
from grading.checkers.prose.model.models import ENGLISH, MODELS, Model
from grading.checkers.prose.passages import LONGEST_PASSAGE
from grading.checkers.prose.prepared import prepare_question
from grading.checkers.prose.scorer import ClaimScorer
from grading.question import Detail
from grading.total import add_up
from training.corpus import OTHER_LANGUAGES, Marked, held_out_rows
from training.heads import Sample, collect, fit
from training.readings import remembered
from training.reports import Result, report

FOLDS = 5


def main(model: str, datasets: Path, work: Path) -> None:
    chosen = MODELS[model]
    rows = [
        row
        for row in held_out_rows(datasets)
        if (row.source not in OTHER_LANGUAGES) == (chosen is ENGLISH)
        and prepare_question(row.question).model is chosen
        and max(map(len, [row.answer, *row.question.answers])) <= LONGEST_PASSAGE
    ]
    with remembered(work / f"readings-{model}") as read:
        samples = list(collect(rows, read))
        head = fit(chosen, samples)
        Head.file(chosen).write_text(json.dumps(asdict(head), indent=1) + "\n", "utf-8")
        report(list(cross_validate(chosen, rows, samples, read)))


def cross_validate(
    model: Model, rows: Sequence[Marked], samples: Sequence[Sample], read: Read
) -> Iterator[Result]:
    """Grades each answer with a head that was fitted without its question."""

    def fold_of(row: Marked) -> int:
        return zlib.adler32(row.question.id.encode()) % FOLDS

    for fold in range(FOLDS):
        head = fit(model, [sample for sample in samples if fold_of(sample.row) != fold])
        scorer = ClaimScorer(read, dict.fromkeys(MODELS.values(), head))
        for row in rows:
            for detail in _details(row) if fold_of(row) == fold else ():
                grade = add_up(assess(scorer, row.question, row.answer, detail), "")
                yield Result(row, detail, grade)


def _details(row: Marked) -> tuple[Detail, ...]:
    """The standards by which the row's label says what is due."""
    return (
        ("all",)
        if row.points or row.outcome == "incomplete" or row.question.marks != 1
        else ("all", "main")
    )


if __name__ == "__main__":
    typer.run(main)
