"""A browser's conversation, read back from the inbox and the outbox."""

from dataclasses import dataclass
from datetime import datetime

from bot.incoming import Act
from bot.messages import Message
from classroom import outbox
from classroom.models import Address, Identity, OutboxEvent, Submission

# Of each side's messages, how many a page that has just opened is given.
HISTORY = 100


@dataclass(frozen=True)
class Entry:
    at: datetime
    # One or the other: what the person typed, or what the bot sent.
    typed: str | None = None
    reply: Message | None = None


@dataclass(frozen=True)
class Transcript:
    entries: list[Entry]
    last_said: int
    last_heard: int
    # The bot still owes a reply.
    busy: bool


def since(identity: Identity, last_said: int, last_heard: int) -> Transcript:
    # Asked in the order that work flows, and before reading, so that nothing slips between.
    busy = (
        identity.messages.filter(handled_at=None).exists()
        or identity.submissions.filter(status=Submission.Status.WAITING).exists()
        or outbox.owed_to(Address.of(identity)) > 0
    )
    sent = OutboxEvent.objects.filter(
        channel=identity.channel, chat=identity.external_id, status=OutboxEvent.Status.SENT
    )
    heard = list(sent.filter(id__gt=last_heard).order_by("-id")[:HISTORY])
    typed = identity.messages.filter(id__gt=last_said, content__act=Act.SAID)
    said = list(typed.order_by("-id")[:HISTORY])
    entries = [
        *(Entry(each.sent_at, typed=each.content["text"]) for each in reversed(said)),
        *(
            Entry(each.created_at, reply=Message.model_validate(each.message))
            for each in reversed(heard)
        ),
    ]
    return Transcript(
        entries=sorted(entries, key=lambda entry: entry.at),
        last_said=said[0].id if said else last_said,
        last_heard=heard[0].id if heard else last_heard,
        busy=busy,
    )
