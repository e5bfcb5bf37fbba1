"""A person's conversation in the browser, read back from the inbox and the outbox."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from django.db.models import QuerySet

from bot.messages.parts import Message
from bot.runtime.incoming import Act, Incoming
from classroom.models import (
    Address,
    AnswerFile,
    Identity,
    InboxMessage,
    Job,
    OutboxEvent,
    Submission,
)
from classroom.queues import outbox, screenings
from classroom.studying import answer_files

# How many messages a page is given at a time.
HISTORY = 200
# Above every id, and still a whole number to JavaScript.
_END = 10**15


@dataclass(frozen=True)
class Entry:
    at: datetime
    # A later entry with the same id takes this one's place on the page.
    id: str
    # One or the other: what the person sent, or what the bot sent.
    sent: Incoming | None = None
    event: OutboxEvent | None = None
    # The id of its row in the inbox or the outbox.
    row: int = 0
    # The photos and voice notes that they sent with it, of those that are still kept.
    files: Iterable[AnswerFile] = ()

    @property
    def reply(self) -> Message | None:
        return Message.model_validate(self.event.message) if self.event else None


@dataclass(frozen=True)
class Transcript:
    entries: list[Entry]
    last_said: int
    last_heard: int
    # The bot still owes a reply, or there is more to read than was given.
    busy: bool
    # What to pass to `before`, if there are messages before these.
    earlier: dict[str, int] | None = None


def since(identity: Identity, last_said: int, last_heard: int) -> Transcript:
    """What is new to a page. One that has just opened is given only the latest messages."""
    # Asked in the order that work flows, and before reading, so that nothing slips between.
    busy = (
        identity.messages.filter(handled_at=None).exists()
        or identity.submissions.filter(status=Submission.Status.WAITING).exists()
        or screenings.under_way().filter(message__identity=identity).exists()
        or Job.objects.filter(reply_to=identity, done_at=None).exists()
        or outbox.owed_to(Address.of(identity)) > 0
    )
    if not (last_said or last_heard):
        return before(identity, _END, _END, busy=busy)
    said = _said(identity).filter(id__gt=last_said).order_by("id")
    heard = _heard(identity).filter(id__gt=last_heard).order_by("id")
    entries, left = _merged(said, heard, backwards=False)
    last_said = max((each.row for each in entries if each.sent), default=last_said)
    last_heard = max((each.row for each in entries if each.event), default=last_heard)
    return Transcript(entries, last_said, last_heard, busy or bool(left))


def before(identity: Identity, said: int, heard: int, *, busy: bool = False) -> Transcript:
    """The latest of the messages whose ids are below those."""
    entries, left = _merged(
        _said(identity).filter(id__lt=said).order_by("-id"),
        _heard(identity).filter(id__lt=heard).order_by("-id"),
        backwards=True,
    )
    earlier = {
        "said": min((each.row for each in entries if each.sent), default=said),
        "heard": min((each.row for each in entries if each.event), default=heard),
    }
    # Whatever is left is older, and must not be taken for new.
    known = [*entries, *left]
    return Transcript(
        entries=entries[::-1],
        last_said=max((each.row for each in known if each.sent), default=0),
        last_heard=max((each.row for each in known if each.event), default=0),
        busy=busy,
        earlier=earlier if left else None,
    )


def sent_to(identity: Identity) -> QuerySet[OutboxEvent]:
    """What the bot has sent or owes to any of the person's browsers."""
    chats = _browsers(identity).values("external_id")
    return OutboxEvent.objects.filter(channel=identity.channel, chat__in=chats)


def _heard(identity: Identity) -> QuerySet[OutboxEvent]:
    return sent_to(identity).filter(status=OutboxEvent.Status.SENT)


def _said(identity: Identity) -> QuerySet[InboxMessage]:
    shown = [Act.SAID, Act.EDITED, Act.SENT_PICTURE, Act.SENT_VOICE, Act.SENT_FILE]
    return InboxMessage.objects.filter(identity__in=_browsers(identity), content__act__in=shown)


def _browsers(identity: Identity) -> QuerySet[Identity]:
    """A person's browser identities. They have several if accounts were merged."""
    return Identity.objects.filter(person=identity.person_id, channel=identity.channel)


def _merged(
    said: QuerySet[InboxMessage], heard: QuerySet[OutboxEvent], *, backwards: bool
) -> tuple[list[Entry], list[Entry]]:
    """The first `HISTORY` of the two sides in order of time, and some that were left, if any."""
    sides = map(_from_person, said[: HISTORY + 1]), map(_from_bot, heard[: HISTORY + 1])
    entries = heapq.merge(*sides, key=lambda entry: entry.at, reverse=backwards)
    return list(islice(entries, HISTORY)), list(entries)


def _from_person(message: InboxMessage) -> Entry:
    incoming = Incoming.model_validate(message.content)
    id = incoming.message_id or f"sent-{message.id}"
    files: Iterable[AnswerFile] = ()
    if answer_files.come_with(id):
        files = AnswerFile.objects.filter(sender=message.identity_id, message_id=id)
    return Entry(message.sent_at, id, sent=incoming, row=message.id, files=files)


def _from_bot(event: OutboxEvent) -> Entry:
    return Entry(event.created_at, event.replaces or str(event.id), event=event, row=event.id)
