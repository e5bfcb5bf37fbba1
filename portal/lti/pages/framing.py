"""Pages that an LMS may show in a frame."""

import logging
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt

from classroom.errors import Refusal
from portal.lti.calls import LmsError

log = logging.getLogger(__name__)

View = Callable[..., HttpResponse]


def in_lms(view: View) -> View:
    """Let an LMS frame a view and post to it, and show the view's errors as a page.

    Only for a view that trusts a secret in the request itself, and never the session's cookie, so
    that another site gains nothing by framing it or posting to it. Any site must be let in, because
    an LMS's pages need not be on any host that it registered.

    So another site gains nothing by framing it or posting to it. It has to be let in from any
    site, because an LMS's pages need not be on any host that it registered.
    """

    @wraps(view)
    def framed(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            if "%00" in request.GET.urlencode() + request.POST.urlencode():
                raise Refusal(_("The request is damaged."))
            response = view(request, **arguments)
        except Refusal as refusal:
            log.info("Refused at %s: %r", view.__name__, str(refusal))
            response = _notice(request, str(refusal), HTTPStatus.FORBIDDEN)
        except LmsError as error:
            log.warning("No usable answer from an LMS: %r", str(error))
            reason = _("The LMS could not be asked: {reason}").format(reason=error)
            response = _notice(request, reason, HTTPStatus.BAD_GATEWAY)
        response.headers.setdefault("Content-Security-Policy", policy())
        # An LMS that uses a pop-up in place of a frame hears back through `window.opener`.
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return never_cache(xframe_options_exempt(csrf_exempt(framed)))


def policy(forms_go_to: str = "'self'") -> str:
    return f"default-src 'self'; base-uri 'none'; form-action {forms_go_to}; frame-ancestors *"


def _notice(request: HttpRequest, reason: str, status: HTTPStatus) -> HttpResponse:
    return render(request, "lti/refused.html", {"reason": reason}, status=status)
