"""`ownwords convert`"""

from pathlib import Path
from typing import Annotated

import typer

from grading import InputError
from grading.files import write_bank
from grading.files.banks.writing import WRITERS
from ownwords.commands.notices import load_and_report
from ownwords.commands.terminal import warn


def convert(
    source: Annotated[
        Path,
        typer.Argument(metavar="IN", help="YAML, a sheet, GIFT, Moodle XML, QTI or flashcards."),
    ],
    target: Annotated[
        Path,
        typer.Argument(
            metavar="OUT",
            help=f"Ends in one of {', '.join(WRITERS)}.",
        ),
    ],
) -> None:
    """Write a bank of questions in another format, and say what could not be carried."""
    bank = load_and_report(source)
    if target.exists() and target.samefile(source):
        raise InputError(f"{target}: this would overwrite the bank that it is made from")
    written = write_bank(str(target), bank.questions)
    try:
        target.write_bytes(written.data)
    except OSError as error:
        raise InputError(f"{target}: cannot be written ({error.strerror})") from None
    for loss in written.losses:
        warn(f"{target} could not carry {loss}")
    print(f"{target}: {len(bank.questions):,} written, {len(bank.skips):,} skipped.")
