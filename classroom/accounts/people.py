"""Recognising who is speaking."""

from django.db import transaction
from django.utils import timezone

from classroom.models import Identity, Person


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


def heard_from(identity: Identity) -> None:
    """They spoke in private, so that is where news can reach them."""
    identity.seen_at, identity.is_blocked = timezone.now(), False
    identity.save(update_fields=["seen_at", "is_blocked"])


def blocked_by(identity: Identity) -> None:
    Identity.objects.filter(id=identity.id).update(is_blocked=True)
