"""Emptying the outbox into a channel: chats side by side, each in order, at least once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Protocol

from asgiref.sync import sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import InterfaceError, OperationalError, transaction

from bot import notifications
from bot.messages.parts import Message
from bot.runtime import commands
from bot.runtime.turn import speaking_to
from classroom.accounts import people
from classroom.assigning import posting
from classroom.enrolment import courses
from classroom.models import Address, Identity, OutboxEvent
from classroom.queues import outbox, wake_ups

log = logging.getLogger(__name__)

MAX_CHATS_AT_ONCE = 100
MAX_BACKOFF_SECONDS = 60
FINISHING_SECONDS = 5


class TryLater(Exception):
    """A passing failure. Without a `delay`, the sender backs off by itself."""

    def __init__(self, reason: str, delay: timedelta | None = None) -> None:
        super().__init__(reason)
        self.delay = delay


class Undeliverable(Exception):
    """A failure that no retry will mend."""


class Blocked(Undeliverable):
    """The person has blocked the bot, or the group has removed it."""


class Channel(Protocol):
    name: str

    def split(self, content: Message) -> Sequence[Message]:
        """Cut a message into parts that the channel can carry."""

    async def deliver(self, event: OutboxEvent, part: Message) -> str:
        """Return its id once the channel has it. Pacing is the channel's own business."""

    async def set_menu(self, address: Address, commands: Sequence[tuple[str, str]]) -> None:
        """Show these commands, with their descriptions, in one private chat."""


async def send_forever(channel: Channel) -> None:
    await sync_to_async(outbox.release_all)(channel.name)
    under_way: set[asyncio.Task[None]] = set()
    with wake_ups.listening(channel.name) as wake_up:
        async with asyncio.TaskGroup() as tasks, _finishing(under_way):
            while True:
                room = MAX_CHATS_AT_ONCE - len(under_way)
                for event in await sync_to_async(outbox.lease)(channel.name, room):
                    task = tasks.create_task(_send(channel, event))
                    under_way.add(task)
                    task.add_done_callback(under_way.discard)
                    # That chat's next event may be waiting behind this one.
                    task.add_done_callback(lambda _: wake_up.set())
                await wake_up.wait_for_wake_up()


@asynccontextmanager
async def _finishing(under_way: set[asyncio.Task[None]]) -> AsyncIterator[None]:
    """A send that a shutdown cut short would be sent again after the restart."""
    try:
        yield
    finally:
        if under_way:
            await asyncio.wait(under_way, timeout=FINISHING_SECONDS)


def render(event: OutboxEvent) -> Message:
    if event.message is not None:
        return Message.model_validate(event.message)
    with speaking_to(event.recipient):
        content = notifications.tell(event)
    outbox.keep_rendering(event, content.model_dump(mode="json"))
    return content


def _parts(channel: Channel, event: OutboxEvent) -> Sequence[Message]:
    with speaking_to(event.recipient):
        return channel.split(render(event))


async def _send(channel: Channel, event: OutboxEvent) -> None:
    try:
        *leading, last = await sync_to_async(_parts)(channel, event)
        if leading:
            event.replaces = ""  # It has outgrown the message that it was to be written over.
        for part in leading[event.parts_sent :]:
            message_id = await channel.deliver(event, part)
            await sync_to_async(outbox.mark_part_sent)(event, message_id)
        message_id = await channel.deliver(event, last)
    except ObjectDoesNotExist:
        await sync_to_async(outbox.give_up)(event, "what it was about is gone")
    except TryLater as passing:
        backoff = timedelta(seconds=min(2**event.tries, MAX_BACKOFF_SECONDS))
        log.warning("Event %s will be sent again: %s", event.id, passing)
        delay = backoff if passing.delay is None else passing.delay
        await sync_to_async(outbox.postpone)(event, delay, str(passing))
    except Undeliverable as lasting:
        log.warning("Event %s cannot be delivered: %s", event.id, lasting)
        await sync_to_async(_give_up)(event, str(lasting), is_blocked=isinstance(lasting, Blocked))
    except (OperationalError, InterfaceError):
        raise  # The database is away. The event is still waiting when it is back.
    except Exception:
        # One bad event must not hold up its chat, or stop the others.
        log.exception("Could not send event %s", event.id)
        await sync_to_async(_give_up)(event, "a fault in the bot")
    else:
        if menu := await sync_to_async(_finish)(event, message_id):
            await channel.set_menu(event.address, menu)


@transaction.atomic
def _finish(event: OutboxEvent, message_id: str) -> list[tuple[str, str]] | None:
    """Returns the recipient's new menu of commands, if their role has changed."""
    outbox.mark_sent(event, message_id)
    # Most events are marks, and a change of role always comes with news of another kind.
    if event.recipient_id is None or event.kind == OutboxEvent.Kind.GRADED:
        return None
    # Read again, since they may have been erased or merged while it was on its way.
    identity = Identity.objects.select_related("person").filter(id=event.recipient_id).first()
    if identity is None:
        return None
    menu = "instructor" if courses.is_instructor(identity.person) else ""
    if menu == identity.menu:
        return None
    identity.menu = menu
    identity.save(update_fields=["menu"])
    with speaking_to(identity):
        return commands.menu(for_instructors=bool(menu))


@transaction.atomic
def _give_up(event: OutboxEvent, reason: str, *, is_blocked: bool = False) -> None:
    outbox.give_up(event, reason)
    if is_blocked and event.recipient:
        people.blocked_by(event.recipient)
    if event.kind == OutboxEvent.Kind.POSTED and "group" in event.payload:
        posting.undelivered(event.payload["quiz"], event.payload["group"], reason)
