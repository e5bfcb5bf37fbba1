"""Emptying the outbox into each LMS: columns side by side, each in order, at least once."""

import asyncio
import logging
import time
from datetime import timedelta

from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connection

from classroom.models import OutboxEvent
from classroom.queues import outbox
from portal.lti import events, passback, syncing
from portal.lti.calls import Unavailable
from portal.lti.members import CHANNEL
from portal.lti.models import Column, Context

log = logging.getLogger(__name__)

MAX_AT_ONCE = 4
MAX_COVERED = 10_000
# It looks instead of listening, so that a class that answers at once is sent in a few batches.
LOOK_SECONDS = 1.0
ROUTINE_SECONDS = 60.0
MAX_BACKOFF_SECONDS = 600


async def send_forever() -> None:
    """Only for the holder of the bot's lock."""
    await sync_to_async(outbox.release_all)(CHANNEL)
    under_way: dict[str, asyncio.Task[None]] = {}
    routine_at = 0.0
    async with asyncio.TaskGroup() as tasks:
        while True:
            if time.monotonic() >= routine_at:
                await sync_to_async(events.ask_for_routine_syncs)()
                routine_at = time.monotonic() + ROUTINE_SECONDS
            under_way = {chat: task for chat, task in under_way.items() if not task.done()}
            for event in await sync_to_async(outbox.lease)(CHANNEL, MAX_AT_ONCE - len(under_way)):
                # A long roster can outlast its lease.
                if event.chat not in under_way:
                    under_way[event.chat] = tasks.create_task(asyncio.to_thread(_in_thread, event))
            await asyncio.sleep(LOOK_SECONDS)


def deliver(event: OutboxEvent) -> None:
    # Listed before any mark is read, so each of these changes is in what gets sent.
    waiting = outbox.waiting_for(event.address).order_by("id")
    covered = list(waiting.values_list("id", flat=True)[:MAX_COVERED])
    try:
        if event.kind == OutboxEvent.Kind.GRADED:
            passback.send(Column.objects.get(id=event.payload["column"]))
        else:
            syncing.sync(Context.objects.get(id=event.payload["context"]))
    except (Column.DoesNotExist, Context.DoesNotExist):
        outbox.give_up(event, "what it was about is gone")
    except Unavailable as passing:
        log.warning("Event %s will be sent to the LMS again: %s", event.id, passing)
        backoff = timedelta(seconds=min(2**event.tries, MAX_BACKOFF_SECONDS))
        outbox.postpone(event, max(backoff, passing.delay), str(passing))
    except (OperationalError, InterfaceError):
        raise  # The database is away. The event is still waiting when it is back.
    except Exception:
        # The next sync makes up for it.
        log.exception("Could not send event %s to the LMS", event.id)
        outbox.give_up(event, "a fault in the bot")
    else:
        outbox.mark_all_sent(covered)


def _in_thread(event: OutboxEvent) -> None:
    try:
        deliver(event)
    finally:
        connection.close()
