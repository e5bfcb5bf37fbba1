"""Who may open a page. Every page is wrapped in one of these, and says which methods it takes."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal, UnknownCode
from classroom.models import Course, Person
from grading import InputError
from portal.auth.sessions import signed_in_person
from portal.auth.throttle import TooMany

View = Callable[..., HttpResponseBase]


class Visit(HttpRequest):
    """A request that a guard has let through."""

    person: Person
    # Only on a course's pages.
    course: Course


def public(*methods: str) -> Callable[[View], View]:
    """A `Refusal` becomes a page, or after a form, a message on the page that it came from."""

    def guard(view: View) -> View:
        @never_cache
        @require_http_methods([*methods, *["HEAD"] * ("GET" in methods)])
        @wraps(view)
        def guarded(request: HttpRequest, /, **route: Any) -> HttpResponseBase:
            _check_storable([request.path, *_values(request)])
            try:
                return view(request, **route)
            except (Refusal, InputError) as slip:
                return _refused(request, slip)

        return guarded

    return guard


def signed_in(*methods: str) -> Callable[[View], View]:
    def guard(view: View) -> View:
        @public(*methods)
        @wraps(view)
        def guarded(request: Visit, /, **route: Any) -> HttpResponseBase:
            if (person := signed_in_person(request)) is None:
                return _to_sign_in(request)
            request.person = person
            return view(request, **route)

        return guarded

    return guard


def teaching(*methods: str) -> Callable[[View], View]:
    """For an instructor of the course in the route. Times are then in the course's zone."""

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


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def _refused(request: HttpRequest, slip: Exception) -> HttpResponse:
    status, origin = status_for(slip), request.headers.get("Referer", "")
    if is_htmx(request):
        return HttpResponse(str(slip), status=status, content_type="text/plain; charset=utf-8")
    if request.method == "POST" and status == 422 and is_local(request, origin):
        messages.error(request, str(slip))
        return redirect(origin)
    return render(request, "portal/refused.html", {"reason": str(slip)}, status=status)


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    if is_htmx(request):
        reason = "You are signed out. Sign in again in another tab, then retry here."
        return HttpResponse(reason, status=403, content_type="text/plain")
    back = f"?{urlencode({'next': request.get_full_path()})}" * (request.method == "GET")
    return redirect(reverse("sign_in") + back)


def _values(request: HttpRequest) -> list[str]:
    fields = [*request.GET.lists(), *request.POST.lists()]
    return [value for _name, values in fields for value in values]


def _check_storable(texts: Sequence[str]) -> None:
    if any("\0" in text for text in texts):
        raise BadRequest("PostgreSQL cannot hold a NUL")
