"""`ownwords export`"""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from grading.files import write_sheet
from ownwords.config import Config, SetupError


def export(
    contents: Annotated[Literal["gradebook", "answers"], typer.Argument(help="What to write.")],
    out: Annotated[Path, typer.Argument(help="A file that ends in .csv, .tsv or .xlsx.")],
    course: Annotated[str, typer.Option(help="The course's name.")],
) -> None:
    """Write a course's gradebook, or every answer with its feedback."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=False)

    from classroom.models import Course
    from classroom.reports import exports

    found = Course.objects.filter(is_private=False, name__iexact=" ".join(course.split())).first()
    if found is None:
        raise SetupError(f"--course: no course is called “{course}”.")
    try:
        out.write_bytes(write_sheet(out.name, exports.CONTENTS[contents](found)))
    except OSError as error:
        raise SetupError(f"{out}: {error.strerror}") from error
