"""`ownwords import`"""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def import_bank(
    bank: Annotated[Path, typer.Argument(help="A bank of questions, in YAML or CSV.")],
    course: Annotated[str, typer.Option(help="The course's name. A new one is created.")],
) -> None:
    """Open a bank's questions for practice in a course, and print its codes."""
    from grading.authoring import warnings_for
    from grading.files import read_bank
    from ownwords.startup import start

    questions = read_bank(bank)
    for question in questions:
        for warning in warnings_for(question):
            print(f"warning: {bank}: question {question.id}: {warning}", file=sys.stderr)
    start(Config.read(os.environ))

    from classroom import courses, sample
    from classroom.bank import Change, import_questions
    from classroom.errors import Refusal

    try:
        target = sample.install() if sample.is_named(course) else courses.named(course)
    except Refusal as refusal:
        raise SetupError(f"--course: {refusal}") from refusal
    changes = import_questions(target, questions)
    print(f"{target.name}: {', '.join(f'{changes[change]} {change}' for change in Change)}.")
    print(f"An instructor joins, once, with:  /start {courses.invite_instructor(target)}")
    print(f"Students join with:  /start {target.join_code}")
