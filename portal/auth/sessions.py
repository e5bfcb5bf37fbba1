"""Who a browser is signed in as."""

from datetime import UTC, datetime, timedelta

from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone

from bot.runtime.browser import CHANNEL
from classroom.accounts import merging
from classroom.enrolment import courses
from classroom.models import Identity, Person

# For this long after signing in, a password can be set without the old one.
FRESH = timedelta(minutes=15)

# The `external_id` of the identity that a visitor to the sample chat has.
GUEST = "guest"
_PERSON = "person"
_SINCE = "since"


def sign_in(request: HttpRequest, person: Person) -> None:
    """Sign in someone whom the caller has checked. A new cookie makes a planted one useless."""
    # A guest is known by the old cookie alone, so nobody could reach their sets afterwards.
    if (visitor := guest(request)) and courses.courses_run(visitor.person).filter(is_private=True):
        merging.merge(person, visitor.person)
    request.session.flush()
    request.session.update({_PERSON: person.id, _SINCE: timezone.now().isoformat()})
    rotate_token(request)


def signed_in_person(request: HttpRequest) -> Person | None:
    """The person whom this browser is signed in as. Never a guest of the sample chat."""
    if _PERSON not in request.session:
        return None
    people = Person.objects.filter(id=request.session[_PERSON], is_guest=False)
    return people.exclude(credentials__sessions_from__gt=_since(request)).first()


def guest(request: HttpRequest) -> Identity | None:
    if GUEST not in request.session:
        return None
    guests = Identity.objects.filter(channel=CHANNEL, person__is_guest=True)
    return guests.filter(external_id=request.session[GUEST]).first()


def is_erased(request: HttpRequest) -> bool:
    """Whether the person whom this browser was signed in as has been erased since."""
    person_id = request.session.get(_PERSON)
    return person_id is not None and not Person.objects.filter(id=person_id).exists()


def is_fresh(request: HttpRequest) -> bool:
    return timezone.now() - _since(request) < FRESH


def sign_out(request: HttpRequest) -> None:
    request.session.flush()


def _since(request: HttpRequest) -> datetime:
    return datetime.fromisoformat(request.session[_SINCE]).astimezone(UTC)
