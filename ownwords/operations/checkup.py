"""What `ownwords doctor` looks at. A check returns what it found, or raises with the fix."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from functools import cached_property

import redis
import requests
import telegram
from django.db import Error as DatabaseError
from telegram.error import InvalidToken, TelegramError

import grading
from classroom.queues import locks
from grading.second_reader.client import Client
from grading.second_reader.endpoint import SecondReaderError
from grading.second_reader.protocol import Request
from ownwords.backups import schema
from ownwords.config import Config, SetupError
from ownwords.operations import startup
from portal.pages import health
from worker import worker_check
from worker.app import create_app

_SAMPLE = Request(
    "Why does a puddle disappear?", (), {"1": ("The water evaporates",)}, "It dries up.", "main"
)


class Skipped(Exception):
    """The check does not apply, depends on one that failed, or lacks only something optional."""


class Checkup:
    def __init__(self, config: Config, patience: float) -> None:
        self._config, self._patience = config, patience

    @property
    def checks(self) -> dict[str, Callable[[], str]]:
        return {
            "token": self.token,
            "database": self.database,
            "broker": self.broker,
            "bot": self.bot,
            "workers": self.workers,
            "model": self.model,
            "encoder": self.encoder,
            "2nd reader": self.second_reader,
            "public URL": self.public_url,
        }

    def token(self) -> str:
        if not self._config.telegram_token:
            raise Skipped("Telegram is off. To turn it on, set TELEGRAM_BOT_TOKEN.")
        try:
            return f"Telegram knows it as @{asyncio.run(self._username())}."
        except InvalidToken:
            raise SetupError(
                "Telegram does not accept TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
            ) from None
        except TelegramError as error:
            raise SetupError(
                f"Cannot reach {self._config.telegram_api_url} ({error}). Check TELEGRAM_API_URL "
                "and the firewall, or set HTTPS_PROXY."
            ) from None

    def database(self) -> str:
        try:
            startup.refuse_later_release()
            if schema.pending():
                state = "out of date" if schema.applied() else "missing"
                raise SetupError(f"Its tables are {state}. Run `ownwords migrate`.")
        except DatabaseError as error:
            raise startup.unusable_database(self._config, error) from None
        return "Its tables are up to date."

    def broker(self) -> str:
        if not self._config.redis_url:
            raise Skipped("Without REDIS_URL, `ownwords serve` keeps the queue in memory.")
        try:
            with redis.Redis.from_url(self._config.redis_url, socket_timeout=5) as server:
                server.ping()
        except redis.RedisError as error:
            raise SetupError(
                f"Cannot use Redis ({error}). Check REDIS_URL, and start Redis."
            ) from None
        return "Redis answers."

    def bot(self) -> str:
        try:
            with closing(locks.named("bot")) as lock:
                is_running = not lock.try_acquire()
        except (DatabaseError, OSError):
            raise Skipped("It needs the database.") from None
        if not is_running:
            command = "bot" if self._config.redis_url else "serve"
            raise SetupError(f"None is running on this database. Start `ownwords {command}`.")
        return "It is running."

    def workers(self) -> str:
        if not self._config.redis_url:
            self.bot()
            return "`ownwords serve` has its own."
        if not self._has_broker:
            raise Skipped("They need the broker.")
        if self._worker_signature is None:
            raise SetupError(
                f"None answered in {self._patience:g} s. Start `ownwords worker` with the same "
                "REDIS_URL, or more of them if they are busy."
            )
        return "One took a task from the queue."

    def model(self) -> str:
        if self._worker_signature:
            return f"A worker graded an answer, with {self._worker_signature}"
        try:
            grading.prepare_grader(self._config.method)
            signature = worker_check.try_out(grading.load_grader(self._config.method))
        except grading.InputError as error:
            raise SetupError(f"Change OWNWORDS_METHOD: {error}") from None
        except grading.GradingError as error:
            raise SetupError(str(error)) from None
        return f"This host graded an answer, with {signature}"

    def encoder(self) -> str:
        from grading.intent.loading import fetch_encoder

        if fault := fetch_encoder():
            raise Skipped(fault)
        return "This host has the sentence encoder, which tells answers from other messages."

    def second_reader(self) -> str:
        if not (endpoint := self._config.second_reader):
            raise Skipped("It is off, and nothing needs it. See OWNWORDS_SECOND_READER_URL.")
        try:
            _SAMPLE.send(Client(endpoint))
        except SecondReaderError as error:
            raise SetupError(
                f"Asked at {endpoint.url}, {error}. Check OWNWORDS_SECOND_READER_URL, and its "
                "_MODEL, _KEY and _TIMEOUT. Meanwhile the grader's own marks stand."
            ) from None
        return f"{endpoint.model} read a made-up answer, and replied in the right form."

    def public_url(self) -> str:
        url = (self._config.public_url or "").rstrip("/")
        if not url:
            raise Skipped("Without OWNWORDS_PUBLIC_URL, only this host can open the pages.")
        try:
            reply = requests.get(f"{url}/health", timeout=self._patience, allow_redirects=False)
        except requests.exceptions.SSLError:
            raise SetupError(
                f"{url} has no certificate that this host trusts. Renew it at your HTTPS proxy, "
                "or name your own authority in REQUESTS_CA_BUNDLE."
            ) from None
        except requests.RequestException as error:
            raise SetupError(
                f"Cannot reach {url} ({type(error).__name__}). Check OWNWORDS_PUBLIC_URL, its DNS "
                "record, and that your HTTPS proxy and the web server are running."
            ) from None
        if reply.text == health.NO_DATABASE:
            raise SetupError(
                f"The web server at {url} cannot reach its database. Check its DATABASE_URL, and "
                "that PostgreSQL is running."
            )
        if (reply.status_code, reply.text) != (200, "ok"):
            raise SetupError(
                f"{url}/health answered {reply.status_code}, without “ok”. Point your HTTPS proxy "
                "at the web server, and give that the same OWNWORDS_PUBLIC_URL."
            )
        return f"{url} leads to a web server that is well."

    @cached_property
    def _has_broker(self) -> bool:
        try:
            self.broker()
        except (SetupError, Skipped):
            return False
        return True

    @cached_property
    def _worker_signature(self) -> str | None:
        if not self._has_broker:
            return None
        return worker_check.call(create_app(self._config.redis_url), self._patience)

    async def _username(self) -> str:
        token, api_url = self._config.telegram_token or "", self._config.telegram_api_url
        async with telegram.Bot(token, base_url=f"{api_url}/bot") as bot:
            return bot.username
