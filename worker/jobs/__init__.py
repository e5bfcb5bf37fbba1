"""What a worker does for each kind of job. Each returns a result that JSON can hold."""

import logging
import threading
from collections.abc import Callable
from typing import Any

from django.db import connection
from django.utils.translation import gettext as _

import grading
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import drafting
from classroom.marks import regrading
from classroom.models import Job
from classroom.queues import jobs
from worker.jobs import drafts, files, groups, schemes

log = logging.getLogger(__name__)

THREAD = "draft"


def _report_regrade(job: Job, _grader: grading.Grader) -> dict[str, Any]:
    return regrading.outcome(dict(job.arguments["before"]))


_WORK: dict[str, Callable[[Job, grading.Grader], dict[str, Any]]] = {
    Job.Kind.TRY_ANSWER: schemes.try_answer,
    Job.Kind.ADVISE: schemes.advise,
    Job.Kind.GROUP: groups.group,
    Job.Kind.SUMMARISE: groups.summarise,
    Job.Kind.READ_BANK: files.read_bank,
    Job.Kind.IMPORT_BANK: files.import_bank,
    Job.Kind.UNDO_IMPORT: files.undo_import,
    Job.Kind.EXPORT: files.export,
    Job.Kind.REPORT_REGRADE: _report_regrade,
    Job.Kind.DRAFT_QUESTIONS: drafts.draft_questions,
    Job.Kind.DRAFT_HELP: drafts.draft_help,
}


def run(job_id: int, grader: grading.Grader) -> None:
    """Claim a job, do it and store its result. Safe to run any number of times for one job."""
    job = jobs.claim(job_id)
    if job is None:
        return
    if job.kind in drafting.KINDS:
        # It only waits for the language model, and students' answers must not wait with it.
        threading.Thread(target=_do_apart, args=(job, grader), name=THREAD, daemon=True).start()
    else:
        _do(job, grader)


def _do_apart(job: Job, grader: grading.Grader) -> None:
    try:
        _do(job, grader)
    except Exception:
        log.exception("Could not save the result of job %s, so it is run again", job.id)
    finally:
        connection.close()


def _do(job: Job, grader: grading.Grader) -> None:
    try:
        courses.require_owner(job.person, job.course_id, archived=True)
        result = _WORK[job.kind](job, grader)
    except (jobs.NotYet, grading.NotReadyError):
        jobs.put_off(job)
    except (Refusal, grading.InputError) as slip:
        jobs.finish(job, error=str(slip))
    except Exception:
        log.exception("Job %s (%s) failed", job.id, job.kind)
        jobs.finish(job, error=_("Something went wrong on the server. Please try again."))
    else:
        jobs.finish(job, result)
