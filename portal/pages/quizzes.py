"""Following quizzes, and changing them once they are set."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from bot.messages import reach
from bot.messages.corrections import just_set
from bot.messages.wording import dated, dotted, n_attempts
from classroom.assigning import arranging, corrections, daily, quizzes, revising
from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal, Stale
from classroom.models import Course, Quiz, Reveal, Role
from classroom.notices import nudges
from classroom.reports import gradebook, summaries
from portal.auth.guards import Visit, origin_of, teaching
from portal.pages.forms import one_id, page_of, with_forms
from portal.pages.quiz_form import REVEALS, DeadlineForm

_A_PAGE = 10


def listed(course: Course, shown: Sequence[Quiz]) -> list[dict[str, Any]]:
    columns, now = gradebook.columns(shown), timezone.now()
    students = course.memberships.filter(role=Role.STUDENT)
    answered, size = gradebook.answered_by(columns, students), students.count()
    return [
        {
            "column": each,
            "is_open": each.quiz.is_open_at(now),
            "answered": answered.get(each.quiz.id, 0),
            "students": size,
        }
        for each in columns
    ]


@teaching("GET")
def quiz_list(request: Visit) -> HttpResponse:
    everything = quizzes.of_course(request.person, request.course.id)
    page = page_of(request, everything, _A_PAGE)
    context = {"page": page, "quizzes": listed(request.course, list(page))}
    return render(request, "portal/course/quizzes.html", context)


def described(quiz: Quiz) -> str:
    """A quiz's dates and terms, and whom it will go to if it has not opened."""
    closes = quiz.closes_at and dated(quiz.closes_at, quiz.course)
    terms = [n_attempts(quiz.attempts), "does not count" * quiz.is_excused]
    if quiz.posted_at and closes:
        state = "open until" if quiz.is_open_at(timezone.now()) else "closed"
        return dotted(f"{state} {closes}", *terms)
    if quiz.posted_at:
        return dotted("open, with no deadline", *terms)
    dates = [
        f"opens {dated(quiz.opens_at, quiz.course)}",
        f"due {closes}" if closes else "no deadline",
    ]
    audience = [*(group.title for group in quiz.groups.all()), *["each student"] * quiz.is_direct]
    return dotted(
        *(["a draft, which students know nothing of"] if quiz.is_draft else dates),
        *terms,
        "one question a day" * (quiz.is_daily and quiz.is_draft),
        "shuffled" * quiz.is_shuffled,
        f"model answers: {REVEALS[Reveal(quiz.reveal)].lower()}",
        f"to {', '.join(audience)}" if audience else None,
    )


@teaching("GET")
def quiz(request: Visit, quiz_id: int) -> HttpResponse:
    shown = in_course(request, quiz_id)
    column = gradebook.column_of(shown)
    rows = gradebook.rows([column], roster.students(request.course))
    nudge = nudges.preview(shown)
    return with_forms(
        request,
        "portal/course/quiz.html",
        quiz=shown,
        column=column,
        is_open=shown.is_open_at(timezone.now()),
        items=shown.items.select_related("version").order_by("id"),
        page=page_of(request, rows),
        answered=sum(bool(row.cells[0].answered) for row in rows),
        average=gradebook.average(row.cells[0] for row in rows),
        deadline=DeadlineForm(),
        terms=described(shown),
        run=daily.run_of(shown) if shown.is_daily else None,
        arranged=quizzes.arranged(shown),
        nudge=nudge,
        nudge_reach=reach.described(nudge.reach, request.course),
        is_unannounced=nudges.is_unannounced(shown),
        held_back=reach.held_back(shown.id) if shown.posted_at else reach.of_post(shown),
        reveals=REVEALS,
        may_change=request.course.archived_at is None,
        corrections=shown.corrections_set_at and corrections.standing(shown),
        running=courses.courses_taught(request.person).reverse(),
    )


@teaching("POST")
def set_corrections(request: Visit, quiz_id: int) -> HttpResponse:
    out = corrections.set_for(request.person, in_course(request, quiz_id).id)
    messages.success(request, just_set(out, request.course))
    return redirect("quiz", request.course.id, quiz_id)


