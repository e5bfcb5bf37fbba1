"""Whether a course's roster and marks are getting through, for its instructors."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from classroom.models import Role
from classroom.reports import gradebook
from portal.auth.guards import Visit, teaching
from portal.lti import events
from portal.lti.models import Cell, Context

MAX_REFUSALS_SHOWN = 50


@teaching("GET", "POST")
def status(request: Visit) -> HttpResponse:
    course = request.course
    context = Context.objects.filter(course=course).select_related("deployment__platform").first()
    if request.method == "POST":
        if context:
            events.ask_for_sync(context)
        return redirect("lms", course.id)
    page = {"lms": context, **(_state(context) if context else {})}
    return render(request, "lti/status.html", page)


def _state(context: Context) -> dict[str, object]:
    columns = list(context.columns.select_related("quiz").order_by("-quiz__opens_at", "id"))
    names = {each.quiz.id: each.name for each in gradebook.columns([c.quiz for c in columns])}
    owed = events.owed([context, *columns])
    refused = Cell.objects.filter(column__context=context).exclude(error="").order_by("id")
    related = refused.select_related("column", "account__identity__person")
    return {
        "students": context.enrolments.filter(role=Role.STUDENT).count(),
        "is_syncing": context in owed,
        "columns": [(names[each.quiz_id], each in owed, owed.get(each)) for each in columns],
        "refused": [
            (cell, names.get(cell.column.quiz_id)) for cell in related[:MAX_REFUSALS_SHOWN]
        ],
    }
