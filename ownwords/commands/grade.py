"""`ownwords grade`: mark a file of answers."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from grading import Grade, InputError, Status
from grading.batches import batches_for
from grading.files import Answer, Cell, csv_text, pair_with_questions, read_answers, write_sheet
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
from ownwords.commands.notices import load_and_report
from ownwords.commands.terminal import print_columns, print_in_utf8, warn

_Results = Sequence[tuple[Answer, Grade]]
_EXCERPT = 48


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    XLSX = "xlsx"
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
    if output is Format.XLSX and sys.stdout.isatty():
        raise InputError("a workbook cannot be shown here: end the command with > marks.xlsx")
    questions = load_and_report(bank).questions
    pairs = pair_with_questions(read_answers(answers, questions, warn), questions)
    known = read_marked(marked, questions) if marked else {}
    warn_about(question for question, _ in pairs)
    warn_if_unused(method, known)
    grades = grade_all(method, batches_for([(q, answer.text) for q, answer in pairs], known), jobs)
    results = list(zip((answer for _, answer in pairs), grades, strict=True))
    print_in_utf8()
    printers = {Format.TABLE: _table, Format.CSV: _csv, Format.XLSX: _xlsx, Format.JSONL: _jsonl}
    printers[output](results)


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
    sys.stdout.buffer.write(csv_text(_sheet(results)).encode())


def _xlsx(results: _Results) -> None:
    sys.stdout.buffer.write(write_sheet("marks.xlsx", _sheet(results)))


def _sheet(results: _Results) -> list[list[Cell]]:
    rows = [
        _summary(answer, grade)
        | {"answer": answer.text}
        | {s.value: "; ".join(p.text for p in grade.points if p.status is s) for s in Status}
        | {"wrong": "; ".join(idea.text for idea in (*grade.wrong, *grade.replies))}
        | {"note": grade.note, "signature": grade.signature, "reasons": _reasons(grade)}
        for answer, grade in results
    ]
    return [[*rows[0]], *([*row.values()] for row in rows)]


def _reasons(grade: Grade) -> str:
    """What the student is told to put right, each thing once."""
    reasons = [point.reason for point in grade.points]
    reasons += [idea.feedback for idea in (*grade.wrong, *grade.replies)]
    return "\n".join(dict.fromkeys(filter(None, reasons)))


def _table(results: _Results) -> None:
    named = any(answer.student for answer, _ in results)
    header = ["Id", "Question", *["Student"] * named, "Marks", "Score", "Verdict", "Answer"]
    explained = any(_reasons(grade) for _, grade in results)
    header += ["Reasons"] * explained
    rows = (
        [
            answer.id,
            answer.question_id,
            *[answer.student or ""] * named,
            f"{grade.marks:g}/{grade.max_marks:g}{'?' * grade.provisional}",
            f"{grade.score:.2f}",
            "unsure" if grade.provisional else grade.verdict,
            answer.text if len(answer.text) <= _EXCERPT else f"{answer.text[: _EXCERPT - 1]}…",
            *[_reasons(grade)] * explained,
        ]
        for answer, grade in results
    )
    print_columns([header, *rows])
