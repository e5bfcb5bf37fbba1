"""`ownwords evaluate`: compare a grader with people's marks."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from grading import InputError, Question, prepare_grader
from grading.batches import batches_for
from grading.evaluation import Case, Evaluation, evaluate_cases, read_marking, render_report
from grading.files import Answer, pair_with_questions, read_answers
from grading.files.marked import MarkedByQuestion, as_marked, read_marked
from grading.methods import DEFAULT_METHOD
from grading.options import split_methods
from ownwords.commands.batch import (
    METHOD_HELP,
    BankFile,
    Jobs,
    MarkedFile,
    grade_all,
    warn_about,
    warn_if_unused,
)
from ownwords.commands.notices import load_and_report
from ownwords.commands.terminal import print_columns, print_in_utf8, warn


def evaluate(
    bank: BankFile,
    answers: Annotated[Path, typer.Argument(help="A CSV file with question_id, answer and marks.")],
    method: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"{METHOD_HELP} Repeat it to compare methods.",
            show_default=DEFAULT_METHOD,
        ),
    ] = None,
    marked: MarkedFile = None,
    folds: Annotated[
        int | None, typer.Option(min=2, metavar="K", help="Cross-validate within each question.")
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(metavar="FILE.html", dir_okay=False, help="Also write a page with plots."),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Measure how well a method agrees with people's marks."""
    methods = [name for listed in method or () for name in split_methods(listed)]
    methods = list(dict.fromkeys(methods)) or [DEFAULT_METHOD]
    questions = load_and_report(bank).questions
    pairs = pair_with_questions(read_answers(answers, questions, warn), questions)
    rows = [(q, answer, marking) for q, answer in pairs if (marking := read_marking(q, answer))]
    if not rows:
        raise InputError(f"{answers}: no answer has a person's mark in a column headed 'marks'")
    known = read_marked(marked, questions) if marked else {}
    if report:
        if folds or len(methods) > 1:
            raise InputError("--report describes one run: give it one method, and no --folds")
        _check_destination(report, inputs=[bank, answers, marked or answers])
    if marked and marked.samefile(answers):
        if folds:
            known = {}
        else:
            warn("the method learns from the very answers that it is tested on. Try --folds 10")
    warn_about(question for question, _, _ in rows)
    for name in methods:
        prepare_grader(name)
    print_in_utf8()
    if folds:
        _cross_validate(pairs, methods, folds, known, jobs)
        return
    batches = batches_for([(question, answer.text) for question, answer, _ in rows], known)
    for name in methods:
        warn_if_unused(name, known)
        grades = grade_all(name, batches, jobs)
        cases = [Case(*row, grade) for row, grade in zip(rows, grades, strict=True)]
        evaluation = evaluate_cases(cases, unmarked=len(pairs) - len(rows))
        if name != methods[0]:
            print()
        _print(evaluation)
        if report:
            _write(report, render_report(evaluation, title=answers.name))


def _cross_validate(
    pairs: Iterable[tuple[Question, Answer]],
    methods: Sequence[str],
    folds: int,
    known: MarkedByQuestion,
    jobs: int | None,
) -> None:
    # It loads NLTK, which would slow the start of every other command.
    from grading.evaluation.folds import cross_validate

    marked = defaultdict(list)
    for question, answer in pairs:
        if found := as_marked(question, answer):
            marked[question].append(found)
    tables = cross_validate(marked, methods, folds, partial(grade_all, jobs=jobs), known)
    print(f"Agreement with the person's mark, by {folds}-fold cross-validation in each question")
    for table in tables:
        print(f"\n{table.title}")
        rows = (
            [r.question_id, str(r.answers), *(f"{s:.1%}" for s in (r.baseline, *r.agreement))]
            for r in (*table.rows, table.average)
        )
        print_columns([["Question", "Answers", "Baseline", *methods], *rows])
    if left_out := len(marked) - len(tables[0].rows):
        print(f"\nQuestions left out for having only one marked answer: {left_out:,}.")


def _check_destination(report: Path, inputs: list[Path]) -> None:
    """Refuse a report's path that cannot be used. Call it before grading, which takes minutes."""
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
