"""What a worker does for each kind of errand. Each returns a result that JSON can hold."""

import logging
from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

import grading
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.marks import regrading
from classroom.models import Errand
from classroom.queues import jobs
from worker.jobs import files, groups, schemes

log = logging.getLogger(__name__)


def _report_regrade(errand: Errand, _grader: grading.Grader) -> dict[str, Any]:
    return regrading.outcome(dict(errand.arguments["before"]))


_WORK: dict[str, Callable[[Errand, grading.Grader], dict[str, Any]]] = {
    Errand.Kind.TRY_ANSWER: schemes.try_answer,
    Errand.Kind.ADVISE: schemes.advise,
    Errand.Kind.GROUP: groups.group,
    Errand.Kind.SUMMARISE: groups.summarise,
    Errand.Kind.READ_BANK: files.read_bank,
    Errand.Kind.IMPORT_BANK: files.import_bank,
    Errand.Kind.EXPORT: files.export,
    Errand.Kind.REPORT_REGRADE: _report_regrade,
}


def run(errand_id: int, grader: grading.Grader) -> None:
    """Safe to run any number of times for one errand."""
    errand = jobs.claim(errand_id)
    if errand is None:
        return
    try:
        courses.require_owner(errand.person, errand.course_id, archived=True)
        result = _WORK[errand.kind](errand, grader)
    except jobs.NotYet:
        jobs.put_off(errand)
    except (Refusal, grading.InputError) as slip:
        jobs.finish(errand, error=str(slip))
    except Exception:
        log.exception("Errand %s (%s) failed", errand.id, errand.kind)
        jobs.finish(errand, error=_("Something went wrong on the server. Please try again."))
    else:
        jobs.finish(errand, result)
