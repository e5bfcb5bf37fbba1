"""The Celery tasks that workers run."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from celery import current_app, shared_task
from django.conf import settings
from django.db import DatabaseError, InterfaceError, close_old_connections, connection

import grading
from classroom.marks import learning
from classroom.models import Submission
from classroom.queues import broker, submissions
from grading.in_parts import with_parts_kept
from grading.replies import grade_and_reply
from worker import jobs, screening, second_reader, worker_check

log = logging.getLogger(__name__)

# A regrade goes back into its queue after this many answers, so a live one never waits for long.
REGRADES_AT_ONCE = 3
# A question's first answer has its marked answers read too, which can take minutes.
GRADING_SECONDS = 600
# Time enough to load a model. While one downloads, its answers wait and the others go on.
MODEL_WAIT_SECONDS = 5


@cache
def grader() -> grading.Grader:
    """This process's grader. A parent must not call it before forking."""
    return grading.load_grader(settings.GRADING_METHOD)


@shared_task(name=broker.GRADE_TASK, time_limit=GRADING_SECONDS)
def grade(submission_id: int) -> None:
    close_old_connections()
    grade_submission(submission_id, grader())


@shared_task(name=broker.REGRADE_TASK, time_limit=GRADING_SECONDS)
def regrade() -> None:
    close_old_connections()
    regrade_some(grader())


@shared_task(name=broker.SCREEN_TASK)
def screen(screening_id: int) -> None:
    close_old_connections()
    screening.screen(screening_id)


@shared_task(name=broker.JOB_TASK)
def job(job_id: int) -> None:
    close_old_connections()
    with grading.waiting_at_most(MODEL_WAIT_SECONDS):
        jobs.run(job_id, grader())


@shared_task(name=worker_check.TASK)
def answer_worker_check(key: str) -> None:
    worker_check.answer(current_app, key, grader())


def regrade_some(grader: grading.Grader) -> None:
    if waiting := submissions.awaiting_regrade(REGRADES_AT_ONCE):
        for submission_id in waiting:
            grade_submission(submission_id, grader)
        broker.enqueue_regrades()


def grade_submission(submission_id: int, grader: grading.Grader) -> None:
    """Claim an answer, grade it and save the grade. Safe to run any number of times."""
    submission = submissions.claim(submission_id)
    if submission is None:
        return
    version = submission.exercise.version
    try:
        with _keeping_claim(submission), grading.waiting_at_most(MODEL_WAIT_SECONDS):
            if screening.settles(submission):
                return
            question, text = version.content, submission.text
            marked = learning.marked_answers(version)
            precedent = learning.precedent(question, text, marked)
            whole = grade_and_reply(grader, question, text, marked)
            starts = [each["start"] for each in submission.additions or []]
            result = with_parts_kept(whole, grader, question, text, starts, marked)
    except grading.NotReadyError:
        submissions.put_off(submission)
    except Exception:
        log.exception("The grader failed on answer %s, try %s", submission.id, submission.tries)
        submissions.release(submission)
    else:
        if result.marks or not screening.asks_first(submission):
            second_reader.consult_and_record(submission, result, precedent)


@contextmanager
def _keeping_claim(submission: Submission) -> Iterator[None]:
    """Keep renewing the claim, or a slow answer would pass from one worker to another."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(submissions.CLAIM_TIME.total_seconds() / 3):
            try:
                submissions.renew(submission)
            except (DatabaseError, InterfaceError) as error:
                log.warning("Could not renew the claim on answer %s: %s", submission.id, error)
            finally:
                connection.close()

    thread = threading.Thread(target=renew, name="claim", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
