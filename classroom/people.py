"""Recognising who is speaking."""

from django.db import transaction

from classroom.models import Identity, Person


@transaction.atomic
def identify(channel: str, external_id: str, name: str, *, guest: bool = False) -> Identity:
    """The identity that a channel vouches for, with a new person behind it the first time."""
    identity, _ = Identity.objects.get_or_create(
        channel=channel,
        external_id=external_id,
        defaults={"person": lambda: Person.objects.create(name=name, is_guest=guest)},
    )
    return identity
