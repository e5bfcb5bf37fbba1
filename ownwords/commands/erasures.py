"""`ownwords erasures`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError

erasures = typer.Typer(help="Decide on requests to be erased.", no_args_is_help=True)
Request = Annotated[int, typer.Argument(max=2**62, help="Its number in `ownwords erasures list`.")]


@erasures.command("list")
def list_waiting() -> None:
    """Show the requests that wait for your approval."""
    _start()

    from classroom.accounts import splitting
    from classroom.models import Membership
    from classroom.privacy import erasure

    for request in (waiting := erasure.waiting()):
        accounts = splitting.accounts_of(request.person)
        places = Membership.objects.filter(person__in=accounts, course__is_private=False)
        names = "; ".join(f"{place.name!r} in {place.course.name!r}" for place in places)
        claims = ", ".join(erasure.claims_on(request.person))
        print(f"{request.id}  {request.asked_at:%Y-%m-%d}  {names}  ({claims})")
    if not waiting:
        print("No request is waiting.")


@erasures.command()
def approve(request: Request) -> None:
    """Erase that person, with their quiz marks. It cannot be undone."""
    _decide(request, approved=True)
    print("The running bot tells them, and erases them within a minute.")


@erasures.command()
def decline(request: Request) -> None:
    """Keep that person's quiz marks, name and courses."""
    _decide(request, approved=False)
    print("The running bot tells them.")


def _decide(request: int, *, approved: bool) -> None:
    _start()

    from django.db import transaction

    from bot.student import own_data
    from classroom.errors import Refusal
    from classroom.privacy import erasure

    try:
        with transaction.atomic():
            own_data.tell_decision(erasure.decide(request, approved=approved), approved=approved)
    except Refusal as refusal:
        raise SetupError(f"{refusal} See `ownwords erasures list`.") from refusal


def _start() -> None:
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=False)
