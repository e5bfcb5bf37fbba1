"""Limits on guessing a password or a code, and on making people.

A whole school may share one address, so the wrong tries from it do not hold up a right one.
`docs/operating.md` works out why guessing stays hopeless.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from ipaddress import ip_network

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.errors import Refusal, UnknownCode
from portal.auth import known_browsers
from portal.models import ThrottleHit

_TEN_MINUTES = timedelta(minutes=10)
_HOUR = timedelta(hours=1)


class TooMany(Refusal):
    pass


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    within: timedelta

    def is_reached(self, *by: str) -> bool:
        recent = ThrottleHit.objects.filter(at__gt=timezone.now() - self.within)
        return recent.filter(key=self._key(by)).count() >= self.most

    def check(self, *by: str) -> None:
        if self.is_reached(*by):
            text = _("There have been too many tries. Wait {minutes} minutes, then try again.")
            raise TooMany(text.format(minutes=self.within.seconds // 60))

    def count(self, *by: str) -> None:
        ThrottleHit.objects.filter(at__lte=timezone.now() - _HOUR).delete()
        ThrottleHit.objects.create(key=self._key(by))

    def _key(self, by: tuple[str, ...]) -> str:
        return hashlib.sha256(repr((self.name, *by)).encode()).hexdigest()


# Wrong passwords for one name. One browser alone cannot reach the second limit, nor one address
# the third, and neither of those applies to a browser that has signed in under the name.
PASSWORDS_A_BROWSER = Limit("browser", 10, _TEN_MINUTES)
PASSWORDS_AN_ADDRESS = Limit("name and address", 100, _HOUR)
PASSWORDS_A_NAME = Limit("name", 200, _HOUR)
# Wrong tries of any kind from an address. Past the first limit, a wrong one is answered with 429,
# for a proxy to act on. Past the second, which takes a script, no course code is looked up.
NOISY = Limit("wrong", 100, _TEN_MINUTES)
FLOODED = Limit("wrong", 6000, _TEN_MINUTES)
JOINS = Limit("join", 1000, _TEN_MINUTES)
GUESTS = Limit("guest", 60, _TEN_MINUTES)


@contextmanager
def guessing(request: HttpRequest, username: str = "") -> Iterator[None]:
    """Count a wrong try if the block raises `UnknownCode`. Use it outside a transaction.

    `username` is given where the block checks that name's password.
    """
    address = _address(request)
    limits = _on_password(request, username) if username else []
    for limit, by in limits:
        limit.check(*by)
    try:
        yield
    except UnknownCode as wrong:
        for limit, by in limits:
            limit.count(*by)
        is_noisy = NOISY.is_reached(address)
        if not FLOODED.is_reached(address):
            FLOODED.count(address)
        if is_noisy:
            note = _("There have been too many wrong tries from this network.")
            raise TooMany(f"{wrong} {note}") from None
        raise


def before_course_code(request: HttpRequest) -> None:
    """Refuse to look up a course code, the shortest kind, for an address that floods us."""
    FLOODED.check(_address(request))


def joining(request: HttpRequest) -> None:
    _spend(JOINS, request)


def admitting_guest(request: HttpRequest) -> None:
    _spend(GUESTS, request)


def _spend(limit: Limit, request: HttpRequest) -> None:
    limit.check(_address(request))
    limit.count(_address(request))


def _on_password(request: HttpRequest, username: str) -> list[tuple[Limit, tuple[str, ...]]]:
    if known := known_browsers.recognise(request, username):
        return [(PASSWORDS_A_BROWSER, (username, known))]
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME) or _address(request)
    return [
        (PASSWORDS_A_BROWSER, (username, browser)),
        (PASSWORDS_AN_ADDRESS, (username, _address(request))),
        (PASSWORDS_A_NAME, (username,)),
    ]


def _address(request: HttpRequest) -> str:
    """The address that tries are counted by. An IPv6 host's whole /64 counts as one."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    if ":" not in address or "." in address:
        return address
    try:
        return str(ip_network((address, 64), strict=False))
    except ValueError:
        return address
