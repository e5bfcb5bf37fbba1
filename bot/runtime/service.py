"""The bot's whole work, which only one process does at a time."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from datetime import timedelta

import psycopg
from asgiref.sync import sync_to_async
from django.db import InterfaceError, OperationalError, connections

from bot.runtime.browser import BrowserChannel
from bot.runtime.dispatcher import dispatch_forever
from bot.runtime.sender import send_forever
from classroom.assigning import schedule
from classroom.library import pictures
from classroom.queues import jobs, locks, submissions, wake_ups

log = logging.getLogger(__name__)

LOCK = "bot"
SWEEP_SECONDS = 5
SCHEDULE_SECONDS = 2.0
CHORES_SECONDS = 60.0
RETRY_SECONDS = 1

Loop = Callable[[], Coroutine[None, None, None]]


async def run(channels: Sequence[Loop], beat: Callable[[], None]) -> None:
    """Work until cancelled. All state is in the database, so losing it means just starting over."""
    while True:
        try:
            await _run_with_lock(channels, beat)
        except* (OperationalError, InterfaceError, psycopg.OperationalError) as errors:
            log.warning("Waiting for the database: %s", errors.exceptions[0])
        await sync_to_async(connections.close_all)()
        await asyncio.sleep(RETRY_SECONDS)


async def _run_with_lock(channels: Sequence[Loop], beat: Callable[[], None]) -> None:
    lock = await sync_to_async(locks.named)(LOCK)
    try:
        await _acquire(lock, beat)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(wake_ups.relay())
            tasks.create_task(dispatch_forever())
            tasks.create_task(send_forever(BrowserChannel()))
            tasks.create_task(_sweep_forever(lock, beat))
            tasks.create_task(_every(SCHEDULE_SECONDS, schedule.run_due))
            tasks.create_task(_every(CHORES_SECONDS, schedule.send_digests, pictures.drop_unused))
            tasks.create_task(_every(SWEEP_SECONDS, jobs.sweep))
            for channel in channels:
                tasks.create_task(channel())
    finally:
        await sync_to_async(lock.close)()


async def _acquire(lock: locks.Lock, beat: Callable[[], None]) -> None:
    if not await sync_to_async(lock.try_acquire)():
        log.info("Another bot is running on this database. This one will take over if it stops.")
        while not await sync_to_async(lock.try_acquire)():
            beat()
            await asyncio.sleep(RETRY_SECONDS)
    log.info("The bot is running.")


async def _every(seconds: float, *chores: Callable[[], None]) -> None:
    while True:
        # Waiting first lets in the answers that were sent in time while the bot was down.
        await asyncio.sleep(seconds)
        for chore in chores:
            await sync_to_async(chore)()


async def _sweep_forever(lock: locks.Lock, beat: Callable[[], None]) -> None:
    # The last bot may have died between a commit and its enqueueing.
    await sync_to_async(submissions.sweep)(older_than=timedelta(0))
    while True:
        await sync_to_async(lock.check)()
        beat()
        await asyncio.sleep(SWEEP_SECONDS)
        await sync_to_async(submissions.sweep)()
