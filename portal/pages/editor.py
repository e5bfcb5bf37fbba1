"""Writing a question, trying answers on it, and taking advice from the answers marked so far."""

from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from classroom.errors import Refusal
from classroom.library import pictures, questions, versions
from classroom.marks import regrading
from classroom.models import Job, QuestionVersion
from classroom.queues import jobs
from classroom.studying import answering
from grading import InputError
from grading.authoring import warnings_for
from portal.auth.guards import Visit, is_htmx, teaching
from portal.pages.draft import Draft
from portal.pages.forms import one_id
from portal.pages.keys import Shown

_EDITED_MEANWHILE = "Someone changed this question while you had it open. Save again to replace it."


@teaching("GET", "POST")
def edit(request: Visit, question_id: int | None = None) -> HttpResponse:
    saved = _saved(request, question_id)
    action, problem = request.POST.get("do", "save"), None
    base = one_id(request.POST, "version") or (saved and saved.id)
    if request.method == "POST":
        draft = Draft.read(request.POST, saved.content if saved else None)
        if action == "read":
            return render(request, "portal/course/reading.html", _reading(draft))
        try:
            if action != "save":
                draft.change(action)
            elif saved and base != saved.id:
                base = saved.id
                raise Refusal(_EDITED_MEANWHILE)
            else:
                return redirect("question", request.course.id, _save(request, draft, saved))
        except (Refusal, InputError) as slip:
            problem = str(slip)
    else:
        draft = Draft.of(saved.content) if saved else Draft()
    context = {"draft": draft, "saved": saved, "base": base, "problem": problem, "action": action}
    if is_htmx(request):
        return render(request, "portal/course/editor_fields.html", context)
    context |= _reading(draft)
    if saved:
        context["outdated"] = regrading.outdated(request.person, saved.question_id).count()
    return render(request, "portal/course/editor.html", context, status=422 if problem else 200)


@teaching("POST")
def try_answer(request: Visit, question_id: int | None = None) -> HttpResponse:
    answer = request.POST.get("trial", "").replace("\r\n", "\n")
    if not answer.strip():
        _saved(request, question_id)
        return HttpResponse()
    return _consult(request, question_id, Job.Kind.TRY_ANSWER, answer)


@teaching("POST")
def advise(request: Visit, question_id: int) -> HttpResponse:
    return _consult(request, question_id, Job.Kind.ADVISE)


@teaching("POST")
def regrade(request: Visit, question_id: int) -> HttpResponse:
    count = regrading.regrade(request.person, question_id, one_id(request.POST, "version") or 0)
    messages.success(request, f"Answers being regraded: {count}. Only you can lower a mark.")
    return redirect("question", request.course.id, question_id)


@teaching("GET")
def picture(request: Visit, question_id: int) -> HttpResponse:
    shown = questions.own(request.person, question_id).latest.picture
    if shown is None:
        raise Http404
    return HttpResponse(bytes(shown.data), content_type="image/jpeg")


def _reading(draft: Draft) -> dict[str, Any]:
    """How the key would be read if it were saved as it stands."""
    try:
        return {"draft": draft, "key": Shown(draft.build())}
    except InputError as slip:
        return {"draft": draft, "fault": str(slip) if draft.has_key and draft.question else ""}


def _saved(request: Visit, question_id: int | None) -> QuestionVersion | None:
    return None if question_id is None else questions.own(request.person, question_id).latest


@transaction.atomic
def _save(request: Visit, draft: Draft, saved: QuestionVersion | None) -> int:
    person, content = request.person, draft.build()
    upload = request.FILES.get("picture")
    picture_id = pictures.keep(person, upload.read()).id if upload else None
    if saved is None:
        question_id = questions.write(person, request.course.id, content, picture_id).id
    else:
        picture = picture_id or (None if "no-picture" in request.POST else versions.KEEP)
        question_id = versions.edit(
            person, saved.question_id, saved.id, content, picture=picture, course=request.course
        ).question_id
    messages.success(request, "Saved.")
    for warning in warnings_for(content):
        messages.warning(request, warning)
    return question_id


def _consult(
    request: Visit, question_id: int | None, kind: Job.Kind, answer: str = ""
) -> HttpResponse:
    saved = _saved(request, question_id)
    try:
        answering.check_length(answer)
        draft = (
            Draft.read(request.POST, saved.content if saved else None)
            .build()
            .model_dump(mode="json")
        )
        job = jobs.start(
            request.person,
            request.course.id,
            kind,
            draft=draft,
            question=question_id,
            answer=answer,
        )
    except (Refusal, InputError) as slip:
        return render(request, "portal/jobs/failed.html", {"problem": str(slip)})
    return render(request, "portal/jobs/waiting.html", {"job": job})
