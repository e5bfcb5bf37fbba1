"""Redis, PostgreSQL, a Bot API server with Telegram's rates, and ownwords' processes."""

import os
import platform
import re
from contextlib import ExitStack, contextmanager
from pathlib import Path
from queue import Queue
from tempfile import TemporaryDirectory

import psutil

from ownwords.config import Config
from ownwords.operations.startup import start
from tests.support.bot_api import TOKEN, BotApi
from tests.support.installation import COMPOSE, Installation
from tests.support.servers import Postgres, Redis
from worker.app import create_app

_KEPT_SETTINGS = (
    "OWNWORDS_CACHE",
    "OWNWORDS_MODEL_DIR",
    "OWNWORDS_MULTILINGUAL_MODEL_DIR",
    "OWNWORDS_INTENT_MODEL_DIR",
)


class Site:
    def __init__(self, installation, api, redis, postgres):
        self.installation, self.api = installation, api
        self.redis, self.postgres = redis, postgres
        self._chats = {}
        api.on_sent = lambda sent: self.chat(sent.chat_id).put(sent)

    def chat(self, chat_id):
        """A queue of what Telegram is given for one chat."""
        return self._chats.setdefault(chat_id, Queue())


@contextmanager
def deployed(method, *, waits_for_disk):
    """Django is set up here too, on the same database, so models can be imported inside it."""
    # Only our own settings, so that it cannot reach a real bot, database or broker.
    for name in [*os.environ]:
        if re.match("TELEGRAM_|DATABASE_|REDIS_|OWNWORDS_", name) and name not in _KEPT_SETTINGS:
            del os.environ[name]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        api = stack.enter_context(BotApi())
        redis = Redis(COMPOSE["redis"]["command"][1:])
        redis.start()
        stack.callback(redis.kill)
        postgres = Postgres(waits_for_disk=waits_for_disk)
        postgres.start()
        stack.callback(postgres.remove)
        installation = Installation(
            folder,
            OWNWORDS_METHOD=method,
            TELEGRAM_BOT_TOKEN=TOKEN,
            TELEGRAM_API_URL=api.url,
            DATABASE_URL=postgres.new_database(),
            REDIS_URL=redis.url,
        )
        stack.callback(lambda: [process.kill() for process in installation.processes])
        os.environ.update(installation.environment)
        start(Config.read(os.environ))
        create_app(redis.url)
        yield Site(installation, api, redis, postgres)


def graders_of(worker):
    """The children of a worker, each of which holds a grader."""
    return psutil.Process(worker.pid).children()


def hardware():
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GB, Python {platform.python_version()}"
    )
