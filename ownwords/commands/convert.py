"""`ownwords convert`"""

from pathlib import Path
from typing import Annotated

import typer

from grading import InputError
from grading.files import load_bank, write_bank
from ownwords.commands.notices import print_skips, print_warnings
from ownwords.commands.terminal import warn


def convert(
    source: Annotated[
        Path,
        typer.Argument(metavar="IN", help="YAML, a sheet, GIFT, Moodle XML, QTI or flashcards."),
    ],
    target: Annotated[
        Path, typer.Argument(metavar="OUT", help="Ends in .yaml, .csv, .tsv, .xlsx or .xml.")
    ],
) -> None:
    """Write a bank of questions in another format, and say what could not be carried."""
    bank = load_bank(source)
    if target.exists() and target.samefile(source):
        raise InputError(f"{target}: this would overwrite the bank that it is made from")
    print_skips(bank.skips)
    print_warnings(bank.warnings)
    bank.require_questions()
    written = write_bank(str(target), bank.questions)
    try:
        target.write_bytes(written.data)
    except OSError as error:
        raise InputError(f"{target}: cannot be written ({error.strerror})") from None
    for loss in written.losses:
        warn(f"{target} could not carry {loss}")
    print(f"{target}: {len(bank.questions):,} written, {len(bank.skips):,} skipped.")
