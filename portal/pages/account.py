"""A person's own name, and their ways of signing in."""

from django import forms
from django.contrib import messages
from django.contrib.auth.password_validation import validate_password
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from bot.telegram import CHANNEL as TELEGRAM
from classroom.accounts import people
from classroom.enrolment import courses
from classroom.models import Person
from portal.auth import any_code, credentials, sessions, throttle
from portal.auth.guards import Visit, signed_in
from portal.models import Credentials
from portal.pages.forms import AS_TYPED, Form, posted, with_forms

# A new code stays in the session, and on the page, until its owner says that they have kept it.
NEW_CODE = "new_code"


class PersonalCodeForm(Form):
    code = forms.CharField(
        label=gettext_lazy("Personal code"),
        max_length=any_code.MAX_LENGTH,
        widget=forms.TextInput(AS_TYPED),
    )


class PasswordForm(Form):
    username = forms.CharField(
        label="Email or user name",
        help_text="Only for signing in. Nothing is sent to it.",
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label="New password",
        help_text="At least 10 characters.",
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class ChangeForm(PasswordForm):
    current = forms.CharField(
        label="Current password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


class OwnNameForm(Form):
    name = forms.CharField(
        label="Your name",
        help_text="If you come in through an LMS, it keeps to the name that you have there.",
        max_length=courses.MAX_NAME_LENGTH,
    )


@signed_in("GET", "POST")
def account(request: Visit) -> HttpResponse:
    own = credentials.of(request.person)
    if own.username or courses.is_instructor(request.person):
        return _of_instructor(request, own)
    return _of_student(request)


@signed_in("POST")
def personal_code(request: Visit) -> HttpResponse:
    if "kept" in request.POST:
        request.session.pop(NEW_CODE, None)
    else:
        issue_code(request, request.person)
    return redirect("work")


def issue_code(request: HttpRequest, person: Person) -> None:
    code = credentials.new_code(person)
    sessions.sign_in(request, person)
    request.session[NEW_CODE] = code


def _of_instructor(request: Visit, own: Credentials) -> HttpResponse:
    needs_current = own.username is not None and not sessions.is_fresh(request)
    kind = ChangeForm if needs_current else PasswordForm
    is_renaming = request.POST.get("do") == "rename"
    naming = OwnNameForm(
        request.POST if is_renaming else None, initial={"name": request.person.name}
    )
    form = kind(None if is_renaming else posted(request), initial={"username": own.username})
    if naming.is_valid():
        with naming.showing_refusals():
            people.rename(request.person, naming.cleaned_data["name"])
            messages.success(request, "Your name is changed.")
            return redirect("account")
    if form.is_valid():
        typed = form.cleaned_data
        with form.showing_refusals(), throttle.guessing(request, own.username or ""):
            if needs_current:
                credentials.by_password(own.username or "", typed["current"])
            credentials.set_password(request.person, typed["username"], typed["password"])
            sessions.sign_in(request, request.person)
            messages.success(request, "Saved. Every other browser is signed out.")
            return redirect("account")
    return _page(request, form=form, naming=naming, own=own)


def _of_student(request: Visit) -> HttpResponse:
    adding = PersonalCodeForm(posted(request))
    if adding.is_valid():
        with adding.showing_refusals(), throttle.guessing(request):
            if code_page := any_code.page_for(request, adding.cleaned_data["code"]):
                return redirect(code_page.url)
            if code := credentials.add_by_code(request.person, adding.cleaned_data["code"]):
                sessions.sign_in(request, request.person)
                request.session[NEW_CODE] = code
            messages.success(request, _("Added. Those courses are now here, with their answers."))
            return redirect("work")
    return _page(request, adding=adding)


def _page(request: Visit, **context: object) -> HttpResponse:
    has_telegram = request.person.identities.filter(channel=TELEGRAM).exists()
    return with_forms(request, "portal/account.html", has_telegram=has_telegram, **context)
