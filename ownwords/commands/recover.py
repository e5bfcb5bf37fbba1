"""`ownwords recover`"""

import os
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def recover(
    username: Annotated[
        str, typer.Argument(help="What they sign in with, or a student's name or account number.")
    ],
    student: Annotated[
        bool, typer.Option("--student", help="Give a student a code to their whole account.")
    ] = False,
) -> None:
    """Let in an instructor who has forgotten their password, or a student who has no way in."""
    from ownwords.operations.startup import start

    start(Config.read(os.environ), may_create=False)
    (_recover_student if student else _recover_instructor)(username)


def _recover_instructor(username: str) -> None:
    from classroom.accounts import sign_in_links
    from portal.auth import credentials

    account = credentials.named(username)
    if account is None:
        raise SetupError(f"Nobody signs in as “{username}”.")
    minutes = sign_in_links.LIFE.seconds // 60
    print(f"Within {minutes} minutes, they open this link, then choose a password under Account:")
    print(sign_in_links.link_for(account.person))


def _recover_student(wanted: str) -> None:
    from classroom.errors import Refusal
    from portal.auth import credentials

    found = credentials.holders_of_codes(wanted)
    if not found:
        raise SetupError(f"No student with a personal code has the name or number “{wanted}”.")
    for each in found:
        places = each.memberships.select_related("course")
        names = [repr(place.course.name) for place in places if not place.course.is_private]
        sets = sum(place.course.is_private for place in places)
        print(f"{each.id}  {each.name!r}  courses: {', '.join(names) or 'none'}  own sets: {sets}")
    if wanted != str(found[0].id):
        print("Run this again with the account's number.")
        return
    try:
        code = credentials.one_time_code(found[0])
    except Refusal as refusal:
        raise SetupError(str(refusal)) from refusal
    print(f"Give this code to that student alone, and not through an instructor:  {code}")
    print("It works once, to sign in or under Account.")
