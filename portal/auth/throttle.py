"""Limits on guessing a password or a code, and on joining."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.errors import Refusal, UnknownCode
from portal.models import ThrottleHit

WINDOW = timedelta(minutes=10)
GUESSES_A_NAME = 10
# A whole school may share one address.
GUESSES_AN_ADDRESS = 100
JOINS_AN_ADDRESS = 1000


class TooMany(Refusal):
    def __init__(self) -> None:
        text = _("There have been too many tries. Wait {minutes} minutes, then try again.")
        super().__init__(text.format(minutes=WINDOW.seconds // 60))


@contextmanager
def guessing(request: HttpRequest, username: str = "") -> Iterator[None]:
    """Counts against the limits if the block raises UnknownCode. Use it outside a transaction."""
    limits = {f"guess {_address(request)}": GUESSES_AN_ADDRESS}
    if username:
        limits[f"name {username}"] = GUESSES_A_NAME
    _check(limits)
    try:
        yield
    except UnknownCode:
        _count(limits)
        raise


def joining(request: HttpRequest) -> None:
    limits = {f"join {_address(request)}": JOINS_AN_ADDRESS}
    _check(limits)
    _count(limits)


def _check(limits: dict[str, int]) -> None:
    recent = ThrottleHit.objects.filter(at__gt=timezone.now() - WINDOW)
    if any(recent.filter(key=_digest(key)).count() >= most for key, most in limits.items()):
        raise TooMany


def _count(limits: dict[str, int]) -> None:
    ThrottleHit.objects.filter(at__lte=timezone.now() - WINDOW).delete()
    ThrottleHit.objects.bulk_create(ThrottleHit(key=_digest(key)) for key in limits)


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()
