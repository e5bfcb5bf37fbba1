"""Running the bot's loops in one process at a time, and again after an outage."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence

import psycopg
from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connections

from bot.runtime import chores
from bot.runtime.browser import BrowserSender
from bot.runtime.dispatcher import dispatch_forever
from classroom.queues import locks, wake_ups
from classroom.queues.sending import send_forever

log = logging.getLogger(__name__)

LOCK = "bot"
CHECK_SECONDS = 5
RETRY_SECONDS = 1

Loop = Callable[[], Coroutine[None, None, None]]


async def run(loops: Sequence[Loop], beat: Callable[[], None]) -> None:
    """Run the loops until cancelled, starting over whenever the database is lost."""
    while True:
        try:
            await _run_with_lock(loops, beat)
        except* (OperationalError, InterfaceError, psycopg.OperationalError) as errors:
            log.warning("Waiting for the database: %s", errors.exceptions[0])
        await sync_to_async(connections.close_all)()
        await asyncio.sleep(RETRY_SECONDS)


async def _run_with_lock(loops: Sequence[Loop], beat: Callable[[], None]) -> None:
    lock = await sync_to_async(locks.named)(LOCK)
    try:
        await _acquire(lock, beat)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(_keep(lock, beat))
            tasks.create_task(wake_ups.relay())
            tasks.create_task(dispatch_forever())
            tasks.create_task(send_forever(BrowserSender()))
            tasks.create_task(chores.run_forever())
            for loop in loops:
                tasks.create_task(loop())
    finally:
        await sync_to_async(lock.close)()


async def _acquire(lock: locks.Lock, beat: Callable[[], None]) -> None:
    if not await sync_to_async(lock.try_acquire)():
        log.info("Another bot is running on this database. This one will take over if it stops.")
        while not await sync_to_async(lock.try_acquire)():
            beat()
            await asyncio.sleep(RETRY_SECONDS)
    log.info("The bot is running.")


async def _keep(lock: locks.Lock, beat: Callable[[], None]) -> None:
    """Keep checking the lock and calling `beat`. Raise once the lock is lost."""
    while True:
        await sync_to_async(lock.check)()
        beat()
        await asyncio.sleep(CHECK_SECONDS)
