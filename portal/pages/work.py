"""A student's first page: what is due, and their courses. Answering happens in the chat."""

from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act, Incoming
from classroom.enrolment import courses, names
from classroom.reports import gradebook
from classroom.studying import practice, progress
from portal.auth.guards import Visit, signed_in
from portal.chat import chat_page
from portal.pages.account import NEW_CODE
from portal.pages.forms import one_id

_RECENT = 5


@signed_in("GET")
def work(request: Visit) -> HttpResponse:
    person, studied = request.person, []
    for place in courses.memberships(person):
        if not place.teaches:
            columns = gradebook.columns(gradebook.posted(place.course))
            marked = [c for c in gradebook.rows(columns, [place])[0].cells if c.answered]
            studied.append(
                {
                    "course": place.course,
                    "listed_as": getattr(place, "roster_entry", None),
                    "names": names.to_claim(person, place.course_id),
                    "can_practise": practice.open_questions(place.course).exists(),
                    "marks": marked[::-1][:_RECENT],
                }
            )
    due = progress.due(person)
    context = {
        "due": list(zip(due, gradebook.columns(each.quiz for each in due), strict=True)),
        "studied": studied,
        "new_code": request.session.get(NEW_CODE),
    }
    return render(request, "portal/work.html", context)


@signed_in("POST")
def begin(request: Visit) -> HttpResponse:
    """The same as pressing the chat's own button, so the conversation checks it."""
    quiz, course = one_id(request.POST, "quiz"), one_id(request.POST, "practise")
    if quiz or course:
        identity = chat_page.identity_of(request, request.person)
        value = f"open_quiz:{quiz}" if quiz else f"practise_course:{course}"
        Incoming(act=Act.PRESSED, text=value).commit(CHANNEL, uuid4().hex, identity, timezone.now())
    return redirect("chat")
