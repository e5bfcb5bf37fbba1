"""A browser's conversation, read back from the inbox and the outbox."""

from dataclasses import dataclass
from datetime import datetime

from bot.messages.parts import Message
from bot.runtime.incoming import Act, Incoming
from classroom.models import Address, Identity, InboxMessage, Job, OutboxEvent, Submission
from classroom.queues import outbox

# Of each side's messages, how many a page that has just opened is given.
HISTORY = 100


@dataclass(frozen=True)
class Entry:
    at: datetime
    # A later entry with the same id takes this one's place on the page.
    id: str
    # One or the other: what the person sent, or what the bot sent.
    sent: Incoming | None = None
    event: OutboxEvent | None = None

    @property
    def reply(self) -> Message | None:
        return Message.model_validate(self.event.message) if self.event else None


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
        or Job.objects.filter(reply_to=identity, done_at=None).exists()
        or outbox.owed_to(Address.of(identity)) > 0
    )
    sent = OutboxEvent.objects.filter(
        channel=identity.channel, chat=identity.external_id, status=OutboxEvent.Status.SENT
    )
    heard = list(sent.filter(id__gt=last_heard).order_by("-id")[:HISTORY])
    shown = [Act.SAID, Act.EDITED, Act.SENT_PICTURE, Act.SENT_FILE]
    typed = identity.messages.filter(id__gt=last_said, content__act__in=shown)
    said = list(typed.order_by("-id")[:HISTORY])
    entries = [
        *(_from_person(each) for each in reversed(said)),
        *(Entry(e.created_at, e.replaces or str(e.id), event=e) for e in reversed(heard)),
    ]
    return Transcript(
        entries=sorted(entries, key=lambda entry: entry.at),
        last_said=said[0].id if said else last_said,
        last_heard=heard[0].id if heard else last_heard,
        busy=busy,
    )


def _from_person(message: InboxMessage) -> Entry:
    incoming = Incoming.model_validate(message.content)
    return Entry(message.sent_at, incoming.message_id or f"sent-{message.id}", sent=incoming)
