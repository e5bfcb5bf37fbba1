"""What every command that uses the database does first."""

import logging
import os
import secrets
import time
from contextlib import closing
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from classroom import locks
from ownwords.config import Config, SetupError


def start(config: Config) -> None:
    """Set up logging, the home, Django and the tables."""
    _set_up_logging()
    try:
        config.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(
            f"Cannot use {config.home} for data ({error.strerror}). Set OWNWORDS_HOME to a "
            "folder that you can write to."
        ) from error
    os.environ["DJANGO_SETTINGS_MODULE"] = "ownwords.settings"
    django.setup()
    try:
        # Processes that start together take turns, and all but the first find nothing to do.
        with closing(locks.named("setup")) as lock:
            while not lock.try_acquire():
                time.sleep(0.2)
            settings.SECRET_KEY = config.secret_key or _stored_secret(config.home)
            _migrate()
    except (DatabaseError, OSError) as error:
        setting = "DATABASE_URL" if config.database_url else f"OWNWORDS_HOME ({config.home})"
        raise SetupError(f"Cannot set up the database. Check {setting}.\n{error}") from error


def _set_up_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%F %T")
    # Libraries stay at WARNING. At INFO, httpx would log every URL, and so the bot's token.
    for package in ("bot", "classroom", "ownwords", "portal", "worker"):
        logging.getLogger(package).setLevel(logging.INFO)
    for chatty in ("django.request", "waitress.queue"):
        logging.getLogger(chatty).setLevel(logging.ERROR)


def _stored_secret(home: Path) -> str:
    path = home / "secret-key"
    path.touch(mode=0o600)
    if not (secret := path.read_text()):
        path.write_text(secret := secrets.token_urlsafe(48))
    return secret


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", verbosity=0, interactive=False)
