"""Keeping the database and the rest of the home from the machine's other users."""

import glob
import logging
import os
import stat
from collections.abc import Iterator
from pathlib import Path

from django.db import connection

log = logging.getLogger(__name__)

# By name, since a home may be a folder that has other uses.
_OURS = ("secret-key", "addresses", "backups", "heartbeats", "locale", "running")
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def keep_new_files_private() -> None:
    os.umask(_OTHERS)


def tighten(home: Path) -> None:
    """Take other users' access away from what an earlier release, or a copy, left open."""
    for path in _files(home):
        try:
            if (mode := stat.S_IMODE(path.stat().st_mode)) & _OTHERS:
                path.chmod(mode & ~_OTHERS)
        except FileNotFoundError:
            continue
        except OSError as error:
            log.warning("Other users may be able to read %s: %s", path, error.strerror)


def _files(home: Path) -> Iterator[Path]:
    databases = {home / "ownwords.sqlite3"}
    if connection.vendor == "sqlite":
        databases.add(Path(connection.settings_dict["NAME"]))
    for database in databases:
        # With its -wal, -shm and lock files.
        yield from database.parent.glob(f"{glob.escape(database.name)}*")
    for name in _OURS:
        yield home / name
        yield from (each for each in (home / name).rglob("*") if not each.is_symlink())
