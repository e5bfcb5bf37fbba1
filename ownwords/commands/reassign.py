"""`ownwords reassign`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def reassign(course: Annotated[str, typer.Argument(help="The course's name.")]) -> None:
    """Print a single-use code whose holder takes the place of a course's instructors."""
    from ownwords.startup import start

    start(Config.read(os.environ))

    from classroom.enrolment import invitations
    from classroom.errors import Refusal

    try:
        code = invitations.reassign(course)
    except Refusal as refusal:
        raise SetupError(str(refusal)) from refusal
    print("Its present instructors are removed once the code is used. Students and marks stay.")
    print(
        f"Within {invitations.INVITATION_LIFE.days} days, the new one sends the bot:  /start {code}"
    )
