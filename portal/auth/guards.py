"""Who may open a page. Every page is wrapped in one of these, and says which methods it takes."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import Resolver404, resolve, reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal, UnknownCode
from classroom.models import Course, Person
from grading import InputError
from portal.auth import erased
from portal.auth.forms import authors, repeats, typed, unsent
from portal.auth.sessions import signed_in_person
from portal.auth.throttle import TooMany

View = Callable[..., HttpResponseBase]

_PLAIN = "text/plain; charset=utf-8"


class Visit(HttpRequest):
    """A request that a guard has let through."""

    person: Person
    # Only on a course's pages.
    course: Course


def public(*methods: str) -> Callable[[View], View]:
    """Open a page to anyone. A `Refusal` becomes a page that keeps what was typed, or a message."""

    def guard(view: View) -> View:
        @never_cache
        @require_http_methods([*methods, *["HEAD"] * ("GET" in methods)])
        @wraps(view)
        def guarded(request: HttpRequest, /, **route: Any) -> HttpResponseBase:
            typed.make_storable(request)
            erased.tell(request)
            try:
                return view(request, **route)
            except (Refusal, InputError) as slip:
                return _refused(request, slip)

        guarded.takes_get = "GET" in methods  # type: ignore[attr-defined]
        return guarded

    return guard


def signed_in(*methods: str) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @public(*methods)
        @wraps(view)
        def guarded(request: Visit, /, **route: Any) -> HttpResponseBase:
            if (person := signed_in_person(request)) is None:
                return to_sign_in(request)
            request.person = person
            kept = unsent.resent(request, person)
            response = view(request, **route)
            if kept:
                unsent.forget(kept)
            return response

        return guarded

    return guard


def teaching(*methods: str) -> Callable[[View], View]:
    """Open a page to the instructors of the course in the route, with times in its zone."""

    def guard(view: View) -> View:
        @signed_in(*methods)
        @wraps(view)
        def guarded(request: Visit, /, course_id: int, **route: Any) -> HttpResponseBase:
            request.course = courses.require_instructor(request.person, course_id, archived=True)
            with timezone.override(request.course.zone):
                return view(request, **route)

        return guarded

    return guard


def status_for(slip: Exception) -> int:
    if isinstance(slip, TooMany):
        return 429
    return 404 if isinstance(slip, NotYours | UnknownCode) else 422


def is_local(request: HttpRequest, url: str) -> bool:
    return url_has_allowed_host_and_scheme(url, allowed_hosts={request.get_host()})


def origin_of(request: HttpRequest) -> str:
    """The page that the request came from, or nothing if it is not ours or cannot be loaded."""
    origin = request.headers.get("Referer", "")
    try:
        view = resolve(urlsplit(origin).path).func if is_local(request, origin) else None
    except Resolver404:
        return ""
    return origin if getattr(view, "takes_get", False) else ""


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def to_sign_in(request: HttpRequest) -> HttpResponse:
    """Send the browser to sign in, and then back. A form that it sent is kept for its author."""
    if is_htmx(request):
        reason = _("You are signed out. Sign in again in another tab, then retry here.")
        headers = {"Sign-In-At": reverse("sign_in")}
        return HttpResponse(reason, status=403, content_type=_PLAIN, headers=headers)
    back, kept = request.get_full_path(), None
    if request.method == "POST":
        repeats.did_nothing(request)
        author = authors.author_of(request)
        kept = unsent.keep(request, author) if author else None
        back = urlsplit(origin_of(request))._replace(scheme="", netloc="").geturl()
        if kept:
            notice = _("Your sign-in had ended. What you typed is kept: sign in again to save it.")
            messages.warning(request, notice)
    response = redirect(reverse("sign_in") + f"?{urlencode({'next': back})}" * bool(back))
    if kept:
        unsent.give_key(response, kept)
    return response


def _refused(request: HttpRequest, slip: Exception) -> HttpResponse:
    status = status_for(slip)
    if is_htmx(request):
        return HttpResponse(str(slip), status=status, content_type=_PLAIN)
    context: dict[str, object] = {"reason": str(slip)}
    if request.method == "POST":
        origin, form = origin_of(request), typed.Typed.of(request)
        if origin and status == 422 and form is None:
            repeats.did_nothing(request)
            messages.error(request, str(slip))
            return redirect(origin)
        context |= {"typed": form, "origin": origin if status == 422 else ""}
    return render(request, "portal/refused.html", context, status=status)
