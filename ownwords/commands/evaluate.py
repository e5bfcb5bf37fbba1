"""`ownwords evaluate`: compare a grader with people's marks."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from grading import InputError
from grading.batches import batches_for
from grading.evaluation import Case, Evaluation, evaluate_cases, read_marking, render_report
from grading.files import pair_with_questions, read_answers, read_bank
from grading.files.marked import read_marked
from grading.methods import DEFAULT_METHOD
from ownwords.commands.batch import (
    BankFile,
    Jobs,
    MarkedFile,
    Method,
    grade_all,
    print_columns,
    warn,
    warn_about,
)


def evaluate(
    bank: BankFile,
    answers: Annotated[Path, typer.Argument(help="A CSV file with question_id, answer and marks.")],
    method: Method = DEFAULT_METHOD,
    marked: MarkedFile = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", dir_okay=False, help="Also write a page with plots."),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Measure how well a method agrees with people's marks."""
    questions = read_bank(bank, warn)
    pairs = pair_with_questions(read_answers(answers, questions, warn), questions)
    rows = [(q, answer, marking) for q, answer in pairs if (marking := read_marking(q, answer))]
    if not rows:
        raise InputError(f"{answers}: no answer has a person's mark in a column headed 'marks'")
    known = read_marked(marked, questions) if marked else {}
    if report:
        _check_destination(report, inputs=[bank, answers, marked or answers])
    if marked and marked.samefile(answers):
        warn("the method learns from the very answers that it is tested on")
    warn_about(question for question, _, _ in rows)
    batches = batches_for([(question, answer.text) for question, answer, _ in rows], known)
    grades = grade_all(batches, method, jobs)
    cases = [Case(*row, grade) for row, grade in zip(rows, grades, strict=True)]
    evaluation = evaluate_cases(cases, unmarked=len(pairs) - len(rows))
    _print(evaluation)
    if report:
        _write(report, render_report(evaluation, title=answers.name))


def _check_destination(report: Path, inputs: list[Path]) -> None:
    """Before grading, which can take minutes."""
    if not report.parent.is_dir():
        raise InputError(f"{report}: there is no folder {report.parent}")
    if report.exists() and any(map(report.samefile, inputs)):
        raise InputError(f"{report}: the report would overwrite a file that it is made from")


def _print(evaluation: Evaluation) -> None:
    print(f"Grader: {evaluation.signature}")
    print(f"Answers: {len(evaluation.cases)}\nQuestions: {len(evaluation.questions)}\n")
    rows = [("Measure", "Value", "95% interval", "Majority baseline")]
    for figures in evaluation.sections.values():
        rows += [("", "", "", ""), *(figure.cells for figure in figures)]
    print_columns(rows)
    if evaluation.notes:
        print("", *evaluation.notes, sep="\n")


def _write(report: Path, page: str) -> None:
    try:
        report.write_text(page, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{report}: cannot be written ({error.strerror})") from None
    print(f"Wrote {report}", file=sys.stderr)
