"""Setting quizzes, following them, and changing them afterwards."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from classroom.assigning import arranging, posting, quizzes
from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal
from classroom.library import questions
from classroom.models import Course, Quiz, Reveal, Role
from classroom.models.quizzes import DEFAULT_ATTEMPTS
from classroom.reports import gradebook, summaries
from portal.auth.guards import Visit, is_local, teaching
from portal.pages.forms import Form, ids, one_id, page_of, posted, with_forms

_OFFERED = 100
_A_PAGE = 10


def _moment(label: str, help_text: str = "", *, required: bool = False) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local", "max": "2999-12-31T23:59"})
    return forms.DateTimeField(
        label=label, help_text=help_text, required=required, widget=widget, validators=[_near]
    )


def _near(moment: datetime) -> None:
    if not 2000 <= moment.year < 3000:
        raise forms.ValidationError("Check the year.")


class QuizForm(Form):
    title = forms.CharField(required=False, max_length=courses.MAX_NAME_LENGTH)
    opens_at = _moment("Opens", "Leave it empty to open now.")
    closes_at = _moment("Deadline", "Leave it empty for none.")
    attempts = forms.IntegerField(
        min_value=1,
        max_value=posting.MAX_ATTEMPTS,
        initial=DEFAULT_ATTEMPTS,
        help_text="The best counts. Nobody gets enough to try every option: true or false has one.",
    )
    reveal = forms.ChoiceField(
        label="Show model answers",
        choices=[
            (Reveal.AT_CLOSE, "When the quiz closes"),
            (Reveal.WHEN_FINISHED, "When a student has finished a question"),
            (Reveal.NEVER, "Never"),
        ],
    )
    is_shuffled = forms.BooleanField(label="Shuffle the questions", required=False)
    is_daily = forms.BooleanField(label="One question each weekday instead", required=False)


class DeadlineForm(Form):
    until = _moment("New deadline", required=True)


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


@teaching("GET", "POST")
def new_quiz(request: Visit) -> HttpResponse:
    course, typed = request.course, posted(request) or request.GET
    form, chosen = QuizForm(posted(request)), ids(typed, "question")
    if form.is_valid():
        with form.showing_refusals():
            groups = course.groups.filter(id__in=ids(typed, "group")).values_list("id", flat=True)
            # With no group to announce it, it goes to each student's own chat.
            direct = (course.id,) if "direct" in typed or not groups else ()
            plan = posting.Plan(
                questions=tuple(chosen), groups=tuple(groups), direct=direct, **form.cleaned_data
            )
            first = posting.post(request.person, plan)[0]
            messages.success(request, "The quiz is set.")
            return redirect("quiz", course.id, first.id)
    bank = questions.bank(request.person, course.id)
    offered = [*bank.filter(question__in=chosen), *bank.reverse()[:_OFFERED][::-1]]
    return with_forms(
        request,
        "portal/course/new_quiz.html",
        form=form,
        chosen=set(chosen),
        offered=list(dict.fromkeys(offered)),
        is_cut=len(offered) >= _OFFERED,
        groups=course.groups.order_by("id"),
    )


@teaching("GET")
def quiz(request: Visit, quiz_id: int) -> HttpResponse:
    shown = in_course(request, quiz_id)
    column = gradebook.column_of(shown)
    rows = gradebook.rows([column], roster.students(request.course))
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
    )


@teaching("POST")
def arrange(request: Visit, quiz_id: int) -> HttpResponse:
    """For the whole class, or for the student that the form names."""
    person, changed = request.person, in_course(request, quiz_id)
    student, action = one_id(request.POST, "student"), request.POST.get("do")
    if action == "call-off":
        posting.call_off(person, changed.id)
        messages.success(request, "The quiz is called off.")
        return redirect("quizzes", request.course.id)
    if action == "close":
        arranging.close(person, changed.id)
    elif action == "extend":
        if not (form := DeadlineForm(request.POST)).is_valid():
            raise Refusal("Give the new deadline as a date and a time.")
        arranging.extend(person, changed.id, form.cleaned_data["until"], student)
    elif action == "attempt":
        arranging.add_attempt(person, changed.id, student)
    elif action in ("excuse", "owe"):
        arranging.excuse(person, changed.id, student, excused=action == "excuse")
    elif action in ("void", "count"):
        arranging.void(person, one_id(request.POST, "item") or 0, voided=action == "void")
    elif action == "share":
        summaries.share(person, changed.id)
    else:
        raise Refusal("That button no longer works.")
    messages.success(request, _DONE[action])
    origin = request.headers.get("Referer", "")
    if is_local(request, origin):
        return redirect(origin)
    return redirect("quiz", request.course.id, changed.id)


_DONE = {
    "close": "The quiz is closed.",
    "extend": "The new deadline is set.",
    "attempt": "There is one more attempt at each question.",
    "excuse": "Excused.",
    "owe": "It counts again.",
    "void": "That question is withdrawn, and counts for nobody.",
    "count": "That question counts again.",
    "share": "The class is sent the summary, without names.",
}


def in_course(request: Visit, quiz_id: int) -> Quiz:
    found = quizzes.of_course(request.person, request.course.id).filter(id=quiz_id).first()
    if found is None:
        raise NotYours
    return found
