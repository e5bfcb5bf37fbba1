"""The roster, and one student's work."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import NotYours
from classroom.marks import reviewing
from classroom.models import Membership, Role
from classroom.reports import gradebook
from portal.auth import credentials
from portal.auth.guards import Visit, teaching
from portal.pages.forms import Form, one_id, page_of, with_forms
from portal.pages.quizzes import DeadlineForm, in_course

_ANSWERS_A_PAGE = 20


class ClassListForm(Form):
    names = forms.CharField(
        label="Names, one on each line", widget=forms.Textarea({"rows": 6}), required=False
    )


@teaching("GET", "POST")
def people(request: Visit) -> HttpResponse:
    person, course = request.person, request.course
    entries = list(course.roster.order_by("name", "id"))
    listed = {"names": "\n".join(each.name for each in entries)}
    form = ClassListForm(request.POST if "names" in request.POST else None, initial=listed)
    if form.is_valid():
        with form.showing_refusals():
            if names := form.cleaned_data["names"]:
                roster.set_class_list(person, course.id, names)
            else:
                roster.clear_class_list(person, course.id)
            messages.success(request, "The class list is saved.")
            return redirect("people", course.id)
    wanted = request.GET.get("q", "").strip().casefold()
    members = [each for each in roster.members(person, course.id) if wanted in each.name.casefold()]
    return with_forms(
        request,
        "portal/course/people.html",
        form=form,
        page=page_of(request, members),
        unclaimed=[each.name for each in entries if each.membership_id is None],
    )


@teaching("GET", "POST")
def member(request: Visit, membership_id: int) -> HttpResponse:
    shown = request.course.memberships.filter(id=membership_id).first()
    if shown is None:
        raise NotYours
    action, code = request.POST.get("do", ""), None
    if action == "reset-code":
        code = credentials.reset_code(request.person, shown.id)
        shown.refresh_from_db()
    elif action:
        return _change(request, shown, action)
    answers = (
        reviewing.loaded()
        .filter(exercise__person=shown.person_id, exercise__course=request.course)
        .exclude(exercise__kind="trial")
    )
    quiz = in_course(request, quiz_id) if (quiz_id := one_id(request.GET, "quiz")) else None
    if quiz:
        answers = answers.filter(exercise__item__quiz=quiz)
    columns = gradebook.columns(gradebook.posted(request.course).reverse())
    return with_forms(
        request,
        "portal/course/member.html",
        member=shown,
        code=code,
        has_code=credentials.of(shown.person).code_digest is not None,
        row=gradebook.rows(columns, [shown])[0],
        quiz=quiz,
        terms=quiz and quizzes.terms(quiz, shown.person_id),
        deadline=DeadlineForm(),
        page=page_of(request, answers.order_by("-id"), _ANSWERS_A_PAGE),
    )


def _change(request: Visit, shown: Membership, action: str) -> HttpResponse:
    if action == "free-name":
        roster.free_name(request.person, shown.id)
        messages.success(request, "The name is free again, and they are asked for theirs.")
    elif action in Role.values:
        roster.set_role(request.person, shown.id, Role(action))
        if shown.person_id == request.person.id and action != Role.INSTRUCTOR:
            return redirect("front")
        messages.success(request, "Their role is changed.")
    return redirect("member", request.course.id, shown.id)
