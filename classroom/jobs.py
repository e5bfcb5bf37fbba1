"""Asking for a worker, by task name, so that no front end imports one."""

import logging
from functools import partial

from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

GRADE_TASK = "ownwords.grade"
# Students are waiting on the first. The second is for work that nobody is watching.
LIVE_QUEUE = "live"
BULK_QUEUE = "bulk"

log = logging.getLogger(__name__)


def grade_later(submission_id: int) -> None:
    """Enqueue after the commit, so that the worker finds the row."""
    transaction.on_commit(partial(enqueue, submission_id))


def enqueue(submission_id: int) -> bool:
    """Say whether the broker took it. If not, the sweeper will ask again."""
    try:
        current_app.send_task(GRADE_TASK, args=[submission_id], queue=LIVE_QUEUE, retry=False)
    except OperationalError as error:
        log.warning("The broker is unreachable, so answer %s waits: %s", submission_id, error)
        return False
    return True
