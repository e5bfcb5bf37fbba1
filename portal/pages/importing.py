"""Importing a file or a pasted test: the preview, its confirmation, and undoing it."""

import re
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlencode

from classroom.assigning.posting import MAX_QUESTIONS
from classroom.errors import NotYours
from classroom.library import drafting, history, uploads
from classroom.library.importing import Choice, undoing
from classroom.library.previews import PAGE_SIZE, Preview
from classroom.models import Job
from classroom.queues import jobs
from grading.files.banks.reading import FORMATS
from grading.key.key import Kind
from portal.auth.guards import Visit, teaching
from portal.pages.drafting import NotesForm
from portal.pages.forms import Form, one_id, page_of, with_forms
from portal.pages.keys import Shown

_CHOICE = re.compile(r"choice-([0-9]{1,6})")
_IMPORTS_LISTED = 10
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
    form, paste, notes, job = UploadForm(), PasteForm(), NotesForm(), None
    if preview := one_id(request.POST, "preview"):
        job = _confirm(request, preview)
    elif "text" in request.POST:
        if (paste := PasteForm(request.POST)).is_valid():
            with paste.showing_refusals():
                text, earlier = paste.cleaned_data["text"], one_id(request.POST, "edited_from")
                job = uploads.preview_text(person, course.id, text, edited_from=earlier)
    elif "notes" in request.POST:
        if (notes := NotesForm(request.POST)).is_valid():
            with notes.showing_refusals():
                job = drafting.from_notes(person, course.id, notes.cleaned_data["notes"])
    elif request.method == "POST" and (form := UploadForm(request.POST, request.FILES)).is_valid():
        with form.showing_refusals():
            file = form.cleaned_data["file"]
            job = uploads.preview(person, course.id, file.name, file.read())
    if job:
        return _to_outcome(job)
    if shown := one_id(request.GET, "job"):
        job = uploads.latest_about(person, shown)
    if job:
        paste = PasteForm(initial={"text": "\n\n".join(job.arguments.get("messages", []))})
        notes = NotesForm(initial={"notes": job.arguments.get("notes", "")})
    page = page_of(request, undoing.of_course(person, course.id), _IMPORTS_LISTED)
    context = {"form": form, "paste": paste, "notes": notes, "job": job, "page": page}
    return with_forms(request, "portal/course/import.html", **context)


@teaching("POST")
def set_kind(request: Visit, job_id: int) -> HttpResponse:
    jobs.own(request.person, job_id)
    place, kind = one_id(request.POST, "place"), request.POST.get("kind", "")
    if place is None or kind not in list(Kind):
        raise BadRequest("a place and a kind are needed")
    question = uploads.set_kind(request.person, job_id, place, Kind(kind))
    context = {"job": {"id": job_id}, "question": question, "key": Shown(question.content)}
    return render(request, "portal/jobs/previewed.html", context)


@teaching("POST")
def choose(request: Visit, job_id: int) -> HttpResponse:
    """Note what is chosen for the rows in view, and show the preview again, at any page."""
    jobs.own(request.person, job_id)
    preview = uploads.choose(request.person, job_id, _choices(request))
    if "take_offers" in request.POST:
        preview = uploads.take_offers(request.person, job_id)
    context = {"job": preview.job, "for_practice": "practice" in request.POST}
    return render(
        request, "portal/jobs/read_bank.html", context | previewed(request, preview.job, {})
    )


@teaching("GET", "POST")
def undo(request: Visit, import_id: int) -> HttpResponse:
    record = undoing.own(request.person, import_id)
    if record.course != request.course:
        raise NotYours
    if request.method == "POST":
        return _to_outcome(undoing.ask(request.person, record.id))
    page = page_of(request, undoing.rows_of(record), PAGE_SIZE)
    context = {
        "record": record,
        "forecast": [] if record.undone_at else undoing.forecast(request.person, record),
        "page": page,
        "rows": [
            (r, history.between(r.before, r.after) if r.before and r.after else []) for r in page
        ],
    }
    return render(request, "portal/course/imported.html", context)


def previewed(request: Visit, job: Job, _found: dict[str, Any]) -> dict[str, Any]:
    preview = Preview(job)
    page = page_of(request, preview.questions, PAGE_SIZE)
    questions = [(question, Shown(question.content)) for question in page]
    return {"preview": preview, "page": page, "questions": questions}


def imported(request: Visit, _job: Job, done: dict[str, Any]) -> dict[str, Any]:
    if "preview" in done:
        again = jobs.own(request.person, done["preview"])
        return {"job": again, **previewed(request, again, {})}
    ids = done["questions"] if len(done["questions"]) <= MAX_QUESTIONS else []
    return {"quiz_query": urlencode({"question": ids}, doseq=True)}


def _confirm(request: Visit, preview_id: int) -> Job:
    if earlier := uploads.confirmation_of(request.person, preview_id):
        messages.info(request, "That was saved already, so nothing more is added.")
        return earlier
    for_practice, choices = "practice" in request.POST, _choices(request)
    return uploads.confirm(request.person, preview_id, for_practice=for_practice, choices=choices)


def _choices(request: Visit) -> dict[int, Choice]:
    named = ((_CHOICE.fullmatch(name), value) for name, value in request.POST.items())
    return {
        int(found[1]): Choice(str(value))
        for found, value in named
        if found and value in list(Choice)
    }


def _to_outcome(job: Job) -> HttpResponse:
    return redirect(f"{reverse('import', args=[job.course_id])}?job={job.id}")
