"""A student's marks in every quiz, and their answers to one."""

from dataclasses import dataclass

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone

from bot.messages import keys
from bot.messages.account import account
from bot.messages.hiding import why_hidden
from bot.messages.parts import Line
from classroom.library import options
from classroom.models import Exercise, Submission
from classroom.studying import answering, attempts, own_work
from portal.auth.guards import Visit, signed_in
from portal.pages.forms import one_id, page_of

_PAGE_SIZE = 25


@dataclass(frozen=True)
class Asked:
    """One question of a paper, as far as the student may see it."""

    exercise: Exercise
    options: list[str]
    answers: list[tuple[Submission, list[Line]]]
    counted: Submission | None
    is_open: bool
    # One or the other.
    hidden: str | None
    model_answer: list[Line]


@signed_in("GET")
def marks(request: Visit) -> HttpResponse:
    person, course_id = request.person, one_id(request.GET, "course")
    page = page_of(request, own_work.quizzes_of(person, course_id), _PAGE_SIZE)
    place = own_work.places(person).filter(course=course_id).first() if course_id else None
    context = {"page": page, "cells": own_work.marks(person, page), "place": place}
    return render(request, "portal/work/marks.html", context)


@signed_in("GET")
def paper(request: Visit, quiz_id: int) -> HttpResponse:
    found = own_work.paper(request.person, quiz_id)
    answering.note_revealed(found.exercises)
    asked = [_asked(each) for each in (*found.exercises, *found.withdrawn)]
    return render(request, "portal/work/paper.html", {"paper": found, "asked": asked})


@signed_in("GET")
def picture(request: Visit, quiz_id: int, version_id: int) -> HttpResponse:
    data = own_work.picture(request.person, quiz_id, version_id)
    return HttpResponse(data, content_type="image/jpeg")


def _asked(exercise: Exercise) -> Asked:
    question, hidden = exercise.version.content, why_hidden(exercise)
    return Asked(
        exercise=exercise,
        options=options.lettered(question),
        answers=[(each, account(each)) for each in exercise.answers],
        counted=attempts.counted(exercise),
        is_open=not answering.why_closed(exercise, timezone.now()),
        hidden=hidden,
        model_answer=[] if hidden else keys.model_answer(question),
    )
