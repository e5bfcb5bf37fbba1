"""Arriving for the first time: a student by a course's code, an instructor by an invitation."""

from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.accounts import merging
from classroom.enrolment import courses, invitations, joining
from classroom.errors import UnknownCode
from classroom.models import Course
from portal.auth import credentials, sessions, throttle
from portal.auth.guards import public
from portal.chat import chat_page
from portal.pages.account import PasswordForm, issue_code
from portal.pages.forms import Form, posted, with_forms


class NameForm(Form):
    name = forms.CharField(
        label=gettext_lazy("Your name"),
        max_length=courses.MAX_NAME_LENGTH,
        widget=forms.TextInput({"autocomplete": "name"}),
    )


class InstructorForm(PasswordForm, NameForm):
    pass


@public("GET", "POST")
def join(request: HttpRequest, code: str) -> HttpResponse:
    course, person = _course(request, code), sessions.signed_in_person(request)
    form = Form(posted(request)) if person else NameForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            throttle.joining(request)
            with transaction.atomic():
                student = person or joining.newcomer(form.cleaned_data["name"], course)
                if (guest := sessions.guest(request)) and guest.submissions.exists():
                    merging.merge(student, guest.person)
                joining.enrol(student, course)
                chat_page.identity_of(request, student)
                if person is None:
                    issue_code(request, student)
            return redirect("work")
    return with_forms(request, "portal/join.html", form=form, course=course, code=code)


@public("GET", "POST")
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    course, person = _invited_to(request, code), sessions.signed_in_person(request)
    has_password = person is not None and credentials.of(person).username is not None
    kind = Form if has_password else PasswordForm if person else InstructorForm
    form = kind(posted(request))
    if form.is_valid():
        with form.showing_refusals(), transaction.atomic():
            instructor = person or joining.newcomer(form.cleaned_data["name"])
            joining.redeem(instructor, code)
            if not has_password:
                typed = form.cleaned_data
                credentials.set_password(instructor, typed["username"], typed["password"])
                sessions.sign_in(request, instructor)
            return redirect("course", course.id) if course else redirect("courses")
    return with_forms(request, "portal/invitation.html", form=form, course=course)


def _course(request: HttpRequest, code: str) -> Course:
    throttle.before_course_code(request)
    with throttle.guessing(request):
        if course := joining.course_for(code):
            return course
        raise UnknownCode(_("No course has that code. Ask your instructor for the current one."))


def _invited_to(request: HttpRequest, code: str) -> Course | None:
    try:
        with throttle.guessing(request):
            return joining.invitation_for(code).course
    except UnknownCode:
        reason = _(
            "That invitation has been used, or is over {days} days old. If you accepted it, "
            "sign in. Otherwise, ask for another."
        )
        raise UnknownCode(reason.format(days=invitations.INVITATION_LIFE.days)) from None
