"""Short-lived links that carry a person from a chat into a browser."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import codes
from classroom.errors import Refusal, UnknownCode
from classroom.models import Person, SignInLink

LIFE = timedelta(minutes=10)
PATH = "enter/"


def link_for(person: Person) -> str:
    """Make a link that signs the person in. Any earlier link of theirs stops working."""
    if person.is_guest:
        raise Refusal(_("This page reaches only the sample course, so it cannot sign you in."))
    code = codes.long_code()
    person.sign_in_links.all().delete()
    person.sign_in_links.create(digest=codes.digest(code), expires_at=timezone.now() + LIFE)
    return f"{settings.SITE_URL}/{PATH}{code}"


def holder(code: str) -> Person:
    """Whose link it is. This does not spend it, because a link's preview opens it too."""
    link = _live(code).select_related("person").first()
    if link is None:
        raise _unknown()
    return link.person


def spend(code: str) -> Person:
    person = holder(code)
    if not _live(code).delete()[0]:
        raise _unknown()
    return person


def _live(code: str) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(digest=codes.digest(code), expires_at__gt=timezone.now())


def _unknown() -> UnknownCode:
    return UnknownCode(_("That link has been used, or is too old. Send the bot /web for another."))
