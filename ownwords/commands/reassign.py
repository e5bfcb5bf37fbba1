"""`ownwords reassign`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def reassign(course: Annotated[str, typer.Argument(help="The course's name.")]) -> None:
    """Print a single-use link whose holder takes the place of a course's instructors."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=False)

    from classroom.enrolment import invitations
    from classroom.errors import Refusal
    from portal.auth import credentials

    try:
        code = invitations.reassign(course)
    except Refusal as refusal:
        raise SetupError(str(refusal)) from refusal
    print("Its present instructors are removed once this is used. Students and marks stay.")
    days = invitations.INVITATION_LIFE.days
    print(f"Within {days} days, the new one opens:  {credentials.invitation_link(code)}")
    print(f"or sends the bot:  /start {code}")
