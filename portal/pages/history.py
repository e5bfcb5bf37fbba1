"""A question's versions: comparing them, restoring one, and moving a quiz to the latest."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from bot.messages.wording import n_answers
from classroom.errors import Refusal, Stale
from classroom.library import history, questions, versions
from classroom.marks import regrading
from classroom.models import QuestionVersion
from portal.auth.guards import Visit, status_for, teaching
from portal.pages.forms import one_id, page_of

_PAGE_SIZE = 20


@teaching("GET", "POST")
def show_history(request: Visit, question_id: int) -> HttpResponse:
    person, stale = request.person, None
    if request.method == "POST":
        seen = version_named(request, question_id, "version")
        if (wanted := one_id(request.POST, "restore")) is None:
            raise Refusal("Choose a version to restore.")
        try:
            saved = versions.restore(person, question_id, seen.id, wanted, course=request.course)
        except Stale as slip:
            stale = slip
        else:
            say_saved(request, seen, saved, "Restored")
            return redirect("question", request.course.id, saved.question_id)
    entries = history.of(person, question_id)
    context = {"latest": entries[0].version, "page": page_of(request, entries, _PAGE_SIZE)}
    if stale:
        changes = history.between(seen, entries[0].version)
        context |= {"stale": stale, "changes": changes, "wanted": wanted}
    status = status_for(stale) if stale else 200
    return render(request, "portal/course/history.html", context, status=status)


@teaching("POST")
def regrade(request: Visit, question_id: int) -> HttpResponse:
    """Move one quiz to the version that was offered, or all that are on an earlier one."""
    seen, quiz_id = version_named(request, question_id, "version"), one_id(request.POST, "quiz")
    if count := regrading.regrade(request.person, seen.question_id, seen.id, quiz_id):
        messages.success(request, f"Regrading {n_answers(count)}. Only you can lower a mark.")
    else:
        messages.success(request, "Updated to this version. There were no answers to regrade.")
    if quiz_id and "from-quiz" in request.POST:
        return redirect("quiz", request.course.id, quiz_id)
    return redirect("question", request.course.id, seen.question_id)


def version_named(request: Visit, question_id: int, field: str) -> QuestionVersion:
    """The version that a form was made from. A form that names none has seen only the first."""
    question = questions.own(request.person, question_id)
    named = one_id(request.POST, field)
    return versions.as_seen(question, named) if named else question.versions.earliest("id")


def say_saved(
    request: Visit, base: QuestionVersion | None, saved: QuestionVersion, deed: str = "Saved"
) -> None:
    if base and base.question_id != saved.question_id:
        messages.success(request, f"{deed} as your own copy. The original is as it was.")
    else:
        messages.success(request, f"{deed}.")
