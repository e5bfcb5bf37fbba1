"""What the commands that grade a file of answers have in common."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from grading import Grade, InputError, Question, prepare_grader
from grading.authoring import warnings_for
from grading.batches import Batch, grade_batches
from grading.files.marked import MarkedByQuestion
from grading.methods import METHODS, ignores_marked, needs_marked
from ownwords.commands.terminal import warn

BankFile = Annotated[Path, typer.Argument(help="The questions, in any format that convert reads.")]
METHOD_HELP = f"One of: {', '.join(METHODS)}. Options follow a colon, as in bayes:stem=off."
Method = Annotated[str, typer.Option(metavar="NAME", help=METHOD_HELP)]
MarkedFile = Annotated[
    Path | None,
    typer.Option(metavar="ANSWERS", help="A CSV file of answers with marks, to learn from."),
]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Processes to use. By default, one for each core."),
]


def grade_all(method: str, batches: Sequence[Batch], jobs: int | None) -> list[Grade]:
    """Grade every batch, showing progress on standard error."""
    _check_marked(method, batches)
    # Before the bar, since a first use may show a download's own.
    prepare_grader(method)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Grading", total=sum(len(batch.answers) for batch in batches))
        grades = grade_batches(method, batches, jobs, lambda: bar.advance(task))
    for signature, count in Counter(grade.signature for grade in grades).items():
        print(f"Graded {count:,} with {signature}", file=sys.stderr)
    return grades


def _check_marked(method: str, batches: Sequence[Batch]) -> None:
    untaught = [batch.question.id for batch in batches if not batch.marked]
    if not (untaught and needs_marked(method)):
        return
    if len(untaught) == len(batches):
        raise InputError(
            f"method {method!r} learns from marked answers, and has none for these questions: "
            "name a file of them with --marked"
        )
    for question_id in untaught:
        warn(f"question {question_id!r} has no marked answers, so similarity grades it")


def warn_about(questions: Iterable[Question]) -> None:
    for question in dict.fromkeys(questions):
        for warning in warnings_for(question):
            warn(f"question {question.id!r}: {warning}")


def warn_if_unused(method: str, marked: MarkedByQuestion) -> None:
    if marked and ignores_marked(method):
        warn(f"method {method!r} does not learn, so --marked changes nothing")
