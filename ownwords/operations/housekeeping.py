"""Erasures and the retention period, as jobs of the bot's process."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from functools import partial

from asgiref.sync import sync_to_async
from django.contrib.sessions.backends.db import SessionStore
from django.db import InterfaceError, OperationalError, connection

from classroom.privacy import erasure, retention
from portal.auth.forms import repeats, unsent

log = logging.getLogger(__name__)

ERASURE_SECONDS = 2
RETENTION_SECONDS = 3600


async def erase_forever() -> None:
    while True:
        if await _attempt(erasure.carry_out_due):
            await _attempt(_empty_sqlite_log)
        await asyncio.sleep(ERASURE_SECONDS)


async def expire_forever(period: timedelta | None) -> None:
    while True:
        for chore in (SessionStore.clear_expired, repeats.forget_expired, unsent.forget_expired):
            await _attempt(chore)
        while period and await _attempt(partial(retention.drop_some, period)):
            await asyncio.sleep(0.05)
        await asyncio.sleep(RETENTION_SECONDS)


def _empty_sqlite_log() -> None:
    """Empty SQLite's write-ahead log, which holds earlier copies of the erased rows.

    It does not wait for a backup that is reading.
    """
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=1)) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


async def _attempt(chore: Callable[[], bool | None]) -> bool:
    try:
        return bool(await sync_to_async(chore)())
    except (OperationalError, InterfaceError):
        raise  # The database is away, and the bot starts over when it is back.
    except Exception:
        # A worker may have saved a grade for an answer just as it was deleted.
        log.exception("Could not delete some data, and will try again")
        return False
