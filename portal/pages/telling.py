"""Telling a class something: a message, a nudge, or news of a quiz in spite of quiet hours."""

from django import forms
from django.contrib import messages
from django.db.models import Count, Min, Q
from django.http import HttpResponse
from django.shortcuts import redirect

from bot.messages import reach
from classroom.notices import class_messages, nudges
from portal.auth.guards import Visit, teaching
from portal.pages.forms import Form, posted, with_forms
from portal.pages.quizzes import in_course

_RECENT = 10


class MessageForm(Form):
    text = forms.CharField(
        label="Your message",
        help_text="Each student gets it in their private chat, under your name.",
        widget=forms.Textarea({"rows": 5, "dir": "auto", "maxlength": class_messages.MAX_LENGTH}),
    )


@teaching("GET", "POST")
def write(request: Visit) -> HttpResponse:
    course, form = request.course, MessageForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            text, at_once = form.cleaned_data["text"], request.POST.get("do") == "now"
            reached = class_messages.send(request.person, course.id, text, at_once=at_once)
            messages.success(request, f"Done. {reach.described(reached, course)}")
            return redirect("class_message", course.id)
    waiting = Q(notices__released_at=None)
    sent = course.class_messages.select_related("author").annotate(
        size=Count("notices"), waits_until=Min("notices__due_at", filter=waiting)
    )
    reached = class_messages.reach(course)
    return with_forms(
        request,
        "portal/course/class_message.html",
        form=form,
        reach=reached,
        reach_described=reach.described(reached, course),
        sent=sent.order_by("-id")[:_RECENT],
    )


@teaching("POST")
def nudge(request: Visit, quiz_id: int) -> HttpResponse:
    reached = nudges.nudge(request.person, in_course(request, quiz_id).id)
    messages.success(request, f"Nudged. {reach.described(reached, request.course)}")
    return redirect("quiz", request.course.id, quiz_id)


@teaching("POST")
def announce_now(request: Visit, quiz_id: int) -> HttpResponse:
    reached = nudges.announce_now(request.person, in_course(request, quiz_id).id)
    messages.success(request, reach.described(reached, request.course))
    return redirect("quiz", request.course.id, quiz_id)
