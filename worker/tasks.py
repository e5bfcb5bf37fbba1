"""What workers do."""

import logging
from functools import cache

from celery import shared_task
from django.conf import settings
from django.db import close_old_connections

import grading
from classroom import jobs, learning, marking
from worker import errands

log = logging.getLogger(__name__)

# A regrade goes back into its queue after this many answers, so a live one never waits for long.
REGRADES_AT_ONCE = 3


@cache
def grader() -> grading.Grader:
    """This process's grader. A parent must not call it before forking."""
    return grading.load_grader(settings.GRADING_METHOD)


@shared_task(name=jobs.GRADE_TASK)
def grade(submission_id: int) -> None:
    close_old_connections()
    grade_submission(submission_id, grader())


@shared_task(name=jobs.REGRADE_TASK)
def regrade() -> None:
    close_old_connections()
    regrade_some(grader())


@shared_task(name=jobs.ERRAND_TASK)
def errand(errand_id: int) -> None:
    close_old_connections()
    errands.run(errand_id, grader())


def regrade_some(grader: grading.Grader) -> None:
    if waiting := marking.awaiting_regrade(REGRADES_AT_ONCE):
        for submission_id in waiting:
            grade_submission(submission_id, grader)
        jobs.enqueue_regrades()


def grade_submission(submission_id: int, grader: grading.Grader) -> None:
    """Safe to run any number of times for one answer."""
    submission = marking.claim(submission_id)
    if submission is None:
        return
    version = submission.exercise.version
    marked = learning.marked_answers(version)
    try:
        result = grader.grade(version.content, submission.text, marked)
    except Exception:
        log.exception("The grader failed on answer %s, try %s", submission.id, submission.tries)
        marking.release(submission)
    else:
        marking.record(submission, result, learning.precedent(submission.text, marked))
