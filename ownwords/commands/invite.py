"""`ownwords invite`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def invite(
    list_only: Annotated[
        bool, typer.Option("--list", help="Show the invitations that still work, and make none.")
    ] = False,
    cancel: Annotated[
        int | None, typer.Option(min=0, max=2**62, help="Cancel the one with this number.")
    ] = None,
) -> None:
    """Print a single-use link that lets an instructor create courses."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=not list_only and cancel is None)

    from classroom.enrolment import invitations
    from portal.auth import credentials

    if cancel is not None:
        if not invitations.unused().filter(id=cancel).delete()[0]:
            raise SetupError(f"No invitation {cancel} is waiting. See `ownwords invite --list`.")
        print("Cancelled.")
    elif list_only:
        _list()
    else:
        days, code = invitations.INVITATION_LIFE.days, invitations.invite_instructor()
        print(f"Within {days} days, the instructor opens:  {credentials.invitation_link(code)}")
        print(f"or sends the bot:  /start {code}")


def _list() -> None:
    from classroom.enrolment import invitations

    for each in (unused := invitations.unused()):
        verb = "take over" if each.takes_over else "teach"
        purpose = f"{verb} {each.course.name!r}" if each.course else "create courses"
        maker = repr(each.invited_by.name) if each.invited_by else "you"
        print(f"{each.id}  until {each.expires_at:%Y-%m-%d %H:%M} UTC  to {purpose}, from {maker}")
    if not unused:
        print("No invitation is waiting.")
