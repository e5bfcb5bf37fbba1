"""The language model's drafts of questions, each for the teacher to keep or leave."""

from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import render

from classroom.library import drafting
from classroom.models import Job
from classroom.queues import jobs
from portal.auth.guards import Visit, teaching
from portal.pages.forms import Form, one_id
from portal.pages.keys import Shown


class NotesForm(Form):
    notes = forms.CharField(
        label="Draft questions from notes",
        help_text="They go to the school's language model, so leave out anything about a student.",
        widget=forms.Textarea({"rows": 6, "dir": "auto"}),
    )


@teaching("POST")
def keep(request: Visit, job_id: int) -> HttpResponse:
    jobs.own(request.person, job_id)
    if (place := one_id(request.POST, "place")) is None:
        raise BadRequest("a place is needed")
    job = drafting.keep(request.person, job_id, place)
    context = {"job": job, "drafted": drafting.questions_in(job)[place]}
    return render(request, "portal/jobs/keep_draft.html", context)


def drafted(_request: Visit, job: Job, _found: dict[str, Any]) -> dict[str, Any]:
    return {"questions": [(each, Shown(each.content)) for each in drafting.questions_in(job)]}
