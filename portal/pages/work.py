"""A student's first page: what is due, their marks, appeals and sets. They answer in the chat."""

from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from bot.runtime.browser import CHANNEL
from bot.runtime.incoming import Act, Incoming
from classroom.contact import threads
from classroom.enrolment import courses, names
from classroom.models import Membership, Person
from classroom.reports import gradebook
from classroom.studying import correcting, goals, own_work, practice, progress
from portal.auth.guards import Visit, signed_in
from portal.chat import chat_page
from portal.pages.account import NEW_CODE
from portal.pages.forms import one_id, page_of

_RECENT = 10
_RECENT_THREADS = 3
# The chat's action for each of the page's buttons.
_ACTIONS = {
    "quiz": "open_quiz:{}",
    "corrections": "do_corrections:{}",
    "goal": "offer_goal",
    "exercise": "ask_again:{}",
    "practise": "practise_course:{}",
    "set": "choose_course:{}",
    "restore": "set_archived:{}:0",
    "thread": "write_back:{}",
    "new_set": "new_set",
}


@signed_in("GET")
def work(request: Visit) -> HttpResponse:
    person = request.person
    due = [*progress.due(person), *progress.to_retry(person)]
    not_begun = [each.quiz.id for each in due if not each.answered]
    owed = dict(correcting.owed(person))
    context = {
        "corrections": [(each, owed[each.quiz]) for each in gradebook.columns(owed)],
        "due": list(zip(due, gradebook.columns(each.quiz for each in due), strict=True)),
        "studied": [_studied(person, each, not_begun) for each in own_work.places(person)],
        "page": page_of(request, own_work.appeals(person), _RECENT),
        "threads": list(threads.asked_by(person)[:_RECENT_THREADS]),
        "sets": courses.courses_run(person).filter(is_private=True).order_by("id"),
        "new_code": request.session.get(NEW_CODE),
    }
    return render(request, "portal/work.html", context)


@signed_in("POST")
def begin(request: Visit) -> HttpResponse:
    """Press one of the chat's buttons for the student, so that the conversation checks it."""
    for name, action in _ACTIONS.items():
        if id := one_id(request.POST, name):
            identity = chat_page.identity_of(request, request.person)
            pressed = Incoming(act=Act.PRESSED, text=action.format(id))
            pressed.commit(CHANNEL, uuid4().hex, identity, timezone.now())
            break
    return redirect("chat")


def _studied(person: Person, place: Membership, not_begun: list[int]) -> dict[str, object]:
    course, is_running = place.course, place.course.archived_at is None
    listed = list(own_work.quizzes_of(person, course.id).exclude(id__in=not_begun)[: _RECENT + 1])
    return {
        "course": course,
        "listed_as": getattr(place, "roster_entry", None),
        "names": is_running and names.to_claim(person, course.id),
        "can_practise": is_running and practice.has_questions(course),
        "week": is_running and goals.this_week(person, course),
        "cells": own_work.marks(person, listed[:_RECENT]),
        "has_more": len(listed) > _RECENT,
    }
