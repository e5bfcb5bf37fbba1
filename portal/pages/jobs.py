"""The part of a page that a worker fills in. It asks again until the errand is done."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render

from classroom.errors import NotYours
from classroom.models import Errand
from classroom.models.answers import GRADE_JSON
from classroom.queues import jobs
from portal.auth.guards import Visit, teaching
from portal.pages import importing, review


def _tried(_request: Visit, errand: Errand, result: dict[str, Any]) -> dict[str, Any]:
    return {"grade": GRADE_JSON.validate_python(result["grade"])}


# What each kind's template needs beside the result.
_CONTEXT: dict[str, Callable[[Visit, Errand, dict[str, Any]], dict[str, Any]]] = {
    Errand.Kind.TRY_ANSWER: _tried,
    Errand.Kind.GROUP: review.groups,
    Errand.Kind.READ_BANK: importing.previewed,
    Errand.Kind.IMPORT_BANK: importing.imported,
}
_SHOWN = {*_CONTEXT, Errand.Kind.ADVISE, Errand.Kind.SUMMARISE}


@teaching("GET")
def outcome(request: Visit, errand_id: int) -> HttpResponse:
    errand = jobs.own(request.person, errand_id)
    if errand.course_id != request.course.id or errand.kind not in _SHOWN:
        raise NotYours
    if errand.done_at is None:
        # On this status htmx leaves the page as it is.
        return HttpResponse(status=204)
    context: dict[str, Any] = {"errand": errand, "result": errand.result}
    if errand.result is None:
        return render(request, "portal/jobs/failed.html", context)
    if more := _CONTEXT.get(errand.kind):
        context |= more(request, errand, errand.result)
    return render(request, f"portal/jobs/{errand.kind}.html", context)
