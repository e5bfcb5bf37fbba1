"""`ownwords backup` and `ownwords restore`"""

import os
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from ownwords.config import Config, SetupError


def backup(out: Annotated[Path, typer.Argument(help="A new file, such as school.zip.")]) -> None:
    """Write every table, picture and key to one file. The servers can keep running."""
    from ownwords.operations import startup

    config = Config.read(os.environ)
    startup.set_up(config)

    from ownwords.backups import archive

    with startup.holding_the_tables(config):
        startup.refuse_later_release()
        startup.require_tables(config)
        manifest = archive.write(out, config.home)
    print(f"Wrote {manifest.rows:,} rows to {out}. It holds answers and keys, so keep it private.")


def restore(
    backup: Annotated[Path, typer.Argument(help="A file from `ownwords backup`.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Back up what is there now, then discard it.")
    ] = False,
) -> None:
    """Load a backup into SQLite or PostgreSQL, whichever of them it came from."""
    from ownwords.operations import startup

    config = Config.read(os.environ)
    startup.set_up(config)

    from classroom.queues import locks
    from ownwords.backups import archive, schema
    from ownwords.operations import presence

    manifest = archive.inspect(backup)
    with startup.holding_the_tables(config), closing(locks.named("bot")) as lock:
        if not lock.try_acquire():
            raise SetupError("ownwords is running on this database. Stop every process first.")
        if servers := presence.servers(config.home):
            raise SetupError(f"Still running: {', '.join(servers)}. Stop every process first.")
        # After an upgrade, the operator goes back to a release that cannot read what is there.
        is_readable = schema.known().issuperset(schema.applied())
        if not is_readable or schema.has_rows():
            if not replace:
                raise SetupError("The database already holds data. To discard it, add --replace.")
            if not is_readable:
                raise SetupError(
                    "A later release wrote this database, so this one cannot back it up. "
                    f"Restore into an empty one: change {config.database_setting}."
                )
            print(f"What was there is in {archive.write_before('restore', config.home)}")
        archive.restore(backup, manifest, config.home)
    print(f"Restored {manifest.rows:,} rows, as of {manifest.made_at:%Y-%m-%d %H:%M} UTC.")
