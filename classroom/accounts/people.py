"""Recognising who is speaking, and what they are called."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Identity, Person, Role, RosterEntry


@transaction.atomic(savepoint=False)
def identify(
    channel: str, external_id: str, name: str, *, language: str = "", guest: bool = False
) -> Identity:
    """The identity that a channel vouches for, with a new person behind it the first time."""
    identity = Identity.objects.filter(channel=channel, external_id=external_id).first()
    if identity is None:
        person = Person.objects.create(name=name, is_guest=guest)
        return person.identities.create(channel=channel, external_id=external_id, language=language)
    if language and language != identity.language:
        identity.language = language
        identity.save(update_fields=["language"])
    return identity


@transaction.atomic
def rename(person: Person, name: str) -> None:
    """Change an instructor's own name. A student's is for their instructor to change."""
    if not courses.is_instructor(person):
        raise Refusal(_("Ask your instructor to change your name."))
    person.name, person.has_own_name = courses.checked_name(name), True
    person.save(update_fields=["name", "has_own_name"])
    taught = person.memberships.filter(role=Role.INSTRUCTOR)
    RosterEntry.objects.filter(membership__in=taught).update(name=person.name)


def take_school_name(person: Person, name: str) -> None:
    """Follow the name that a school's own system gives, unless they have chosen one here."""
    if name and name != person.name:
        Person.objects.filter(id=person.id, has_own_name=False).update(name=name)
        person.refresh_from_db(fields=["name"])


def heard_from(identity: Identity) -> None:
    """Note that they spoke in private, so that notifications go to this identity."""
    identity.seen_at, identity.is_blocked = timezone.now(), False
    identity.save(update_fields=["seen_at", "is_blocked"])


def blocked_by(identity: Identity) -> None:
    Identity.objects.filter(id=identity.id).update(is_blocked=True)
