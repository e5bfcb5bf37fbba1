"""Which servers are running with a home. Each locks a file there for as long as it lives."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def running(home: Path, process: str) -> Iterator[None]:
    # Containers share the home, and each has process ids of its own.
    path = home / "running" / f"{process}-{socket.gethostname()}-{os.getpid()}"
    try:
        with FileLock(path):
            yield
    finally:
        path.unlink(missing_ok=True)


def servers(home: Path) -> list[str]:
    """The running servers, each named by its command, its host and its process id."""
    return [path.name for path in sorted(home.glob("running/*")) if is_locked(path)]


def is_locked(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True
