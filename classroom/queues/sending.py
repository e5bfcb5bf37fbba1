"""The loop that empties the outbox into a channel: chats side by side, each in order.

An event is sent at least once. The chats of the bot and the columns of an LMS both go this way.
"""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import timedelta

from asgiref.sync import sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError

from classroom.models import OutboxEvent
from classroom.queues import outbox, wake_ups

log = logging.getLogger(__name__)

FINISHING_SECONDS = 5


class TryLater(Exception):
    """A passing failure. Without a `delay`, each wait is twice the last."""

    def __init__(self, reason: str, delay: timedelta | None = None) -> None:
        super().__init__(reason)
        self.delay = delay


class Undeliverable(Exception):
    """A failure that no retry will mend."""


class Sender(ABC):
    """How one channel's events are sent."""

    channel: str
    max_at_once: int
    max_backoff_seconds: int
    # The least time between two looks at the outbox.
    pause_seconds = 0.0

    @abstractmethod
    async def send(self, event: OutboxEvent) -> None:
        """Deliver it and mark it sent, or raise `TryLater` or `Undeliverable`."""

    def give_up(self, event: OutboxEvent, cause: Undeliverable) -> None:
        outbox.give_up(event, str(cause))

    def backoff(self, event: OutboxEvent) -> timedelta:
        return timedelta(seconds=min(2**event.tries, self.max_backoff_seconds))


async def send_forever(sender: Sender) -> None:
    """Send until cancelled. Only for the holder of the bot's lock."""
    await sync_to_async(outbox.release_all)(sender.channel)
    by_chat: dict[str, asyncio.Task[None]] = {}
    with wake_ups.listening(sender.channel) as wake_up:
        async with asyncio.TaskGroup() as tasks, _finishing(by_chat):
            while True:
                for chat in [chat for chat, task in by_chat.items() if task.done()]:
                    del by_chat[chat]
                room = sender.max_at_once - len(by_chat)
                # A slow send can outlast its lease, so the busy chats are left out.
                for event in await sync_to_async(outbox.lease)(sender.channel, room, set(by_chat)):
                    by_chat[event.chat] = tasks.create_task(try_to_send(sender, event))
                    # That chat's next event may be waiting behind this one.
                    by_chat[event.chat].add_done_callback(lambda _: wake_up.set())
                await asyncio.sleep(sender.pause_seconds)
                await wake_up.wait_or_time_out()


async def try_to_send(sender: Sender, event: OutboxEvent) -> None:
    """Send one event. If that fails, put it off or give it up."""
    try:
        await sender.send(event)
    except ObjectDoesNotExist:
        await sync_to_async(outbox.give_up)(event, "what it was about is gone")
    except TryLater as passing:
        log.warning("Event %s will be sent again: %s", event.id, passing)
        delay = sender.backoff(event) if passing.delay is None else passing.delay
        await sync_to_async(outbox.postpone)(event, delay, str(passing))
    except Undeliverable as lasting:
        log.warning("Event %s cannot be delivered: %s", event.id, lasting)
        await sync_to_async(sender.give_up)(event, lasting)
    except (OperationalError, InterfaceError):
        raise  # The database is away. The event is still waiting when it is back.
    except Exception:
        # One bad event must not hold up its chat, or stop the others.
        log.exception("Could not send event %s", event.id)
        await sync_to_async(sender.give_up)(event, Undeliverable("a fault in the bot"))


@asynccontextmanager
async def _finishing(by_chat: Mapping[str, asyncio.Task[None]]) -> AsyncIterator[None]:
    """Let sends finish at a shutdown, or they would be repeated after the restart."""
    try:
        yield
    finally:
        if by_chat:
            await asyncio.wait(by_chat.values(), timeout=FINISHING_SECONDS)
