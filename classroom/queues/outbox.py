"""What is owed to each chat. An event is marked sent only after its channel has taken it."""

from collections.abc import Collection, Mapping
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.db.models import F, Min, QuerySet, TextField, Value
from django.db.models.functions import Concat
from django.utils import timezone

from classroom.models import Address, Identity, OutboxEvent, Person
from classroom.queues import wake_ups

LEASE_TIME = timedelta(minutes=2)


def announce(
    to: Identity | Address,
    kind: OutboxEvent.Kind,
    payload: Mapping[str, Any],
    *,
    message: dict[str, Any] | None = None,
    replaces: str = "",
) -> OutboxEvent:
    """Queue an event for a chat. Without a `message`, the sender renders one from the payload."""
    recipient, address = (to, Address.of(to)) if isinstance(to, Identity) else (None, to)
    event = OutboxEvent.objects.create(
        **asdict(address),
        recipient=recipient,
        kind=kind,
        payload=payload,
        message=message,
        replaces=replaces,
    )
    wake_ups.wake(address.channel)
    return event


def notify(person: Person, kind: OutboxEvent.Kind, **payload: object) -> None:
    """Tell a person wherever they spoke last, if the bot can still reach them."""
    if identity := last_heard(person):
        announce(identity, kind, payload)


def notify_everywhere(person: Person, kind: OutboxEvent.Kind, **payload: object) -> None:
    """Tell a person once on each channel on which the bot can still reach them."""
    reachable = person.identities.filter(is_blocked=False).order_by("seen_at")
    for identity in {each.channel: each for each in reachable}.values():
        announce(identity, kind, payload)


def last_heard(person: Person) -> Identity | None:
    return person.identities.filter(is_blocked=False).order_by("-seen_at").first()


def carried_by(identity: Identity, message_id: str) -> OutboxEvent | None:
    """What one of the bot's messages to this identity shows now."""
    return identity.events.filter(carried_by__contains=f" {message_id} ").order_by("id").last()


def owed_to(address: Address) -> int:
    return waiting_for(address).count()


def owed_to_people() -> int:
    """How many events for private chats have yet to be tried."""
    untried = OutboxEvent.objects.filter(status=OutboxEvent.Status.WAITING, tries=0)
    return untried.exclude(recipient=None).count()


def waiting_for(address: Address) -> QuerySet[OutboxEvent]:
    return _waiting(address.channel).filter(chat=address.chat)


def lease(channel: str, limit: int, busy: Collection[str] = ()) -> list[OutboxEvent]:
    """Take each chat's oldest event, if it is due: chats go side by side, and each in order.

    Only for the holder of the bot's lock.
    """
    now = timezone.now()
    heads = _waiting(channel).exclude(chat__in=busy).values("chat").annotate(head=Min("id"))
    due = OutboxEvent.objects.filter(id__in=heads.values("head"), due_at__lte=now).order_by("id")
    if events := list(due.select_related("recipient")[:limit]):
        leased = OutboxEvent.objects.filter(id__in=[event.id for event in events])
        leased.update(due_at=now + LEASE_TIME)
    return events


def release_all(channel: str) -> None:
    """Drop the leases of an earlier sender. Only for the holder of the bot's lock."""
    _waiting(channel).update(due_at=timezone.now())


def keep_rendering(event: OutboxEvent, message: dict[str, Any]) -> None:
    _update(event, message=message)


def mark_part_sent(event: OutboxEvent, message_id: str) -> None:
    due_at = timezone.now() + LEASE_TIME
    _update(event, parts_sent=F("parts_sent") + 1, due_at=due_at, carried_by=_also(message_id))


def mark_sent(event: OutboxEvent, message_id: str) -> None:
    sent = OutboxEvent.Status.SENT
    _update(event, status=sent, sent_at=timezone.now(), carried_by=_also(message_id))


def mark_all_sent(event_ids: Collection[int]) -> None:
    """Mark several events sent, for a channel on which one delivery settles them all."""
    settled = OutboxEvent.objects.filter(id__in=event_ids)
    settled.update(status=OutboxEvent.Status.SENT, sent_at=timezone.now())


def postpone(event: OutboxEvent, delay: timedelta, error: str) -> None:
    _update(event, due_at=timezone.now() + delay, tries=F("tries") + 1, error=error)


def give_up(event: OutboxEvent, error: str) -> None:
    _update(event, status=OutboxEvent.Status.FAILED, error=error)


def _waiting(channel: str) -> QuerySet[OutboxEvent]:
    return OutboxEvent.objects.filter(channel=channel, status=OutboxEvent.Status.WAITING)


def _also(message_id: str) -> Concat:
    return Concat("carried_by", Value(f" {message_id} "), output_field=TextField())


def _update(event: OutboxEvent, **fields: object) -> None:
    OutboxEvent.objects.filter(id=event.id).update(**fields)
