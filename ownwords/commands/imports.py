"""`ownwords imports`"""

import os
from typing import Annotated

import typer

from ownwords.commands.terminal import one_line, print_in_utf8
from ownwords.config import Config, SetupError

imports = typer.Typer(help="List what has been imported, or undo an import.")


@imports.callback(invoke_without_command=True)
def list_imports(
    context: typer.Context,
    course: Annotated[str, typer.Option(help="Only those into the course of this name.")] = "",
) -> None:
    if context.invoked_subcommand:
        return
    _start()

    from classroom.library.importing import undoing

    found = undoing.of_the_school()
    if course:
        found = found.filter(course__name__iexact=" ".join(course.split()))
    for record in found:
        about = [
            f"{record.id:>4}  {record.created_at.astimezone(record.course.zone):%Y-%m-%d %H:%M}",
            one_line(f"{record.course.name}: {record.name or 'a pasted test'},"),
            f"{record.added} added, {record.changed} changed" + ", undone" * bool(record.undone_at),
        ]
        print(*about)
    if not found:
        print("No import is on record.")


@imports.command()
def undo(number: Annotated[int, typer.Argument(help="The import's number in the list.")]) -> None:
    """Take an import back. Edits, quizzes and answers made since are kept."""
    _start()

    from classroom.library.importing import undoing

    record = undoing.of_the_school().filter(id=number).first()
    if record is None:
        raise SetupError(f"There is no import {number}. `ownwords imports` lists them.")
    for sentence in undoing.undo(None, record):
        print(one_line(sentence))


def _start() -> None:
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=False)
    print_in_utf8()