@teaching("POST")
def arrange(request: Visit, quiz_id: int) -> HttpResponse:
    """Change a quiz for the whole class, or for the student that the form names."""
    changed, action = in_course(request, quiz_id), request.POST.get("do", "")
    if action not in _DONE:
        raise Refusal("That button no longer works.")
    if action == "extend":
        return _extend(request, changed)
    try:
        _change(request, changed, action)
    except Stale as stale:
        messages.error(request, str(stale))
    else:
        messages.success(request, _DONE[action])
        if action in ("call-off", "stop-daily"):
            return redirect("quizzes", request.course.id)
    return _back(request, changed)


_DONE = {
    "call-off": "The quiz is called off.",
    "stop-daily": "The days to come are called off.",
    "close": "The quiz is closed.",
    "extend": "The new deadline is set",
    "unextend": "That deadline is taken back. Answers already given still count.",
    "attempt": "There is one more attempt at each question.",
    "fewer": "An attempt is taken back.",
    "excuse": "Excused.",
    "owe": "It counts again.",
    "reveal": "When model answers show is changed.",
    "void": "That question is withdrawn, and counts for nobody.",
    "count": "That question counts again.",
    "share": "The class is sent the summary, without names.",
}


def _change(request: Visit, quiz: Quiz, action: str) -> None:
    person, student = request.person, one_id(request.POST, "student")
    seen, attempts, item = (one_id(request.POST, k) or 0 for k in ("revision", "attempts", "item"))
    if action == "call-off":
        revising.call_off(person, quiz.id, seen)
    elif action == "stop-daily":
        daily.stop(person, quiz.course_id, quiz.run, seen)
    elif action == "close":
        arranging.close(person, quiz.id, seen)
    elif action == "unextend":
        arranging.extend(person, quiz.id, seen, None, student)
    elif action in ("attempt", "fewer"):
        attempts += 1 if action == "attempt" else -1
        arranging.allow_attempts(person, quiz.id, seen, attempts, student)
    elif action in ("excuse", "owe"):
        arranging.excuse(person, quiz.id, seen, student, excused=action == "excuse")
    elif action in ("void", "count"):
        arranging.void(person, item, seen, voided=action == "void")
    elif action == "share":
        summaries.share(person, quiz.id)
    elif (reveal := request.POST.get("reveal", "")) in Reveal.values:
        arranging.set_reveal(person, quiz.id, seen, Reveal(reveal))
    else:
        raise Refusal("Choose when model answers show.")


def _extend(request: Visit, quiz: Quiz) -> HttpResponse:
    """Set a deadline. A refusal shows the present one, above the time that was typed."""
    form, student_id = DeadlineForm(request.POST), one_id(request.POST, "student")
    if form.is_valid():
        with form.showing_refusals():
            seen, until = one_id(request.POST, "revision") or 0, form.cleaned_data["until"]
            arranging.extend(request.person, quiz.id, seen, until, student_id)
            messages.success(request, f"{_DONE['extend']}: {dated(until, request.course)}.")
            return _back(request, quiz)
    quiz = in_course(request, quiz.id)
    student = roster.member(request.person, student_id) if student_id else None
    terms = quizzes.terms(quiz, student.person_id if student else 0)
    return with_forms(
        request,
        "portal/course/deadline.html",
        form=form,
        quiz=quiz,
        student=student,
        closes_at=terms.closes_at,
        revision=terms.own_revision if student else quiz.revision,
    )


def _back(request: Visit, quiz: Quiz) -> HttpResponse:
    if (origin := origin_of(request)) and not origin.endswith(request.path):
        return redirect(origin)
    return redirect("quiz", request.course.id, quiz.id)


def in_course(request: Visit, quiz_id: int) -> Quiz:
    found = quizzes.of_course(request.person, request.course.id).filter(id=quiz_id).first()
    if found is None:
        raise NotYours
    return found
