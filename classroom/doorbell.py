"""Waking the bot when the inbox or outbox has something new.

A missed ring costs only time, because every listener also looks once in a while.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import psycopg
from django.db import connection, transaction

LOOK_ANYWAY_SECONDS = 1.0

_listeners: set[Callable[[], object]] = set()


class Bell(asyncio.Event):
    async def wait_for_ring(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LOOK_ANYWAY_SECONDS):
                await self.wait()
        self.clear()


def ring() -> None:
    """Ring when the present transaction commits. PostgreSQL carries it between processes."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("NOTIFY ownwords")
    else:
        transaction.on_commit(_wake_listeners)


@contextmanager
def listening() -> Iterator[Bell]:
    bell = Bell()
    listener = partial(asyncio.get_running_loop().call_soon_threadsafe, bell.set)
    _listeners.add(listener)
    try:
        yield bell
    finally:
        _listeners.discard(listener)


async def relay() -> None:
    """Pass PostgreSQL's notifications on to this process's listeners, until cancelled."""
    if connection.vendor != "postgresql":
        return
    parameters = connection.get_connection_params()
    del parameters["cursor_factory"]  # Django's is not asynchronous.
    async with await psycopg.AsyncConnection.connect(autocommit=True, **parameters) as line:
        await line.execute("LISTEN ownwords")
        async for _ in line.notifies():
            _wake_listeners()


def _wake_listeners() -> None:
    for listener in list(_listeners):
        listener()
