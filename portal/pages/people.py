"""One member of a course: their work, their name and their role."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from classroom.assigning import quizzes
from classroom.enrolment import class_lists, courses, names, roster
from classroom.errors import NotYours
from classroom.marks import reviewing
from classroom.models import Exercise, Membership, Role
from classroom.reports import student_card
from portal.auth import credentials
from portal.auth.guards import Visit, teaching
from portal.pages.forms import SeenForm, afresh, one_id, page_of, with_forms
from portal.pages.quiz_form import DeadlineForm
from portal.pages.quizzes import in_course

_ANSWERS_A_PAGE = 20


class NameForm(SeenForm):
    name = forms.CharField(
        label="Name in this course",
        help_text="Type a free name from the class list to swap it for theirs.",
        max_length=courses.MAX_NAME_LENGTH,
        widget=forms.TextInput({"list": "free-names", "autocomplete": "off"}),
    )
    seen = forms.IntegerField(widget=forms.HiddenInput)


@teaching("GET", "POST")
def member(request: Visit, membership_id: int) -> HttpResponse:
    shown = request.course.memberships.filter(id=membership_id).first()
    if shown is None:
        raise NotYours
    action, code = request.POST.get("do", ""), None
    naming = NameForm(
        request.POST if action == "rename" else None,
        initial={"name": shown.name, "seen": names.version(shown)},
    )
    if naming.is_valid():
        with naming.showing_refusals(), naming.seeing_anew(lambda: names.version(afresh(shown))):
            typed = naming.cleaned_data
            names.rename(request.person, shown.id, typed["seen"], typed["name"])
            messages.success(request, "Their name is changed, and they have been told.")
            return redirect("member", request.course.id, shown.id)
    elif action == "reset-code":
        code = credentials.reset_code(request.person, shown.id)
        shown.refresh_from_db()
    elif action and not naming.is_bound:
        return _change(request, shown, action)
    answers = (
        reviewing.loaded()
        .filter(exercise__person=shown.person_id, exercise__course=request.course)
        .exclude(exercise__kind__in=Exercise.OFF_THE_RECORD)
    )
    quiz = in_course(request, quiz_id) if (quiz_id := one_id(request.GET, "quiz")) else None
    if quiz:
        answers = answers.filter(exercise__item__quiz=quiz)
    card = None if shown.teaches else student_card.of(request.person, shown)
    return with_forms(
        request,
        "portal/course/member.html",
        member=shown,
        code=code,
        naming=naming,
        free_names=class_lists.unclaimed(request.course),
        has_code=credentials.of(shown.person).code_digest is not None,
        card=card,
        row=card and card.row,
        quiz=quiz,
        terms=quiz and quizzes.terms(quiz, shown.person_id),
        deadline=DeadlineForm(),
        page=page_of(request, answers.order_by("-id"), _ANSWERS_A_PAGE),
    )


def _change(request: Visit, shown: Membership, action: str) -> HttpResponse:
    role = request.POST.get("role", shown.role)
    if action == "free-name":
        seen = one_id(request.POST, "seen") or names.version(shown)
        names.free(request.person, shown.id, seen)
        messages.success(request, "The name is free again, and they are asked for theirs.")
    elif action == "shut-out":
        old = request.POST.get("joins_with", request.course.join_code)
        code = roster.shut_out(request.person, shown.id, role, old).join_code
        messages.success(request, f"They are removed, and the course code is now {code}.")
    elif action in Role.values:
        roster.set_role(request.person, shown.id, Role(action), role)
        if shown.person_id == request.person.id and action != Role.INSTRUCTOR:
            return redirect("front")
        messages.success(request, "Their role is changed.")
    return redirect("member", request.course.id, shown.id)
