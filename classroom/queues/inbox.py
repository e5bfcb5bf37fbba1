"""Messages as they arrived. A channel commits each one here before it acknowledges it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.models import Identity, InboxMessage, OutboxEvent, Person
from classroom.queues import outbox, wake_ups

DOUBLE_TAP = timedelta(seconds=1.5)
# One person's messages are handled at once until they are this many ahead of one a second.
BURST = 30
GAP = timedelta(seconds=1)
# A channel that can refuse a message does so, sooner than have it wait this long.
MAX_WAIT = timedelta(minutes=1)
_WARNING_GAP = timedelta(minutes=10)


@transaction.atomic(savepoint=False)
def receive(*messages: InboxMessage) -> None:
    """Keep messages. A second delivery of one is not kept again.

    A batch takes no more queries than one message, since others wait while a flood is stored.
    """
    _take_turns(messages)
    InboxMessage.objects.bulk_create(messages, ignore_conflicts=True)
    soon = timezone.now() + GAP
    slowed = (each for each in messages if each.due_at > soon and not each.content.get("group"))
    for identity in {each.identity for each in slowed if each.identity}:
        _warn(identity)
    wake_ups.wake(wake_ups.INBOX)


def is_full_for(identity: Identity) -> bool:
    return identity.next_turn_at is not None and identity.next_turn_at > timezone.now() + MAX_WAIT


def due() -> QuerySet[InboxMessage]:
    """The messages that are due, in order for each person. Whoever said least lately is first."""
    unhandled = InboxMessage.objects.filter(handled_at=None, due_at__lte=timezone.now())
    return unhandled.order_by("due_at", "id")


@contextmanager
def take_next() -> Iterator[InboxMessage | None]:
    """The next message, in a transaction that locks its sender and marks it handled."""
    unhandled = due()
    # Looking first keeps an idle bot from taking SQLite's write lock.
    if connection.vendor == "sqlite" and not unhandled.exists():
        yield None
        return
    with transaction.atomic():
        loaded = unhandled.select_related("identity", "screening")
        message = loaded.select_for_update(of=["self"]).first()
        if message is not None:
            if message.identity is not None:
                # Not the key, or a worker that saves a row of theirs would wait, and may deadlock.
                people = Person.objects.select_for_update(no_key=True)
                person = people.get(id=message.identity.person_id)
                # A merge that held the lock leaves a nameless guest behind.
                if person.is_guest and not person.name:
                    message.identity.refresh_from_db()
                    person = people.get(id=message.identity.person_id)
                message.identity.person = person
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


def _take_turns(messages: Sequence[InboxMessage]) -> None:
    """Set when each message is due: at once for a sender's first `BURST`, then one per `GAP`."""
    locked = Identity.objects.select_for_update(no_key=True).only("next_turn_at").order_by("id")
    senders = locked.in_bulk({each.identity_id for each in messages if each.identity_id})
    earliest = timezone.now() - (BURST - 1) * GAP
    for message in messages:
        if message.identity_id:
            sender = senders[message.identity_id]
            message.due_at = max(sender.next_turn_at or earliest, earliest)
            sender.next_turn_at = message.due_at + GAP
    Identity.objects.bulk_update(senders.values(), ["next_turn_at"])


def _warn(identity: Identity) -> None:
    warnings = identity.events.filter(kind=OutboxEvent.Kind.SLOWED)
    if not warnings.filter(created_at__gt=timezone.now() - _WARNING_GAP).exists():
        outbox.announce(identity, OutboxEvent.Kind.SLOWED, {})
