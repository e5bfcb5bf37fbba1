"""A cookie that says under which names a browser has signed in.

It signs nobody in. It only spares that browser from other people's guesses at the password.
"""

import secrets
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from portal.auth import credentials
from portal.auth.sessions import signed_in_person

View = Callable[[HttpRequest], HttpResponse]

_COOKIE = "ownwords_known"
_MOST_NAMES = 10


def remember(get_response: View) -> View:
    """Middleware that notes the name of whoever has just signed in, if they have a password."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Signing in discards the session's key.
        had = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        is_new = request.method == "POST" and request.session.session_key != had
        if is_new and (username := _signed_in_as(request)):
            others = [each for each in _marks(request) if not _is_for(each, username)]
            response.set_cookie(
                _COOKIE,
                ".".join([*others, _mark(secrets.token_hex(8), username)][-_MOST_NAMES:]),
                settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def recognise(request: HttpRequest, username: str) -> str | None:
    """Something that only this browser has, if it is or has been signed in under that name."""
    if _signed_in_as(request) == username:
        return request.session.session_key
    return next((each for each in _marks(request) if _is_for(each, username)), None)


def _signed_in_as(request: HttpRequest) -> str | None:
    person = signed_in_person(request)
    return credentials.of(person).username if person else None


def _marks(request: HttpRequest) -> list[str]:
    return [each for each in request.COOKIES.get(_COOKIE, "").split(".") if each][-_MOST_NAMES:]


def _mark(nonce: str, username: str) -> str:
    # With the password's hash, so that a new password disowns every browser that knew the old.
    account = credentials.named(username)
    named = repr((nonce, username, account and account.password))
    return f"{nonce}-{salted_hmac(_COOKIE, named, algorithm='sha256').hexdigest()[:32]}"


def _is_for(mark: str, username: str) -> bool:
    return constant_time_compare(mark, _mark(mark.partition("-")[0], username))
