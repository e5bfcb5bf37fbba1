"""Slow loads, such as a model's first download, which a server must not wait for."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, TypeVar

from grading.errors import NotReadyError

Loaded = TypeVar("Loaded")

_longest_wait: ContextVar[float | None] = ContextVar("longest_wait", default=None)


@contextmanager
def waiting_at_most(seconds: float) -> Iterator[None]:
    """Has grading raise `NotReadyError` if what it needs has been loading for longer than this."""
    token = _longest_wait.set(seconds)
    try:
        yield
    finally:
        _longest_wait.reset(token)


class BackgroundLoad(Generic[Loaded]):
    def __init__(self, load: Callable[[], Loaded]) -> None:
        self._began = time.monotonic()
        self._failed: float | None = None
        self._future: Future[Loaded] = Future()
        # Not an executor's thread, which would keep the process from stopping.
        threading.Thread(target=self._run, args=[load], name="load", daemon=True).start()

    def result(self) -> Loaded:
        wait = _longest_wait.get()
        try:
            return self._future.result(None if wait is None else max(wait - self.age, 0))
        except TimeoutError:
            raise NotReadyError from None

    @property
    def age(self) -> float:
        return time.monotonic() - self._began

    def failed_over(self, seconds: float) -> bool:
        """Whether it failed, and longer ago than this."""
        return self._failed is not None and time.monotonic() - self._failed > seconds

    def _run(self, load: Callable[[], Loaded]) -> None:
        try:
            self._future.set_result(load())
        except Exception as error:
            self._failed = time.monotonic()
            self._future.set_exception(error)
