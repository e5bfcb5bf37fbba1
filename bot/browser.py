"""The browser as a channel. Its page reads what has been sent straight from the outbox."""

from collections.abc import Sequence

from bot.messages import Message
from classroom.models import Address

CHANNEL = "browser"


class BrowserChannel:
    name = CHANNEL

    def split(self, content: Message) -> Sequence[Message]:
        return [content]

    async def deliver(self, address: Address, part: Message) -> None:
        """Nothing is left to do: being marked sent is what puts an event on the page."""
