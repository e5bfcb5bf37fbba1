"""Visitors to the sample chat. One becomes a guest, known by a cookie, with their first message."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from bot.runtime import turn
from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act
from classroom import sample
from classroom.accounts import people
from classroom.codes import short_code
from classroom.enrolment import joining
from classroom.models import Identity, OutboxEvent
from portal.auth import sessions, throttle
from portal.auth.forms import authors, repeats, sealing
from portal.auth.guards import public
from portal.auth.sessions import signed_in_person
from portal.chat import chat_page, directions, transcript
from portal.pages import home

# The id of the greeting, which a visitor is shown before it is stored.
_GREETING = "greeting"


@public("GET")
def page(request: HttpRequest) -> HttpResponseBase:
    if signed_in_person(request):
        return home.front(request)
    return chat_page.show(request, sample.course().name, None)


@require_GET
@never_cache
def messages(request: HttpRequest) -> HttpResponse:
    if not _is_visitor(request) or sessions.guest(request):
        return chat_page.messages(request, sessions.guest)
    greeting = OutboxEvent(message=directions.greeting().model_dump(mode="json"), payload={})
    entry = transcript.Entry(timezone.now(), _GREETING, event=greeting)
    return chat_page.transcript_response(
        request, None, transcript.Transcript([entry], 0, 0, busy=False)
    )


@repeats.has_own_ids
@require_POST
def send(request: HttpRequest) -> HttpResponse:
    envelope = chat_page.Envelope(request.POST)
    # What was typed while signed in must not become a guest's.
    if _is_visitor(request) and authors.FIELD not in request.POST and envelope.is_valid():
        try:
            guest = sessions.guest(request) or admit(request, str(envelope.cleaned_data["id"]))
            is_typed = envelope.cleaned_data["act"] == Act.SAID and not request.FILES
            if is_typed and (way := directions.for_code(request, request.POST.get("text", ""))):
                turn.send(guest, way)
                return HttpResponse(status=204)
        except throttle.TooMany as refusal:
            return chat_page.refuse(str(refusal), 429)
    return chat_page.send(request, sessions.guest)


@transaction.atomic
def admit(request: HttpRequest, message_id: str) -> Identity:
    """Make a guest in the sample course. Sending the same message again finds the same guest."""
    key = sealing.name_for(f"{request.COOKIES[settings.CSRF_COOKIE_NAME]} {message_id}")[:32]
    request.session[sessions.GUEST] = key
    if guest := sessions.guest(request):
        return guest
    throttle.admitting_guest(request)
    name = _("Guest {code}").format(code=short_code()[:4])
    language = get_language_from_request(request)
    guest = people.identify(CHANNEL, key, name, language=language, guest=True)
    joining.enrol(guest.person, sample.course())
    turn.send(guest, directions.greeting(), replaces=_GREETING)
    return guest


def _is_visitor(request: HttpRequest) -> bool:
    """Whether it has opened a page, which set the cookie, and has not signed in."""
    was_signed_in = signed_in_person(request) or sessions.is_erased(request)
    return settings.CSRF_COOKIE_NAME in request.COOKIES and not was_signed_in
