"""Locks between the processes that share a database. A lock dies with its holder."""

import zlib
from typing import Protocol

from django.db import connection, connections
from filelock import FileLock, Timeout


class Lock(Protocol):
    def try_acquire(self) -> bool: ...

    def check(self) -> None:
        """Raise a database error if the lock has been lost."""

    def close(self) -> None: ...


def named(name: str) -> Lock:
    return _AdvisoryLock(name) if connection.vendor == "postgresql" else _LockFile(name)


class _AdvisoryLock:
    """A PostgreSQL lock, on its own connection because Django closes and reopens the usual one."""

    def __init__(self, name: str) -> None:
        self._key = zlib.crc32(f"ownwords.{name}".encode())
        self._connection = connections.create_connection("default")

    def try_acquire(self) -> bool:
        with self._connection.cursor() as cursor:
            # If the holder's whole machine vanishes, the server finds out in 25 s and not 2 hours.
            cursor.execute(
                "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; "
                "SET tcp_keepalives_count = 3"
            )
            cursor.execute("SELECT pg_try_advisory_lock(%s)", [self._key])
            return bool(cursor.fetchone()[0])

    def check(self) -> None:
        with self._connection.cursor() as cursor:
            cursor.execute("SELECT 1")

    def close(self) -> None:
        self._connection.close()


class _LockFile:
    """A lock on a file beside SQLite's own."""

    def __init__(self, name: str) -> None:
        self._lock = FileLock(f"{connection.settings_dict['NAME']}.{name}.lock")

    def try_acquire(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def check(self) -> None:
        """Do nothing: the system holds a file's lock for as long as the process lives."""

    def close(self) -> None:
        self._lock.release()
