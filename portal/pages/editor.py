"""Writing a question, trying answers on it, and taking advice from the answers marked so far."""

from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render

from classroom.errors import NotYours, Refusal, Stale
from classroom.library import drafting, following, history, ownership, pictures, questions, versions
from classroom.models import Job, Picture, QuestionVersion
from classroom.queues import jobs
from classroom.studying import answering
from grading import InputError
from grading.authoring import warnings_for
from portal.auth.guards import Visit, is_htmx, status_for, teaching
from portal.pages import draft_buttons
from portal.pages.draft import Draft
from portal.pages.history import say_saved, version_named
from portal.pages.keys import Shown


@teaching("GET", "POST")
def edit(request: Visit, question_id: int | None = None) -> HttpResponse:
    if request.method == "POST":
        return _submitted(request, _draft(request, question_id))
    saved = None if question_id is None else questions.own(request.person, question_id).latest
    if saved and saved.question_id != question_id:
        return redirect("question", request.course.id, saved.question_id)
    return _show(request, Draft.of(saved))


@teaching("POST")
def try_answer(request: Visit, question_id: int | None = None) -> HttpResponse:
    draft, answer = _draft(request, question_id), request.POST.get("trial", "")
    if not answer.strip():
        return HttpResponse()
    return _consult(request, draft, Job.Kind.TRY_ANSWER, answer.replace("\r\n", "\n"))


@teaching("POST")
def advise(request: Visit, question_id: int) -> HttpResponse:
    return _consult(request, _draft(request, question_id), Job.Kind.ADVISE)


@teaching("POST")
def draft_help(request: Visit, question_id: int | None = None) -> HttpResponse:
    draft = _draft(request, question_id)
    return _waiting_for(
        request, lambda: drafting.help_for(request.person, request.course.id, draft.build())
    )


@teaching("GET")
def picture(request: Visit, question_id: int) -> HttpResponse:
    return _as_jpeg(questions.own(request.person, question_id).latest.picture)


@teaching("GET")
def any_picture(request: Visit, picture_id: int) -> HttpResponse:
    """Serve any picture of theirs, such as one from an earlier version or a draft."""
    return _as_jpeg(questions.pictures_of(request.person).filter(id=picture_id).first())


def _as_jpeg(shown: Picture | None) -> HttpResponse:
    if shown is None:
        raise Http404
    return HttpResponse(bytes(shown.data), content_type="image/jpeg")


def _draft(request: Visit, question_id: int | None) -> Draft:
    base = None if question_id is None else version_named(request, question_id, "version")
    return Draft.read(request.POST, base)


def _submitted(request: Visit, draft: Draft) -> HttpResponse:
    action = request.POST.get("do", "save")
    if action == "read":
        return render(request, "portal/course/reading.html", _reading(draft))
    try:
        # Stored first, since a browser does not send a file again with a page that was redrawn.
        if upload := request.FILES.get("picture"):
            kept = pictures.keep(request.person, upload.read())
            draft = draft.but(kept_picture=kept.id, no_picture=False)
        if action != "save":
            return _show(request, draft_buttons.pressed(draft, action), action=action)
        return redirect("question", request.course.id, _save(request, draft).question_id)
    except NotYours:
        raise
    except Stale as slip:
        assert draft.base is not None
        newer = questions.own(request.person, draft.base.question_id).latest
        changes = history.between(draft.base, newer)
        return _show(request, draft.over(newer), status_for(slip), stale=slip, changes=changes)
    except (Refusal, InputError) as slip:
        return _show(request, draft, status_for(slip), problem=str(slip))


def _save(request: Visit, draft: Draft) -> QuestionVersion:
    person, base, content = request.person, draft.base, draft.build()
    is_removed, kept = draft.values["no_picture"], draft.values["kept_picture"]
    picture_id = None if is_removed else kept or versions.KEEP
    if base is None:
        picture_id = None if is_removed else kept
        saved = questions.write(person, request.course.id, content, picture_id).latest
    else:
        saved = versions.edit(
            person, base.question_id, base.id, content, picture=picture_id, course=request.course
        )
    say_saved(request, base, saved)
    for warning in warnings_for(content):
        messages.warning(request, warning)
    return saved


def _show(request: Visit, draft: Draft, status: int = 200, **context: Any) -> HttpResponse:
    if is_htmx(request):
        return render(request, "portal/course/editor_fields.html", context | {"draft": draft})
    person, base = request.person, draft.base
    context |= _reading(draft)
    context["picture_id"] = draft.values["kept_picture"] or (base and base.picture_id)
    if base:
        context["question"] = question = questions.own(person, base.question_id)
        context["offers"] = following.offers(following.behind(person, question.id))
        context["is_borrowed"] = ownership.is_borrowed(person, request.course, question)
    return render(request, "portal/course/editor.html", context, status=status)


def _reading(draft: Draft) -> dict[str, Any]:
    """How the key would be read if it were saved as it stands."""
    try:
        return {"draft": draft, "key": Shown(draft.build())}
    except (Refusal, InputError) as slip:
        return {"draft": draft, "fault": str(slip) if draft.is_begun else ""}


def _consult(request: Visit, draft: Draft, kind: Job.Kind, answer: str = "") -> HttpResponse:
    def start() -> Job:
        answering.check_length(answer)
        return jobs.start(
            request.person,
            request.course.id,
            kind,
            draft=draft.build().model_dump(mode="json"),
            question=draft.base.question_id if draft.base else None,
            answer=answer,
        )

    return _waiting_for(request, start)


def _waiting_for(request: Visit, start: Callable[[], Job]) -> HttpResponse:
    try:
        job = start()
    except (Refusal, InputError) as slip:
        return render(request, "portal/jobs/failed.html", {"problem": str(slip)})
    return render(request, "portal/jobs/waiting.html", {"job": job})
