"""Messages as they arrived. A channel commits each one here before it acknowledges it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from classroom import doorbell
from classroom.models import Identity, InboxMessage, Person

DOUBLE_TAP = timedelta(seconds=1.5)
RATE_LIMIT = 30
RATE_WINDOW = timedelta(seconds=10)


@transaction.atomic
def receive(
    channel: str,
    external_id: str,
    identity: Identity | None,
    content: dict[str, Any],
    sent_at: datetime,
) -> None:
    """Keep a message. A second delivery of it changes nothing."""
    InboxMessage.objects.get_or_create(
        channel=channel,
        external_id=external_id,
        defaults={"identity": identity, "content": content, "sent_at": sent_at},
    )
    doorbell.ring()


@contextmanager
def take_next() -> Iterator[InboxMessage | None]:
    """The oldest unhandled message, in a transaction that locks its sender and marks it handled."""
    unhandled = InboxMessage.objects.filter(handled_at=None).order_by("id")
    # Looking first keeps an idle bot from taking SQLite's write lock.
    if not unhandled.exists():
        yield None
        return
    with transaction.atomic():
        message = unhandled.select_for_update().first()
        if message is not None:
            if message.identity is not None:
                people = Person.objects.select_for_update()
                message.identity.person = people.get(id=message.identity.person_id)
            message.handled_at = timezone.now()
            message.save(update_fields=["handled_at"])
        yield message


def is_double_tap(message: InboxMessage) -> bool:
    """Whether its sender's last message, a moment ago, was the very same."""
    if message.identity is None:
        return False
    recent = message.identity.messages.filter(
        id__lt=message.id, sent_at__range=(message.sent_at - DOUBLE_TAP, message.sent_at)
    )
    last = recent.order_by("id").last()
    return last is not None and last.content == message.content


def over_the_limit_by(message: InboxMessage) -> int:
    """How many messages too many its sender has just sent, this one included.

    It goes by the messages' own times, so a backlog after an outage is not taken for a flood.
    """
    if message.identity is None:
        return 0
    recent = message.identity.messages.filter(
        id__lte=message.id, sent_at__gt=message.sent_at - RATE_WINDOW
    )
    return max(recent.count() - RATE_LIMIT, 0)
