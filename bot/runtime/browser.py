"""The browser as a channel. Its page reads what has been sent straight from the outbox."""

from collections.abc import Sequence

from bot.messages.parts import Message
from bot.runtime.commands import Menu
from bot.runtime.sender import ChatSender
from classroom.models import Address, OutboxEvent

CHANNEL = "browser"


class BrowserSender(ChatSender):
    channel = CHANNEL

    def split(self, content: Message) -> Sequence[Message]:
        return [content]

    async def deliver(self, event: OutboxEvent, part: Message) -> str:
        """Return the event's message id. Marking it sent is what puts it on the page."""
        return event.replaces or str(event.id)

    async def set_menu(self, address: Address, menu: Menu) -> None:
        """Do nothing: the page's menu button asks the conversation instead."""
