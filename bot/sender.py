"""Emptying the outbox into a channel: chats side by side, each in order, at least once."""

import asyncio
import logging
from collections.abc import Sequence
from datetime import timedelta
from typing import Protocol

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, transaction

from bot import feedback
from bot.messages import Message, message
from bot.turn import send
from classroom import doorbell, outbox, quizzes
from classroom.models import Address, OutboxEvent, Submission

log = logging.getLogger(__name__)

MAX_CHATS_AT_ONCE = 100
MAX_BACKOFF_SECONDS = 60


class TryLater(Exception):
    """A passing failure. Without a `delay`, the sender backs off by itself."""

    def __init__(self, reason: str, delay: timedelta | None = None) -> None:
        super().__init__(reason)
        self.delay = delay


class Undeliverable(Exception):
    """A failure that no retry will mend, such as a person who blocked the bot."""


class Channel(Protocol):
    name: str

    def split(self, content: Message) -> Sequence[Message]:
        """Cut a message into parts that the channel can carry."""

    async def deliver(self, address: Address, part: Message) -> None:
        """Return only once the channel has it. Pacing is the channel's own business."""


async def send_forever(channel: Channel) -> None:
    await sync_to_async(outbox.release_all)(channel.name)
    under_way: set[asyncio.Task[None]] = set()
    with doorbell.listening() as bell:
        async with asyncio.TaskGroup() as tasks:
            while True:
                room = MAX_CHATS_AT_ONCE - len(under_way)
                for event in await sync_to_async(outbox.lease)(channel.name, room):
                    task = tasks.create_task(_send(channel, event))
                    under_way.add(task)
                    task.add_done_callback(under_way.discard)
                    # That chat's next event may be waiting behind this one.
                    task.add_done_callback(lambda _: bell.set())
                await bell.wait_for_ring()


def render(event: OutboxEvent) -> Message:
    if event.message is not None:
        return Message.model_validate(event.message)
    submission = Submission.objects.get(id=event.payload["submission"])
    tell = feedback.graded if event.kind == OutboxEvent.Kind.GRADED else feedback.not_graded
    content = tell(submission)
    outbox.keep_rendering(event, content.model_dump(mode="json"))
    return content


async def _send(channel: Channel, event: OutboxEvent) -> None:
    try:
        *leading, last = channel.split(await sync_to_async(render)(event))
        for part in leading[event.parts_sent :]:
            await channel.deliver(event.address, part)
            await sync_to_async(outbox.mark_part_sent)(event)
        await channel.deliver(event.address, last)
    except TryLater as passing:
        backoff = timedelta(seconds=min(2**event.tries, MAX_BACKOFF_SECONDS))
        log.warning("Event %s will be sent again: %s", event.id, passing)
        delay = backoff if passing.delay is None else passing.delay
        await sync_to_async(outbox.postpone)(event, delay, str(passing))
    except Undeliverable as lasting:
        log.warning("Event %s cannot be delivered: %s", event.id, lasting)
        await sync_to_async(_give_up)(event, str(lasting))
    except (OperationalError, InterfaceError):
        raise  # The database is away. The event is still waiting when it is back.
    except Exception:
        # One bad event must not hold up its chat, or stop the others.
        log.exception("Could not send event %s", event.id)
        await sync_to_async(_give_up)(event, "a fault in the bot")
    else:
        await sync_to_async(outbox.mark_sent)(event)


@transaction.atomic
def _give_up(event: OutboxEvent, reason: str) -> None:
    outbox.give_up(event, reason)
    if event.on_behalf_of is not None:
        quizzes.withdraw(event.payload["quiz"], event.payload["group"])
        advice = "Check that I am in the group and may write there, then post it again."
        send(
            Address.of(event.on_behalf_of),
            message(f"Your question did not reach the group ({reason}). {advice}"),
        )
