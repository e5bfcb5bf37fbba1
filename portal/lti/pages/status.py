"""Whether a course's roster and marks are getting through, for its instructors."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from classroom import courses
from classroom.errors import Refusal
from classroom.models import Role
from portal import sessions
from portal.lti import errands
from portal.lti.models import Cell, Context

MAX_REFUSALS_SHOWN = 50


@require_http_methods(["GET", "POST"])
def status(request: HttpRequest, course_id: int) -> HttpResponse:
    person = sessions.signed_in_person(request)
    if person is None:
        raise PermissionDenied
    try:
        course = courses.require_instructor(person, course_id)
    except Refusal:
        raise PermissionDenied from None
    context = Context.objects.filter(course=course).select_related("deployment__platform").first()
    if request.method == "POST":
        if context:
            errands.ask_for_sync(context)
        return HttpResponseRedirect(request.path)
    page = {"course": course, "lms": context, **(_state(context) if context else {})}
    return render(request, "lti/status.html", page)


def _state(context: Context) -> dict[str, object]:
    columns = list(context.columns.select_related("quiz").order_by("-quiz__opens_at", "id"))
    owed = errands.owed([context, *columns])
    refused = Cell.objects.filter(column__context=context).exclude(error="").order_by("id")
    related = refused.select_related("column__quiz", "account__identity__person")
    return {
        "students": context.enrolments.filter(role=Role.STUDENT).count(),
        "is_syncing": context in owed,
        "columns": [(each, each in owed, owed.get(each)) for each in columns],
        "refused": related[:MAX_REFUSALS_SHOWN],
    }
