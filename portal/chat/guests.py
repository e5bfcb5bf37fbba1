"""Visitors to the sample chat, known only by a cookie."""

from uuid import uuid4

from django.db import transaction
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.translation import get_language_from_request
from django.utils.translation import gettext as _

from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act, Incoming
from classroom import sample
from classroom.accounts import people
from classroom.codes import short_code
from classroom.enrolment import joining
from classroom.models import Identity
from portal.auth.guards import public
from portal.auth.sessions import signed_in_person
from portal.chat import chat_page
from portal.pages import home

_SESSION_KEY = "guest"


@public("GET")
def page(request: HttpRequest) -> HttpResponseBase:
    if signed_in_person(request):
        return home.front(request)
    if recognise(request) is None:
        admit(request)
    return chat_page.show(request, sample.course().name, is_guest=True)


def recognise(request: HttpRequest) -> Identity | None:
    guests = Identity.objects.filter(channel=CHANNEL, person__is_guest=True)
    return guests.filter(external_id=request.session.get(_SESSION_KEY, "")).first()


@transaction.atomic
def admit(request: HttpRequest) -> Identity:
    """A new guest, enrolled in the sample course and greeted by the bot."""
    key = uuid4().hex
    name = _("Guest {code}").format(code=short_code()[:4])
    language = get_language_from_request(request)
    identity = people.identify(CHANNEL, key, name, language=language, guest=True)
    course = sample.course()
    joining.enrol(identity.person, course)
    arrival = Incoming(act=Act.PRESSED, text=f"greet:{course.id}")
    arrival.commit(CHANNEL, identity.external_id, identity, timezone.now())
    request.session[_SESSION_KEY] = identity.external_id
    return identity
