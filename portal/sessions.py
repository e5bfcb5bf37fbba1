"""Who a browser is signed in as."""

from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from classroom.models import Person

_PERSON = "person"


def sign_in(request: HttpRequest, person: Person) -> None:
    """The caller has proved who this is. The cookie is new, so a planted one gains nothing."""
    request.session.flush()
    request.session[_PERSON] = person.id
    rotate_token(request)


def signed_in_person(request: HttpRequest) -> Person | None:
    """Never a guest of the sample chat."""
    return Person.objects.filter(id=request.session.get(_PERSON, 0), is_guest=False).first()


def sign_out(request: HttpRequest) -> None:
    request.session.flush()
