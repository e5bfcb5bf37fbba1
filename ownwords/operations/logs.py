"""Logs that can be passed to anyone: they hold no secret, and nothing that a student wrote."""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Iterable, Iterator
from copy import copy
from typing import Any

from django.db import OperationalError

HIDDEN = "[hidden]"
# A password in any URL, and the code in a link that lets someone in.
_IN_URLS = re.compile(
    r"(://[^/\s:@]*:)[^/\s]+(?=@)|(/(?:enter|invitation|join|lti/register)/)[\w-]+"
)
# These speak of the system. Any other exception may quote the text that it failed on.
_QUOTABLE = (OSError, OperationalError, ImportError)
_OURS = ("bot", "classroom", "ownwords", "portal", "worker")
# Beside an exception, other libraries may repeat its message, or a reply that they cannot read.
_DISCREET = re.compile(rf"({'|'.join(_OURS)}|django|waitress|celery\.worker\.consumer)(\.|$)")
_WRONG_HOST = "Refused a request for a host name other than that of OWNWORDS_PUBLIC_URL."


def set_up(secrets: Iterable[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    logging.basicConfig(handlers=[handler])
    # Libraries stay at WARNING. At INFO, httpx would log every call to Telegram.
    for package in _OURS:
        logging.getLogger(package).setLevel(logging.INFO)
    for chatty in ("django.request", "waitress.queue"):
        logging.getLogger(chatty).setLevel(logging.ERROR)
    sys.excepthook = lambda _kind, error, _trace: _log_crash(error)
    threading.excepthook = lambda crash: _log_crash(crash.exc_value)


def without(secrets: Iterable[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, HIDDEN)
    return _IN_URLS.sub(lambda found: (found[1] or found[2]) + HIDDEN, text)


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        record = copy(record)
        record.exc_text = None
        if record.name == "django.security.DisallowedHost":
            # Django's own advice names a setting that the operator does not have.
            record.msg, record.args, record.exc_info = _WRONG_HOST, (), None
        if record.exc_info and not _DISCREET.match(record.name):
            record.msg, record.args = "A fault in %s", (record.name,)
        return without(self._secrets, super().format(record))

    def formatException(self, ei: Any) -> str:
        return "".join(_where_and_what(ei[1], set())).rstrip()


def _where_and_what(error: BaseException | None, seen: set[int]) -> Iterator[str]:
    if error is None or id(error) in seen:
        return
    seen.add(id(error))
    context = None if error.__suppress_context__ else error.__context__
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (error.__cause__ or context, *members):
        yield from _where_and_what(earlier, seen)
    yield "Traceback (most recent call last):\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__name__}: {error if isinstance(error, _QUOTABLE) else HIDDEN}\n"


def _log_crash(error: BaseException | None) -> None:
    if not isinstance(error, SystemExit):
        logging.getLogger(__name__).critical("Stopped by a fault", exc_info=error)
