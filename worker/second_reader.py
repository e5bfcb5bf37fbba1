"""Asking the second reader before a grade is saved, so that the student gets one reply.

The call has a thread of its own, and the worker goes on to other answers. If the process dies, the
claim lapses as any other does, and the next worker saves our own grade.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache

from django.conf import settings
from django.db import connection

from classroom.marks import second_readings
from classroom.models import Submission
from classroom.queues import submissions
from grading import Grade, MarkedAnswer
from grading.second_reader.client import Client
from grading.second_reader.endpoint import Endpoint, SecondReaderError
from grading.second_reader.protocol import Request

log = logging.getLogger(__name__)

THREAD = "second reader"

# A client remembers which options its server refuses.
_client = cache(Client)


def consult_and_record(submission: Submission, own: Grade, precedent: MarkedAnswer | None) -> None:
    """Save a claimed answer's grade: at once, or when the second reader has answered or failed."""
    if precedent:
        submissions.record(submission, own, precedent)
        return
    with _or_our_own(submission):
        endpoint: Endpoint | None = settings.SECOND_READER
        if endpoint and (request := second_readings.refer(submission, own, endpoint)):
            submissions.renew(submission, timedelta(seconds=endpoint.timeout))
            arguments = (submission, own, request, endpoint)
            threading.Thread(target=_ask, args=arguments, name=THREAD, daemon=True).start()
            return
    _record(submission, own)


def _ask(submission: Submission, own: Grade, request: Request, endpoint: Endpoint) -> None:
    try:
        with _or_our_own(submission):
            second_readings.keep(submission, request.send(_client(endpoint)))
        _record(submission, own)
    except Exception:
        log.exception("Could not save the grade of answer %s, so it is graded again", submission.id)
    finally:
        connection.close()


def _record(submission: Submission, own: Grade) -> None:
    grade = own
    with _or_our_own(submission):
        grade = second_readings.decided(submission, own)
    submissions.record(submission, grade)


@contextmanager
def _or_our_own(submission: Submission) -> Iterator[None]:
    """Log any failure and go on, since no answer needs the second reader."""
    try:
        yield
    except SecondReaderError as error:
        log.warning("The second reader failed on answer %s: %s", submission.id, error)
    except Exception:
        log.exception("The second reader failed on answer %s", submission.id)
