"""What becomes of a form that outlived its sign-in, and the page that offers it again."""

from typing import cast

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import REASON_NO_CSRF_COOKIE
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.views import csrf

from portal.auth.forms import authors, typed, unsent
from portal.auth.guards import Visit, is_htmx, signed_in, to_sign_in
from portal.auth.sessions import signed_in_person


@signed_in("GET")
def offer(request: Visit) -> HttpResponse:
    if form := unsent.find(request, request.person):
        return _offer(request, form)
    return redirect("front")


@signed_in("POST")
def discard(request: Visit) -> HttpResponse:
    """Do nothing: the guard forgets the kept form that any request names."""
    return redirect("unsent")


def with_old_token(request: HttpRequest, reason: str = "") -> HttpResponseBase:
    """Answer a failed CSRF check. Signing in changes the token, in every tab that is open."""
    is_old = reason == REASON_NO_CSRF_COOKIE or reason.endswith("incorrect.")
    typed.make_storable(request)
    if not is_old or (author := authors.author_of(request)) is None:
        return csrf.csrf_failure(request, reason)
    here, route = signed_in_person(request), request.resolver_match
    assert route is not None
    # By now Django has checked any Origin, and only a page of ours can name the author.
    if here == author and ("Origin" in request.headers or is_htmx(request)):
        return route.func(request, **route.kwargs)  # type: ignore[no-any-return]
    if hasattr(route.func, "has_own_ids"):
        return csrf.csrf_failure(request, reason)
    if here is None or is_htmx(request):
        return to_sign_in(request)
    if (form := unsent.keep(request, author)) is None:
        return csrf.csrf_failure(request, reason)
    if here == author:
        cast(Visit, request).person = author
        response = _offer(request, form, status=403)
    else:
        response = render(request, "portal/kept.html", status=403)
    unsent.give_key(response, form)
    add_never_cache_headers(response)
    return response


def _offer(request: HttpRequest, form: unsent.Unsent, status: int = 200) -> HttpResponse:
    context = {"unsent": form, "typed": form.typed}
    return render(request, "portal/unsent.html", context, status=status)
