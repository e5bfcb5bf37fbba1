"""Coming in: by password, by a code of any kind, or by a link from the bot."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom import codes
from classroom.accounts import sign_in_links
from classroom.errors import Refusal, UnknownCode
from classroom.models import Person
from portal.auth import any_code, credentials, sessions, throttle
from portal.auth.forms import unsent
from portal.auth.guards import is_local, public
from portal.pages.account import NEW_CODE, PersonalCodeForm
from portal.pages.forms import AS_TYPED, Form, posted, with_forms


class CodeForm(Form):
    code = forms.CharField(
        label=gettext_lazy("Course code"),
        max_length=any_code.MAX_LENGTH,
        widget=forms.TextInput(AS_TYPED),
    )


class SignInForm(Form):
    username = forms.CharField(
        label=gettext_lazy("Email or user name"),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autocapitalize": "none"}),
    )
    password = forms.CharField(
        label=gettext_lazy("Password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@public("GET", "POST")
def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(posted(request))
    if form.is_valid():
        with form.showing_refusals(), throttle.guessing(request):
            return _follow(request, form.cleaned_data["code"], codes.SHORT)
    return with_forms(request, "portal/front.html", form=form)


@public("GET", "POST")
def sign_in(request: HttpRequest) -> HttpResponse:
    student = PersonalCodeForm(request.POST if "code" in request.POST else None)
    instructor = SignInForm(request.POST if "username" in request.POST else None)
    if student.is_valid():
        with student.showing_refusals(), throttle.guessing(request):
            return _follow(request, student.cleaned_data["code"], codes.PERSONAL)
    if instructor.is_valid():
        username = credentials.tidy(instructor.cleaned_data["username"])
        with instructor.showing_refusals(), throttle.guessing(request, username):
            password = instructor.cleaned_data["password"]
            return _let_in(request, credentials.by_password(username, password))
    return with_forms(request, "portal/sign_in.html", student=student, instructor=instructor)


@public("GET", "POST")
def enter(request: HttpRequest, code: str) -> HttpResponse:
    """Sign in by the bot's link. It can also join that chat's history to this browser's."""
    with throttle.guessing(request):
        holder = sign_in_links.holder(code)
    here = sessions.signed_in_person(request)
    form = PersonalCodeForm(request.POST if "code" in request.POST else None)
    if form.is_valid():
        with form.showing_refusals(), throttle.guessing(request):
            if code_page := any_code.page_for(request, form.cleaned_data["code"]):
                return redirect(code_page.url)
            return _link(request, code, *credentials.by_code(form.cleaned_data["code"]))
    elif request.method == "POST" and not form.is_bound:
        if here and "link" in request.POST:
            # Or a browser left open would be enough to take over an instructor's courses.
            if credentials.of(here).username and not sessions.is_fresh(request):
                raise Refusal(_("Sign out and in again first, then open this link once more."))
            return _link(request, code, here)
        return _let_in(request, sign_in_links.spend(code))
    other = here if here != holder else None
    return with_forms(request, "portal/enter.html", holder=holder, other=other, form=form)


@public("POST")
def sign_out(request: HttpRequest) -> HttpResponse:
    sessions.sign_out(request)
    response = redirect("sign_in")
    # The chat keeps an unsent answer there.
    response.headers["Clear-Site-Data"] = '"storage"'
    return response


def _follow(request: HttpRequest, typed: str, usual_length: int) -> HttpResponse:
    """Do what the code is for, whichever box it was typed in.

    One that is too short or too long to be any code is taken for what the box asks for.
    """
    if code_page := any_code.page_for(request, typed):
        return redirect(code_page.url)
    code = any_code.bare(typed)
    length = len(code) if len(code) in (codes.SHORT, codes.PERSONAL, codes.LONG) else usual_length
    try:
        return _let_in(
            request, *credentials.sign_in_by_code(code, sessions.signed_in_person(request))
        )
    except UnknownCode:
        if length == codes.PERSONAL:
            raise
    if length == codes.LONG:
        raise UnknownCode(_("That code is mistyped, used or too old. Ask for a new one."))
    raise UnknownCode(_("No course has that code. Ask your instructor for the current one."))


def _link(request: HttpRequest, link: str, kept: Person, new_code: str = "") -> HttpResponse:
    with transaction.atomic():
        new_code = credentials.link(kept, sign_in_links.spend(link)) or new_code
    response = _let_in(request, kept, new_code)
    messages.success(request, _("Linked. The chat and this browser now show one history."))
    return response


def _let_in(request: HttpRequest, person: Person, new_code: str = "") -> HttpResponse:
    sessions.sign_in(request, person)
    if new_code:
        request.session[NEW_CODE] = new_code
    if unsent.any_for(request, person):
        return redirect("unsent")
    wanted = request.GET.get("next", "")
    return redirect(wanted if wanted.startswith("/") and is_local(request, wanted) else "front")
