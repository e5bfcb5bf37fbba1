"""Keeping within Telegram's published rates."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

MESSAGES_A_SECOND = 30
PRIVATE_CHAT_GAP = 1.0
GROUP_GAP = 60 / 20


class Pacer:
    """Spaces out messages, in each chat and overall.

    Waits are counted from the end of a send, so a slow network cannot bunch messages up.
    """

    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(MESSAGES_A_SECOND)
        self._resting: dict[int, asyncio.Event] = {}

    @asynccontextmanager
    async def turn(self, chat_id: int) -> AsyncIterator[None]:
        """Wait until this chat may be sent to. A chat has one sender at a time."""
        if rested := self._resting.get(chat_id):
            await rested.wait()
        await self._slots.acquire()
        try:
            yield
        finally:
            loop = asyncio.get_running_loop()
            loop.call_later(1, self._slots.release)
            self._resting[chat_id] = asyncio.Event()
            # Groups have negative ids.
            loop.call_later(GROUP_GAP if chat_id < 0 else PRIVATE_CHAT_GAP, self._wake, chat_id)

    def _wake(self, chat_id: int) -> None:
        if rested := self._resting.pop(chat_id, None):
            rested.set()
