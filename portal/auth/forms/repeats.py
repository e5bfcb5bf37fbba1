"""A form that is sent twice acts once, and the second request gets the first one's response.

Django masks the CSRF token afresh for every page, so the token says which loading of a page a form
came from. A repeat is the same token, address, fields and files as the last that the page sent.
"""

import hashlib
import json
import time
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Self, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.middleware.csrf import CSRF_TOKEN_LENGTH
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers

from portal.auth.forms import sealing
from portal.models import SentForm, UnsentForm

View = TypeVar("View", bound=Callable[..., HttpResponseBase])

LIFE = timedelta(hours=1)
# htmx leaves its page open, where the same button may later be pressed on purpose.
HTMX_LIFE = timedelta(minutes=1)
# A request that has not answered in this time died with its process.
LEASE = timedelta(minutes=1)
PATIENCE_SECONDS = 20
_POLL_SECONDS = 0.05
_CLAIM = "portal.auth.forms.claim"
_DID_NOTHING = "portal.auth.forms.did_nothing"


def has_own_ids(view: View) -> View:
    """Exempt a view that a script calls, with an id that already makes each call count once."""
    view.has_own_ids = True  # type: ignore[attr-defined]
    return view


@dataclass(frozen=True)
class _Sending:
    """One request to send a form."""

    # Made from all that was sent. It is never stored, and the stored response is sealed with it.
    secret: str
    page: str
    life: timedelta

    @classmethod
    def of(cls, request: HttpRequest) -> Self | None:
        """Identify a request. None if its token came from no page, like a script's bare cookie."""
        token = request.POST.get("csrfmiddlewaretoken", "")
        if len(token) != CSRF_TOKEN_LENGTH:
            return None
        htmx = "HX-Request" in request.headers
        sent = [request.get_full_path(), htmx, sorted(request.POST.lists()), _files(request)]
        return cls(
            secret=hashlib.sha256(json.dumps(sent).encode()).hexdigest(),
            # The parts of a page that htmx fills in send on their own, between two clicks.
            page=sealing.name_for(json.dumps([token, htmx and request.path])),
            life=HTMX_LIFE if htmx else LIFE,
        )

    @property
    def name(self) -> str:
        return sealing.name_for(self.secret)


class ActOnce:
    """Middleware that stores a form's response for any repeat of it.

    It stands outside the session's, so that a response has its cookies by now.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self._get_response(request)
        if sending := request.META.get(_CLAIM):
            _settle(sending, request, response)
        return response

    def process_view(self, request: HttpRequest, view: object, *_route: Any) -> HttpResponse | None:
        is_exempt = hasattr(view, "has_own_ids")
        if request.method != "POST" or is_exempt or not (sending := _Sending.of(request)):
            return None
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            now = timezone.now()
            row, is_first = SentForm.objects.get_or_create(
                name=sending.name, defaults={"page": sending.page, "expires_at": now + LEASE}
            )
            if is_first:
                request.META[_CLAIM] = sending
                return None
            if row.expires_at <= now:
                SentForm.objects.filter(id=row.id).delete()
            elif row.response is None:
                time.sleep(_POLL_SECONDS)
            else:
                return _replayed(request, sealing.unseal(sending.secret, row.response))
        return _error(request, "portal/busy.html", 503)


def name_of(request: HttpRequest) -> str:
    """The digest that the request shares with its repeats, if it came from a page."""
    return sending.name if (sending := request.META.get(_CLAIM)) else ""


def did_nothing(request: HttpRequest) -> None:
    """Let the form be sent again, although its response is a redirect and not an error."""
    request.META[_DID_NOTHING] = True


def forget_expired() -> None:
    SentForm.objects.filter(expires_at__lte=timezone.now()).delete()


def _settle(sending: _Sending, request: HttpRequest, response: HttpResponseBase) -> None:
    """Keep the response for a repeat. A form that was refused did nothing, and may be retried."""
    row = SentForm.objects.filter(name=sending.name)
    is_refused = response.status_code >= 400 or _DID_NOTHING in request.META
    if is_refused or not isinstance(response, HttpResponse):
        row.delete()
        return
    given = {name: cookie.value for name, cookie in response.cookies.items()}
    kept = {
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "content": b64encode(response.content).decode(),
        # A second click may leave before the first one's cookies have arrived, or after.
        "browsers": [_browser(request.COOKIES), _browser(request.COOKIES | given)],
    }
    sealed = sealing.seal(sending.secret, kept)
    row.update(response=sealed, expires_at=timezone.now() + sending.life)
    UnsentForm.objects.filter(name=sending.name).delete()
    # Or setting something, changing it and setting it back would stop at the change.
    SentForm.objects.filter(page=sending.page, response__isnull=False).exclude(
        name=sending.name
    ).delete()


def _replayed(request: HttpRequest, kept: dict[str, Any]) -> HttpResponse:
    """The first response again. It may sign someone in, so only the same browser gets it."""
    if _browser(request.COOKIES) not in kept["browsers"]:
        return _error(request, "portal/already_sent.html", 403)
    parts = {"status": kept["status"], "headers": kept["headers"]}
    if location := kept["headers"].get("Location"):
        response: HttpResponse = HttpResponseRedirect(location, **parts)
    else:
        response = HttpResponse(b64decode(kept["content"]), **parts)
    for cookie in kept["cookies"]:
        response.cookies.load(cookie)
    return response


def _browser(cookies: dict[str, str]) -> list[str]:
    names = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    return [cookies.get(name, "") for name in names]


def _files(request: HttpRequest) -> list[tuple[str, str | None, str]]:
    found = []
    for field in sorted(request.FILES):
        for file in request.FILES.getlist(field):
            found.append((field, file.name, hashlib.sha256(file.read()).hexdigest()))
            file.seek(0)
    return found


def _error(request: HttpRequest, template: str, status: int) -> HttpResponse:
    response = render(request, template, status=status)
    add_never_cache_headers(response)
    return response
