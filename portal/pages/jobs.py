"""The part of a page that a worker fills in. It asks again until the job is done."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from classroom.errors import NotYours
from classroom.models import Job
from classroom.models.answers import GRADE_JSON
from classroom.queues import jobs
from portal.auth.guards import Visit, teaching
from portal.pages import drafting, importing, review


def _tried(_request: Visit, job: Job, result: dict[str, Any]) -> dict[str, Any]:
    return {"grade": GRADE_JSON.validate_python(result["grade"])}


# What each kind's template needs beside the result.
_CONTEXT: dict[str, Callable[[Visit, Job, dict[str, Any]], dict[str, Any]]] = {
    Job.Kind.TRY_ANSWER: _tried,
    Job.Kind.GROUP: review.groups,
    Job.Kind.REPORT_REGRADE: review.regraded,
    Job.Kind.READ_BANK: importing.previewed,
    Job.Kind.IMPORT_BANK: importing.imported,
    Job.Kind.DRAFT_QUESTIONS: drafting.drafted,
}
_SHOWN = {*_CONTEXT, Job.Kind.ADVISE, Job.Kind.SUMMARISE, Job.Kind.UNDO_IMPORT, Job.Kind.DRAFT_HELP}


@teaching("GET")
def outcome(request: Visit, job_id: int) -> HttpResponse:
    job = jobs.own(request.person, job_id)
    if job.course_id != request.course.id or job.kind not in _SHOWN:
        raise NotYours
    if job.done_at is None:
        # On this status htmx leaves the page as it is.
        return HttpResponse(status=204)
    context: dict[str, Any] = {"job": job, "result": job.result}
    if job.result is None:
        return render(request, "portal/jobs/failed.html", context)
    if more := _CONTEXT.get(job.kind):
        context |= more(request, job, job.result)
    return render(request, f"portal/jobs/{job.kind}.html", context)
