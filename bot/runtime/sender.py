"""Sending an event to a chat: put it into words, cut it into parts, and note what was delivered."""

from abc import abstractmethod
from collections.abc import Sequence

from asgiref.sync import sync_to_async
from django.db import transaction

from bot import notifications
from bot.messages.parts import Message
from bot.runtime import commands
from bot.runtime.turn import speaking_to
from classroom.accounts import people
from classroom.assigning import opening
from classroom.models import Address, OutboxEvent
from classroom.notices import delivery
from classroom.privacy import mentions
from classroom.queues import outbox
from classroom.queues.sending import Sender, Undeliverable


class Blocked(Undeliverable):
    """The person has blocked the bot, or the group has removed it."""


class ChatSender(Sender):
    """What every chat channel shares. A channel says how it splits and delivers."""

    max_at_once = 100
    max_backoff_seconds = 60

    @abstractmethod
    def split(self, content: Message) -> Sequence[Message]:
        """Cut a message into parts that the channel can carry."""

    @abstractmethod
    async def deliver(self, event: OutboxEvent, part: Message) -> str:
        """Send one part and return its message id. Pacing is left to the channel."""

    @abstractmethod
    async def set_menu(self, address: Address, menu: commands.Menu) -> None:
        """Show these commands, with their descriptions, in one private chat."""

    async def send(self, event: OutboxEvent) -> None:
        if "notice" in event.payload and not await sync_to_async(delivery.confirm)(event):
            return
        *leading, last = await sync_to_async(self._parts)(event)
        if leading:
            event.replaces = ""  # It has outgrown the message that it was to be written over.
        for part in leading[event.parts_sent :]:
            message_id = await self.deliver(event, part)
            await sync_to_async(outbox.mark_part_sent)(event, message_id)
        message_id = await self.deliver(event, last)
        if menu := await sync_to_async(_finish)(event, message_id):
            await self.set_menu(event.address, menu)

    @transaction.atomic
    def give_up(self, event: OutboxEvent, cause: Undeliverable) -> None:
        super().give_up(event, cause)
        if isinstance(cause, Blocked) and event.recipient:
            people.blocked_by(event.recipient)
        if event.kind == OutboxEvent.Kind.POSTED and "group" in event.payload:
            opening.undelivered(event.payload["quiz"], event.payload["group"], str(cause))

    def _parts(self, event: OutboxEvent) -> Sequence[Message]:
        with speaking_to(event.recipient):
            return self.split(render(event))


def render(event: OutboxEvent) -> Message:
    """Put an event into words, and store them so that a retry continues the same text."""
    if event.message is not None:
        return Message.model_validate(event.message)
    with speaking_to(event.recipient):
        content = notifications.tell(event)
    with transaction.atomic():
        outbox.keep_rendering(event, content.model_dump(mode="json"))
        mentions.record(event, content.mentions())
    return content


@transaction.atomic
def _finish(event: OutboxEvent, message_id: str) -> commands.Menu | None:
    """Mark it sent. Returns the recipient's new menu of commands, if their role has changed."""
    outbox.mark_sent(event, message_id)
    # Most events are marks, and a change of role always comes with an event of another kind.
    if event.recipient_id is None or event.kind == OutboxEvent.Kind.GRADED:
        return None
    return commands.changed_menu(event.recipient_id)
