"""What workers do."""

import logging
from functools import cache

from celery import shared_task
from django.conf import settings
from django.db import close_old_connections

import grading
from classroom import jobs, marking

log = logging.getLogger(__name__)


@cache
def grader() -> grading.Grader:
    """This process's grader. A parent must not call it before forking."""
    return grading.load_grader(settings.GRADING_METHOD)


@shared_task(name=jobs.GRADE_TASK)
def grade(submission_id: int) -> None:
    close_old_connections()
    grade_submission(submission_id, grader())


def grade_submission(submission_id: int, grader: grading.Grader) -> None:
    """Safe to run any number of times for one answer."""
    submission = marking.claim(submission_id)
    if submission is None:
        return
    try:
        result = grader.grade(submission.exercise.version.content, submission.text)
    except Exception:
        log.exception("The grader failed on answer %s, try %s", submission.id, submission.tries)
        marking.release(submission)
    else:
        marking.record(submission, result)
