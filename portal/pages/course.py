"""A course's front page, its way in for students, and its settings."""

from io import BytesIO

import segno
from django import forms
from django.conf import settings as site
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from bot.messages import reach
from bot.messages.terms import after_zone_change
from classroom import zones
from classroom.contact import threads
from classroom.enrolment import courses, invitations
from classroom.library import search
from classroom.marks import reviewing
from classroom.models import Role
from classroom.notices import preferences
from classroom.reports import gradebook
from portal.auth.guards import Visit, teaching
from portal.pages.forms import SeenForm, afresh, one_id, with_forms
from portal.pages.quizzes import listed
from portal.pages.zones import ZoneField

_RECENT = 5


class ZoneForm(SeenForm):
    zone = ZoneField(required=True)
    seen = forms.CharField(widget=forms.HiddenInput, required=False)


class QuietHoursForm(SeenForm):
    hours = forms.CharField(
        label="This course's own hours",
        help_text="Such as 22:00-06:30, or off. Leave it empty for the school's.",
        required=False,
    )
    seen = forms.CharField(widget=forms.HiddenInput({"id": "seen-hours"}), required=False)


class RenameForm(SeenForm):
    name = forms.CharField(label="Name of the course", max_length=courses.MAX_NAME_LENGTH)
    seen = forms.CharField(widget=forms.HiddenInput({"id": "seen-name"}))


def shareable(request: HttpRequest, name: str, code: str) -> str:
    """A link for someone else, who may not reach the server by the address that this page did."""
    path = reverse(name, args=[code])
    return site.SITE_URL + path if site.IS_PUBLIC else request.build_absolute_uri(path)


@teaching("GET")
def overview(request: Visit) -> HttpResponse:
    course = request.course
    recent = gradebook.posted(course).reverse()[:_RECENT]
    context = {
        "students": course.memberships.filter(role=Role.STUDENT).count(),
        "questions": 0 if course.archived_at else search.find(request.person, course.id).count(),
        "quiz_count": course.quizzes.count(),
        "drafts": course.quizzes.filter(is_draft=True).count(),
        "waiting": reviewing.waiting(request.person, course).count(),
        "quizzes": listed(course, list(recent)),
        "link": shareable(request, "join", course.join_code),
    }
    return render(request, "portal/course/overview.html", context)


@teaching("GET")
def qr_code(request: Visit) -> HttpResponse:
    code = segno.make_qr(shareable(request, "join", request.course.join_code), error="m")
    code.save(svg := BytesIO(), kind="svg", scale=8, light="#fff")
    return HttpResponse(svg.getvalue(), content_type="image/svg+xml")


@teaching("GET", "POST")
def settings(request: Visit) -> HttpResponse:
    person, course, action = request.person, request.course, request.POST.get("do")
    # The tz database's names for offsets have the opposite sign.
    zone = zones.name(course.zone) if course.time_zone.startswith("Etc/") else course.time_zone
    shown = {"zone": zone, "seen": course.time_zone}
    form = ZoneForm(request.POST if action == "zone" else None, initial=shown)
    names = {"name": course.name, "seen": course.name}
    naming = RenameForm(request.POST if action == "rename" else None, initial=names)
    hours = dict.fromkeys(["hours", "seen"], course.quiet_hours)
    quiet = QuietHoursForm(request.POST if action == "quiet" else None, initial=hours)
    notice = invitation = None
    if form.is_valid():
        with form.showing_refusals(), form.seeing_anew(lambda: afresh(course).time_zone):
            typed = form.cleaned_data
            course = preferences.change_time_zone(person, course.id, typed["zone"], typed["seen"])
            notice = " ".join(
                [f"The time zone is saved: {zones.name(course.zone)}.", *after_zone_change(course)]
            )
    elif naming.is_valid():
        with naming.showing_refusals(), naming.seeing_anew(lambda: afresh(course).name):
            typed = naming.cleaned_data
            courses.rename(person, course.id, typed["seen"], typed["name"])
            notice = "The course is renamed."
    elif quiet.is_valid():
        with quiet.showing_refusals(), quiet.seeing_anew(lambda: afresh(course).quiet_hours):
            typed = quiet.cleaned_data
            preferences.set_quiet_hours(person, course.id, typed["seen"], typed["hours"])
            notice = "The quiet hours are saved."
    elif cancelled := one_id(request.POST, "cancel"):
        invitations.cancel(person, course.id, cancelled)
        notice = "The invitation is cancelled."
    elif action == "renew":
        courses.renew_code(person, course.id, request.POST.get("seen", course.join_code))
        notice = "There is a new code. The old one admits nobody."
    elif action in ("archive", "restore"):
        courses.set_archived(person, course.id, archived=action == "archive")
        notice = "The course is archived." if action == "archive" else "The course is restored."
    elif action in ("questions-on", "questions-off"):
        course = threads.set_open(person, course.id, is_open=action == "questions-on")
        notice = f"“Ask my teacher” is {'on' if course.takes_questions else 'off'}."
    elif action == "invite":
        invitation = shareable(
            request, "invitation", invitations.invite_colleague(person, course.id)
        )
    if notice:
        messages.success(request, notice)
        return redirect("settings", course.id)
    return with_forms(
        request,
        "portal/course/settings.html",
        form=form,
        naming=naming,
        quiet=quiet,
        quiet_hours=reach.quiet_hours(course),
        invitation=invitation,
        invitations=invitations.to_course(person, course.id),
        groups=course.groups.order_by("id"),
    )
