"""Asking for a worker, by task name, so that no front end imports one."""

import logging
from functools import partial
from typing import Any

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

GRADE_TASK = "ownwords.grade"
REGRADE_TASK = "ownwords.regrade"
JOB_TASK = "ownwords.job"
SCREEN_TASK = "ownwords.screen"
LIVE_QUEUE = "live"
BULK_QUEUE = "bulk"
REGRADE_QUEUE = "regrades"
# A worker takes from one only when those before it are empty.
QUEUES = (LIVE_QUEUE, BULK_QUEUE, REGRADE_QUEUE)

log = logging.getLogger(__name__)


def grade_later(submission_id: int) -> None:
    """Enqueue an answer after the commit, so that the worker finds the row."""
    transaction.on_commit(partial(enqueue, submission_id))


def regrade_later() -> None:
    transaction.on_commit(enqueue_regrades)


def enqueue(submission_id: int) -> bool:
    """Enqueue an answer, and say whether the broker took it. If not, the sweeper asks again."""
    return _send(GRADE_TASK, LIVE_QUEUE, submission_id)


def enqueue_screening(screening_id: int) -> bool:
    return _send(SCREEN_TASK, LIVE_QUEUE, screening_id)


def enqueue_regrades() -> bool:
    return _send(REGRADE_TASK, REGRADE_QUEUE)


def enqueue_job(job_id: int, *, is_live: bool) -> bool:
    return _send(JOB_TASK, LIVE_QUEUE if is_live else BULK_QUEUE, job_id)


def length_of(queue: str) -> int | None:
    """How many tasks wait in it. None if the broker cannot say."""
    broker: Any = current_app.connection_for_write()
    try:
        with broker:
            broker.ensure_connection(max_retries=0)
            return int(broker.default_channel.queue_declare(queue).message_count)
    except (OperationalError, *broker.connection_errors) as error:
        log.warning("The broker is unreachable: %s", error)
        return None


def _send(task: str, queue: str, *arguments: int) -> bool:
    try:
        current_app.send_task(task, args=arguments, queue=queue, retry=False)
    except OperationalError as error:
        log.warning("The broker is unreachable, so %s%s waits: %s", task, list(arguments), error)
        return False
    return True
