"""Recognising who is speaking."""

from django.db import transaction

from classroom.models import Identity, Person


@transaction.atomic
def identify(channel: str, external_id: str, name: str, *, guest: bool = False) -> Identity:
    """The identity that a channel vouches for, with a new person behind it the first time."""
    if known := Identity.objects.filter(channel=channel, external_id=external_id).first():
        return known
    person = Person.objects.create(name=name, is_guest=guest)
    return person.identities.create(channel=channel, external_id=external_id)
