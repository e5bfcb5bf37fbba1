"""`ownwords recover`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def recover(username: Annotated[str, typer.Argument(help="What they sign in with.")]) -> None:
    """Print a single-use link for an instructor who has forgotten their password."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=False)

    from classroom.accounts import sign_in_links
    from portal.auth import credentials

    account = credentials.named(username)
    if account is None:
        raise SetupError(f"Nobody signs in as “{username}”.")
    minutes = sign_in_links.LIFE.seconds // 60
    print(f"Within {minutes} minutes, they open this link, then choose a password under Account:")
    print(sign_in_links.link_for(account.person))
