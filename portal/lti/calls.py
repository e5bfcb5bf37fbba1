"""One request to an LMS, bounded in time and size, with its failures sorted."""

import json
import time
from dataclasses import dataclass
from datetime import timedelta
from http import HTTPStatus
from typing import Any, TypeVar
from urllib.parse import urlsplit

import requests
import urllib3
from pydantic import TypeAdapter, ValidationError

from grading.language.storable import storable

TIMEOUT_SECONDS = 10.0
MAX_BYTES = 8 * 1024 * 1024
MAX_DELAY_SECONDS = 3600
# A conflict is Moodle's answer to a score dated no later than its own, which time mends.
_PASSING = {HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.CONFLICT, HTTPStatus.TOO_MANY_REQUESTS}

Shape = TypeVar("Shape")


class LmsError(Exception):
    """A request to an LMS failed. The message is fit to show an instructor or an administrator."""

    def __init__(self, reason: str, status: int | None = None) -> None:
        super().__init__(reason)
        self.status = status


class Unavailable(LmsError):
    """A failure that may pass. `delay` is how long the LMS asked to be left alone."""

    delay = timedelta(0)


@dataclass(frozen=True)
class Reply:
    host: str
    body: bytes
    next_url: str | None

    def read(self, shape: type[Shape]) -> Shape:
        try:
            # Pydantic's own parser would refuse a whole roster for half a character in one name.
            return TypeAdapter(shape).validate_python(json.loads(self.body))
        except ValidationError as error:
            raise LmsError(f"{self.host} sent an unexpected reply ({fault(error)})") from None
        except (ValueError, RecursionError):
            raise LmsError(f"{self.host} sent an unexpected reply (it is not JSON)") from None


def call(method: str, url: str, **options: Any) -> Reply:
    """Make one request to an LMS. It follows no redirect, so a token goes nowhere else."""
    host = urlsplit(url).netloc
    try:
        with requests.request(
            method, url, timeout=TIMEOUT_SECONDS, allow_redirects=False, stream=True, **options
        ) as response:
            body = _body(response, host)
    except (requests.Timeout, urllib3.exceptions.TimeoutError):
        raise Unavailable(f"{host} did not answer in time") from None
    except (requests.RequestException, urllib3.exceptions.HTTPError) as error:
        raise Unavailable(f"{host} could not be reached ({type(error).__name__})") from None
    status = response.status_code
    if status < HTTPStatus.MULTIPLE_CHOICES:
        return Reply(host, body, response.links.get("next", {}).get("url"))
    words = " ".join(storable(body[:200].decode(errors="replace")).split())
    reason = f"{host} answered {status} {words}".strip()
    if status < HTTPStatus.INTERNAL_SERVER_ERROR and status not in _PASSING:
        raise LmsError(reason, status)
    passing = Unavailable(reason, status)
    if (seconds := response.headers.get("Retry-After", "")).isdecimal():
        passing.delay = timedelta(seconds=min(float(seconds), MAX_DELAY_SECONDS))
    raise passing


def fault(error: ValidationError) -> str:
    first = error.errors()[0]
    place = ".".join(str(step).rpartition("/")[2] for step in first["loc"])
    return f"{place}: {first['msg']}" if place else first["msg"]


def _body(response: requests.Response, host: str) -> bytes:
    # The timeout of `requests` starts again with every byte, so a trickle would never meet it.
    deadline = time.monotonic() + TIMEOUT_SECONDS
    body = bytearray()
    while piece := response.raw.read1(64 * 1024, decode_content=True):
        body += piece
        if len(body) > MAX_BYTES:
            raise LmsError(f"{host} sent a reply of over {MAX_BYTES // 2**20} MB")
        if time.monotonic() > deadline:
            raise requests.Timeout
    return bytes(body)
