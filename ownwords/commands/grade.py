"""`ownwords grade`: mark a file of answers."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from grading import Grade, Status
from grading.batches import batches_for
from grading.files import Answer, csv_text, pair_with_questions, read_answers, read_bank
from grading.files.marked import read_marked
from grading.methods import DEFAULT_METHOD
from ownwords.commands.batch import (
    BankFile,
    Jobs,
    MarkedFile,
    Method,
    grade_all,
    warn_about,
    warn_if_unused,
)
from ownwords.commands.terminal import print_columns, print_in_utf8, warn

_Results = Sequence[tuple[Answer, Grade]]
_EXCERPT = 48


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"


def grade(
    bank: BankFile,
    answers: Annotated[Path, typer.Argument(help="A sheet of answers, or a form's export.")],
    method: Method = DEFAULT_METHOD,
    marked: MarkedFile = None,
    output: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
    jobs: Jobs = None,
) -> None:
    """Grade a file of answers, and print the marks."""
    questions = read_bank(bank, warn)
    pairs = pair_with_questions(read_answers(answers, questions, warn), questions)
    known = read_marked(marked, questions) if marked else {}
    warn_about(question for question, _ in pairs)
    warn_if_unused(method, known)
    grades = grade_all(method, batches_for([(q, answer.text) for q, answer in pairs], known), jobs)
    results = list(zip((answer for _, answer in pairs), grades, strict=True))
    print_in_utf8()
    {Format.TABLE: _table, Format.CSV: _csv, Format.JSONL: _jsonl}[output](results)


def _summary(answer: Answer, grade: Grade) -> dict[str, Any]:
    return {
        "answer_id": answer.id,
        "question_id": answer.question_id,
        "student": answer.student,
        "score": grade.score,
        "marks": _number(grade.marks),
        "max_marks": _number(grade.max_marks),
        "verdict": grade.verdict,
        "confidence": grade.confidence,
        "provisional": grade.provisional,
    }


def _number(marks: float) -> float:
    return int(marks) if marks == int(marks) else marks


def _jsonl(results: _Results) -> None:
    for answer, grade in results:
        summary = _summary(answer, grade)
        rest = {name: value for name, value in asdict(grade).items() if name not in summary}
        print(json.dumps(summary | rest))


def _csv(results: _Results) -> None:
    rows = [
        _summary(answer, grade)
        | {"answer": answer.text}
        | {s.value: "; ".join(p.text for p in grade.points if p.status is s) for s in Status}
        | {"wrong": "; ".join(idea.text for idea in grade.wrong)}
        | {"note": grade.note, "signature": grade.signature}
        for answer, grade in results
    ]
    sys.stdout.buffer.write(csv_text([[*rows[0]], *([*row.values()] for row in rows)]).encode())


def _table(results: _Results) -> None:
    named = any(answer.student for answer, _ in results)
    header = ["Id", "Question", *["Student"] * named, "Marks", "Score", "Verdict", "Answer"]
    rows = (
        [
            answer.id,
            answer.question_id,
            *[answer.student or ""] * named,
            f"{grade.marks:g}/{grade.max_marks:g}",
            f"{grade.score:.2f}",
            f"{grade.verdict}{'?' * grade.provisional}",
            answer.text if len(answer.text) <= _EXCERPT else f"{answer.text[: _EXCERPT - 1]}…",
        ]
        for answer, grade in results
    )
    print_columns([header, *rows])
