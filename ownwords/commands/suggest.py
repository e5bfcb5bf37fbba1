"""`ownwords suggest`: patterns learned from marked answers."""

import json
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

from grading import InputError
from grading.files.marked import read_marked
from ownwords.commands.batch import BankFile
from ownwords.commands.notices import load_and_report
from ownwords.commands.terminal import print_columns, print_in_utf8, warn


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"


def suggest(
    bank: BankFile,
    marked: Annotated[Path, typer.Argument(help="A CSV file with question_id, answer and marks.")],
    method: Annotated[
        Literal["rules", "tree"] | None, typer.Option(help="The learner. By default, both.")
    ] = None,
    question: Annotated[str | None, typer.Option(metavar="ID", help="Only this question.")] = None,
    top: Annotated[int, typer.Option(min=1, metavar="N", help="The most for a question.")] = 10,
    output: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TABLE,
) -> None:
    """Suggest patterns, each with how many marked answers it gets right and wrong."""
    # scikit-learn would slow the start of every other command.
    from grading.learners.suggestions import Learner, suggest_patterns

    questions = load_and_report(bank).questions
    known = read_marked(marked, questions)
    if question is not None and question not in known:
        raise InputError(f"{marked}: no marked answer is to question {question!r}")
    print_in_utf8()
    for asked in (q for q in questions if q.id in known and question in (None, q.id)):
        found = suggest_patterns(asked, known[asked.id], [method] if method else Learner)[:top]
        if not found:
            warn(f"question {asked.id!r}: no pattern sets its better answers apart. Mark some more")
        elif output is Format.JSONL:
            print(*(json.dumps({"question_id": asked.id} | asdict(s)) for s in found), sep="\n")
        else:
            print_columns([[f"{asked.id}: {asked.question}"]])
            header = ["At least", "Right", "Wrong", "Missed", "Learner", "Point", "Pattern"]
            rows = (
                [
                    f"{s.marks:g}/{asked.marks:g}",
                    *map(str, (s.right, s.wrong, s.missed, s.learner, s.point_id or "-")),
                    s.pattern,
                ]
                for s in found
            )
            print_columns([header, *rows])
            print()
