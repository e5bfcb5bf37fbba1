"""Importing a file or a pasted test: the preview, a change of kind, and the confirmation."""

from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode

from classroom.assigning.posting import MAX_QUESTIONS
from classroom.library import uploads
from classroom.library.previews import PAGE_SIZE, Preview
from classroom.models import Job
from classroom.queues import jobs
from grading.files.banks.reading import FORMATS
from grading.key.key import Kind
from portal.auth.guards import Visit, teaching
from portal.pages.forms import Form, one_id, page_of, with_forms
from portal.pages.keys import Shown

_EXAMPLE = (
    "1. Which gas do plants take in? [1]\nA oxygen\nB carbon dioxide\nC argon\n"
    "2. A cyclist travels 600 m in 40 s. Calculate her speed. [2]\n\nMark scheme\n1 B\n2 15 m/s"
)


class UploadForm(Form):
    file = forms.FileField(
        label="File of questions", widget=forms.FileInput({"accept": ",".join(FORMATS)})
    )


class PasteForm(Form):
    text = forms.CharField(
        label="Paste a test",
        help_text="With its mark scheme at the end, or “Answer: …” under each question.",
        widget=forms.Textarea({"rows": 9, "placeholder": _EXAMPLE, "dir": "auto"}),
    )


@teaching("GET", "POST")
def import_bank(request: Visit) -> HttpResponse:
    person, course = request.person, request.course
    form, paste, job = UploadForm(), PasteForm(), None
    if preview := one_id(request.POST, "preview"):
        job = uploads.confirm(person, preview, for_practice="practice" in request.POST)
    elif "text" in request.POST:
        if (paste := PasteForm(request.POST)).is_valid():
            with paste.showing_refusals():
                text, earlier = paste.cleaned_data["text"], one_id(request.POST, "edited_from")
                job = uploads.preview_text(person, course.id, text, edited_from=earlier)
    elif request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        with form.showing_refusals():
            file = form.cleaned_data["file"]
            job = uploads.preview(person, course.id, file.name, file.read())
    if job:
        return redirect(f"{reverse('import', args=[job.course_id])}?job={job.id}")
    if shown := one_id(request.GET, "job"):
        job = jobs.own(person, shown)
        paste = PasteForm(initial={"text": "\n\n".join(job.arguments.get("messages", []))})
    return with_forms(request, "portal/course/import.html", form=form, paste=paste, job=job)


@teaching("POST")
def set_kind(request: Visit, job_id: int) -> HttpResponse:
    jobs.own(request.person, job_id)
    place, kind = one_id(request.POST, "place"), request.POST.get("kind", "")
    if place is None or kind not in list(Kind):
        raise BadRequest("a place and a kind are needed")
    question = uploads.set_kind(request.person, job_id, place, Kind(kind))
    context = {"job": {"id": job_id}, "question": question, "key": Shown(question.content)}
    return render(request, "portal/jobs/previewed.html", context)


def previewed(request: Visit, job: Job, _found: dict[str, Any]) -> dict[str, Any]:
    preview = Preview(job)
    page = page_of(request, preview.questions, PAGE_SIZE)
    questions = [(question, Shown(question.content)) for question in page]
    return {"preview": preview, "page": page, "questions": questions}


def imported(_request: Visit, _job: Job, done: dict[str, Any]) -> dict[str, Any]:
    ids = done["questions"] if len(done["questions"]) <= MAX_QUESTIONS else []
    return {"quiz_query": urlencode({"question": ids}, doseq=True)}
