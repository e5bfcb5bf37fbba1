"""The operator's settings, read from the environment and checked."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

from classroom.notices import quiet_hours
from classroom.notices.quiet_hours import QuietHours
from grading.methods import DEFAULT_METHOD
from grading.second_reader.endpoint import Endpoint

# Anything shorter is more likely a slip than a policy, and what it deletes is gone.
MIN_RETENTION_DAYS = 7
# A student waits this long for a mark, at worst.
MAX_SECOND_READER_SECONDS = 120


class SetupError(Exception):
    """A reason why a command cannot run, with what to do about it."""


@dataclass(frozen=True)
class Config:
    home: Path
    method: str
    telegram_api_url: str
    public_url: str | None
    # For links, which need it only if there is no public address.
    link_port: int | None
    language: str
    open_courses: bool
    help_text: str
    quiet_hours: QuietHours | None
    retention: timedelta | None
    second_reader: Endpoint | None
    metrics_token: str | None = field(repr=False)
    webhook_secret: str | None = field(repr=False)
    telegram_token: str | None = field(repr=False)
    database_url: str | None = field(repr=False)
    redis_url: str | None = field(repr=False)
    secret_key: str | None = field(repr=False)

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> Self:
        def text(name: str) -> str | None:
            # Compose passes a variable that is not set as an empty one.
            return environment.get(name, "").strip() or None

        def url(name: str, *schemes: str) -> str | None:
            value = text(name)
            if value and not _is_url(value, schemes):
                raise SetupError(f"{name} must be a URL that begins with {schemes[0]}://")
            return value

        def token(name: str) -> str | None:
            value = text(name)
            if value and not re.fullmatch(r"[\w-]{16,256}", value, re.ASCII):
                raise SetupError(
                    f"{name} must be 16 to 256 letters, digits, - or _. "
                    "Make one with: openssl rand -hex 24"
                )
            return value

        api_url = url("TELEGRAM_API_URL", "https", "http") or "https://api.telegram.org"
        home = text("OWNWORDS_HOME") or user_data_path("ownwords", appauthor=False)
        public_url = url("OWNWORDS_PUBLIC_URL", "https", "http")
        if public_url and not re.fullmatch(r"\w+://[^/?#@:\s][^/?#@\s]*/?", public_url):
            raise SetupError(
                "OWNWORDS_PUBLIC_URL must be a host with no path: https://quiz.school.example"
            )
        port = None if public_url else text("OWNWORDS_PORT")
        if port and not (re.fullmatch("[0-9]{1,5}", port) and 0 < int(port) < 2**16):
            raise SetupError("OWNWORDS_PORT must be a whole number from 1 to 65535.")
        redis_url = url("REDIS_URL", "redis", "rediss")
        if redis_url and not re.fullmatch("/?[0-9]*", urlsplit(redis_url).path):
            raise SetupError("REDIS_URL must end in a database's number: redis://HOST:PORT/0")
        if (secret := token("TELEGRAM_WEBHOOK_SECRET")) and not public_url:
            raise SetupError("TELEGRAM_WEBHOOK_SECRET needs OWNWORDS_PUBLIC_URL beside it.")
        days = text("OWNWORDS_RETENTION_DAYS")
        if days and not (re.fullmatch("[0-9]{1,5}", days) and int(days) >= MIN_RETENTION_DAYS):
            raise SetupError(
                f"OWNWORDS_RETENTION_DAYS must be a whole number from {MIN_RETENTION_DAYS} to "
                "99999. To keep everything, leave it out."
            )
        creators = (text("OWNWORDS_COURSE_CREATORS") or "invited").lower()
        if creators not in ("invited", "anyone"):
            raise SetupError("OWNWORDS_COURSE_CREATORS must be `invited` or `anyone`.")
        return cls(
            language=(text("OWNWORDS_LANGUAGE") or "en").lower().replace("_", "-"),
            open_courses=creators == "anyone",
            help_text=(text("OWNWORDS_HELP_TEXT") or "").replace("\\n", "\n"),
            quiet_hours=_quiet_hours(text("OWNWORDS_QUIET_HOURS")),
            retention=timedelta(days=int(days)) if days else None,
            second_reader=_second_reader(text),
            metrics_token=token("OWNWORDS_METRICS_TOKEN"),
            webhook_secret=secret,
            home=Path(home).expanduser().absolute(),
            method=text("OWNWORDS_METHOD") or DEFAULT_METHOD,
            telegram_api_url=api_url.rstrip("/"),
            public_url=public_url,
            link_port=int(port) if port else None,
            telegram_token=text("TELEGRAM_BOT_TOKEN"),
            database_url=url("DATABASE_URL", "postgresql", "postgres", "sqlite"),
            redis_url=redis_url,
            secret_key=text("OWNWORDS_SECRET_KEY"),
        )

    @property
    def secrets(self) -> list[str]:
        # The token's second half, since a URL may hold its colon encoded.
        token = (self.telegram_token or "").rpartition(":")[2]
        key = self.second_reader.key if self.second_reader else None
        found = (token, self.webhook_secret, self.metrics_token, self.secret_key, key)
        return [each for each in found if each]

    @property
    def database_setting(self) -> str:
        return "DATABASE_URL" if self.database_url else f"OWNWORDS_HOME ({self.home})"

    def require_redis(self, command: str) -> None:
        if not self.redis_url:
            raise SetupError(
                f"`ownwords {command}` needs REDIS_URL, to reach the other processes. "
                "To run everything in one process without Redis, use `ownwords serve`."
            )


def _quiet_hours(text: str | None) -> QuietHours | None:
    try:
        return quiet_hours.read(text) if text else quiet_hours.DEFAULT
    except ValueError:
        raise SetupError(
            "OWNWORDS_QUIET_HOURS must be `off`, or a start and an end up to "
            f"{quiet_hours.MAX_HOURS} hours apart: 21:00-07:00"
        ) from None


def _second_reader(text: Callable[[str], str | None]) -> Endpoint | None:
    """Its address turns it on. Without that, its other settings are not read."""

    def number(name: str, default: float, most: int) -> int:
        value = text(name) or str(default)
        if not (re.fullmatch("[0-9]{1,7}", value) and 0 < int(value) <= most):
            raise SetupError(f"{name} must be a whole number from 1 to {most}.")
        return int(value)

    if not (url := text("OWNWORDS_SECOND_READER_URL")):
        return None
    if not _is_url(url, ("https", "http")) or not re.fullmatch(r"\w+://[^/?#@:\s][^?#@\s]*", url):
        raise SetupError(
            "OWNWORDS_SECOND_READER_URL must be a URL with no password or query: "
            "https://models.school.example/v1"
        )
    if not (model := text("OWNWORDS_SECOND_READER_MODEL")):
        raise SetupError("OWNWORDS_SECOND_READER_URL needs OWNWORDS_SECOND_READER_MODEL beside it.")
    key = text("OWNWORDS_SECOND_READER_KEY")
    if key and not re.fullmatch("[!-~]+", key):
        raise SetupError("OWNWORDS_SECOND_READER_KEY must be the key alone: ASCII, with no spaces.")
    return Endpoint(
        url.rstrip("/").removesuffix("/chat/completions"),
        model,
        key,
        number("OWNWORDS_SECOND_READER_TIMEOUT", Endpoint.timeout, MAX_SECOND_READER_SECONDS),
        number("OWNWORDS_SECOND_READER_DAILY_CAP", Endpoint.daily_cap, 1_000_000),
    )


def _is_url(value: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(value)
        return parts.scheme in schemes and parts.port != 0 and "://" in value
    except ValueError:
        return False
