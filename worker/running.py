"""The two ways to run a worker: a thread of `serve`, or a pool of processes."""

import gc
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from celery import Celery, bootsteps, signals
from celery.worker import state
from django.db import connections

from classroom.queues.broker import QUEUES
from grading.intent import prepare_intent
from worker import tasks

# Workers never talk to each other, and without these they outlive a restart of Redis.
_OPTIONS: dict[str, Any] = {
    "queues": list(QUEUES),
    "without_gossip": True,
    "without_heartbeat": True,
    "without_mingle": True,
}
_BEAT_SECONDS = 5


@contextmanager
def worker_thread(app: Celery) -> Iterator[None]:
    tasks.grader()
    controller = app.WorkController(pool="solo", hostname=socket.gethostname(), **_OPTIONS)
    thread = threading.Thread(target=controller.start, name="worker", daemon=True)
    thread.start()
    try:
        yield
    finally:
        state.should_stop = 0  # type: ignore[assignment]  # Celery reads it as an exit code.
        thread.join(timeout=10)


def run_worker_pool(app: Celery, processes: int, beat: Callable[[], None]) -> int:
    """Work until told to stop, calling `beat` while the broker is connected."""

    class Heartbeat(bootsteps.StartStopStep):
        requires = ("celery.worker.consumer.tasks:Tasks",)

        def start(self, parent: Any) -> None:
            beat()
            self.timer = parent.timer.call_repeatedly(_BEAT_SECONDS, beat)

        def stop(self, parent: Any) -> None:
            if timer := getattr(self, "timer", None):
                timer.cancel()

    app.steps["consumer"].add(Heartbeat)
    signals.worker_process_init.connect(_prepare_process)
    # With a receiver here, Celery leaves logging as the command set it up.
    signals.setup_logging.connect(lambda **_: None, weak=False)
    # A child must not inherit its parent's connection.
    connections.close_all()
    worker = app.Worker(pool="prefork", concurrency=processes, quiet=True, **_OPTIONS)
    # Or the collector writes to every inherited object, and each child ends up with a copy of it.
    gc.freeze()
    worker.start()
    return int(worker.exitcode or 0)


def _prepare_process(**_: object) -> None:
    tasks.grader()
    prepare_intent()
