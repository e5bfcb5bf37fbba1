"""`ownwords recover`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def recover(username: Annotated[str, typer.Argument(help="What they sign in with.")]) -> None:
    """Print a single-use link for an instructor who has forgotten their password."""
    from ownwords.startup import start

    start(Config.read(os.environ), may_create=False)

    from classroom.enrolment import tickets
    from portal import accounts

    account = accounts.named(username)
    if account is None:
        raise SetupError(f"Nobody signs in as “{username}”.")
    minutes = tickets.LIFE.seconds // 60
    print(f"Within {minutes} minutes, they open this link, then choose a password under Account:")
    print(tickets.link_for(account.person))
