"""Sending an event to an LMS: a column's marks, or a request for its roster."""

import asyncio

from asgiref.sync import sync_to_async
from django.db import connection

from classroom.models import OutboxEvent
from classroom.queues import outbox
from classroom.queues.sending import Sender, TryLater
from portal.lti import passback, syncing
from portal.lti.calls import Unavailable
from portal.lti.members import CHANNEL
from portal.lti.models import Column, Context

MAX_COVERED = 10_000


class LmsSender(Sender):
    """Sends events to an LMS. The next sync makes up for one that is given up."""

    channel = CHANNEL
    max_at_once = 4
    max_backoff_seconds = 600
    # So that a class that answers at once is sent in a few batches.
    pause_seconds = 1.0

    async def send(self, event: OutboxEvent) -> None:
        # Listed before any mark is read, so each of these changes is in what gets sent.
        waiting = outbox.waiting_for(event.address).order_by("id")
        covered = [id async for id in waiting.values_list("id", flat=True)[:MAX_COVERED]]
        try:
            await asyncio.to_thread(_call_lms, event)
        except Unavailable as passing:
            raise TryLater(str(passing), max(self.backoff(event), passing.delay)) from passing
        await sync_to_async(outbox.mark_all_sent)(covered)


def _call_lms(event: OutboxEvent) -> None:
    """Make the requests. It runs in a thread of its own, since an LMS can be slow."""
    try:
        if event.kind == OutboxEvent.Kind.GRADED:
            passback.send(Column.objects.get(id=event.payload["column"]))
        else:
            syncing.sync(Context.objects.get(id=event.payload["context"]))
    finally:
        connection.close()
