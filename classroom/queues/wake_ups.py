"""Waking the bot when the inbox or outbox has something new.

A missed wake-up costs only time, because every listener also looks once in a while.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import psycopg
from django.db import connection, transaction

LOOK_ANYWAY_SECONDS = 1.0

# The others are named for the channel whose outbox they belong to.
INBOX, WEBHOOK_UPDATES = "inbox", "webhook_updates"

_listeners: defaultdict[str, set[Callable[[], object]]] = defaultdict(set)


class WakeUp(asyncio.Event):
    async def wait_or_time_out(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_ANYWAY_SECONDS):
                await self.wait()
        self.clear()


def wake(name: str) -> None:
    """Wake its listeners when the present transaction commits. PostgreSQL tells other processes."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify('ownwords', %s)", [name])
    else:
        transaction.on_commit(partial(_wake_listeners, name))


@contextmanager
def listening(name: str) -> Iterator[WakeUp]:
    wake_up = WakeUp()
    listener = partial(asyncio.get_running_loop().call_soon_threadsafe, wake_up.set)
    _listeners[name].add(listener)
    try:
        yield wake_up
    finally:
        _listeners[name].discard(listener)


async def relay() -> None:
    """Pass PostgreSQL's notifications on to this process's listeners, until cancelled."""
    if connection.vendor != "postgresql":
        return
    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]  # Django's is not asynchronous.
    async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as line:
        await line.execute("LISTEN ownwords")
        async for notice in line.notifies():
            _wake_listeners(notice.payload)


def _wake_listeners(name: str) -> None:
    for listener in list(_listeners[name]):
        listener()
