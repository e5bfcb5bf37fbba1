"""Who a browser is signed in as."""

from datetime import UTC, datetime, timedelta

from django.http import HttpRequest
from django.middleware.csrf import rotate_token
from django.utils import timezone

from classroom.models import Person

# For this long after signing in, a password can be set without the old one.
FRESH = timedelta(minutes=15)

_PERSON = "person"
_SINCE = "since"


def sign_in(request: HttpRequest, person: Person) -> None:
    """The caller has proved who this is. The cookie is new, so a planted one gains nothing."""
    request.session.flush()
    request.session.update({_PERSON: person.id, _SINCE: timezone.now().isoformat()})
    rotate_token(request)


def signed_in_person(request: HttpRequest) -> Person | None:
    """Never a guest of the sample chat."""
    if _PERSON not in request.session:
        return None
    people = Person.objects.filter(id=request.session[_PERSON], is_guest=False)
    return people.exclude(credentials__sessions_from__gt=_since(request)).first()


def is_fresh(request: HttpRequest) -> bool:
    return timezone.now() - _since(request) < FRESH


def sign_out(request: HttpRequest) -> None:
    request.session.flush()


def _since(request: HttpRequest) -> datetime:
    return datetime.fromisoformat(request.session[_SINCE]).astimezone(UTC)
