"""What every command that uses the database does first."""

import gettext
import logging
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import django
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils.translation import to_locale

from classroom.queues import locks
from ownwords.backups import archive, schema
from ownwords.config import Config, SetupError
from ownwords.operations import addresses, logs, permissions

log = logging.getLogger(__name__)


def start(config: Config, *, may_create: bool = True) -> None:
    """Set everything up, and bring the tables up to date."""
    set_up(config)
    with holding_the_tables(config):
        if not may_create:
            require_tables(config)
        settings.SECRET_KEY = config.secret_key or _stored_secret(config.home)
        refuse_later_release()
        if schema.pending():
            if schema.applied():
                saved = archive.write_before("upgrade", config.home)
                log.info("Upgrading the database. It is backed up in %s", saved)
            schema.migrate_to(schema.known())


def set_up(config: Config) -> None:
    """Set up logging, the home and Django. The database is not touched."""
    logs.set_up(config.secrets)
    permissions.keep_new_files_private()
    try:
        config.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"Cannot use {config.home} for data ({error.strerror}). Set OWNWORDS_HOME to a "
            "folder that you can write to."
        ) from error
    os.environ["DJANGO_SETTINGS_MODULE"] = "ownwords.settings"
    _require_catalogue(config)
    django.setup()
    permissions.tighten(config.home)
    if not config.public_url:
        # A port that is set says where the next server will be.
        known = addresses.latest(config.home, or_stopped=not config.link_port)
        settings.SITE_URL = known or settings.SITE_URL


@contextmanager
def holding_the_tables(config: Config) -> Iterator[None]:
    """Hold the setup lock, so that processes that start together take turns."""
    try:
        with closing(locks.named("setup")) as lock:
            while not lock.try_acquire():
                time.sleep(0.2)
            yield
    except (DatabaseError, OSError) as error:
        raise unusable_database(config, error) from error


def unusable_database(config: Config, error: Exception) -> SetupError:
    fix = f"Check {config.database_setting}."
    if connection.vendor == "postgresql":
        fix = "Check DATABASE_URL, and that PostgreSQL is running."
    elif type(error) is DatabaseError:  # SQLite has a subclass for every fault but damage.
        fix = (
            f"{connection.settings_dict['NAME']} is damaged. Move it away, with any -wal and -shm "
            "files beside it, then run `ownwords restore` on a backup."
        )
    cause = str(error).strip().partition("\n")[0]
    return SetupError(f"Cannot use the database ({cause}). {fix}")


def require_tables(config: Config) -> None:
    """Refuse an empty database, which usually means that the server's settings were not read."""
    if not schema.applied():
        raise SetupError(
            f"There is no data here. Check {config.database_setting}, or run this from the "
            "folder that holds the server's .env."
        )


def refuse_later_release() -> None:
    if not schema.known().issuperset(schema.applied()):
        raise SetupError(
            "A later release of ownwords has upgraded this database. Install that release, or "
            "restore the backup from before the upgrade into an empty database."
        )


def _require_catalogue(config: Config) -> None:
    """Refuse a language that has no catalogue, since Django cannot start in it."""
    folders = [*settings.LOCALE_PATHS, Path(django.__file__).parent / "conf" / "locale"]
    if not any(gettext.find("django", each, [to_locale(config.language)]) for each in folders):
        raise SetupError(
            "OWNWORDS_LANGUAGE must be a language's code, such as `de`. No catalogue in "
            f"{config.home / 'locale'} is for “{config.language}”."
        )


def _stored_secret(home: Path) -> str:
    path = home / "secret-key"
    path.touch(mode=0o600)
    if not (secret := path.read_text()):
        path.write_text(secret := secrets.token_urlsafe(48))
    return secret
