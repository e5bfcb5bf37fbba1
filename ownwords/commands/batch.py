"""What the commands that grade a file of answers have in common."""

import io
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer
from rich.cells import cell_len
from rich.console import Console
from rich.progress import track

from grading import Grade, Question, load_grader, prepare_grader
from grading.authoring import warnings_for
from grading.files import Answer
from grading.methods import METHODS

BankFile = Annotated[Path, typer.Argument(help="The questions, in YAML or CSV.")]
Method = Annotated[str, typer.Option(metavar="NAME", help=f"One of: {', '.join(METHODS)}.")]


def grade_all(pairs: Sequence[tuple[Question, Answer]], method: str) -> list[Grade]:
    """Warnings and progress go to standard error."""
    for question in dict.fromkeys(question for question, _ in pairs):
        for warning in warnings_for(question):
            print(f"Warning: question {question.id!r}: {warning}", file=sys.stderr)
    prepare_grader(method)
    grader = load_grader(method)
    console = Console(stderr=True)
    progress = track(
        pairs, "Grading", console=console, transient=True, disable=not console.is_terminal
    )
    grades = [grader.grade(question, answer.text) for question, answer in progress]
    print(f"Graded {len(grades):,} with {grader.signature}", file=sys.stderr)
    return grades


def print_in_utf8() -> None:
    """Students type more than a locale's code page can hold."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def print_columns(rows: Iterable[Sequence[str]]) -> None:
    """Aligned plain text. Rich's tables take seconds over a few thousand rows."""
    # Control characters in a student's text would drive the terminal.
    cleaned = [[re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cleaned, strict=True)]
    for row in cleaned:
        cells = zip(row, widths, strict=True)
        print("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in cells).rstrip())
