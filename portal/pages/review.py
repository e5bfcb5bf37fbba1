"""The review queue, and the desk on which similar answers are marked together."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from bot.messages import regrades
from classroom.marks import desk, reviewing
from classroom.models import Job, QuizItem, Review
from classroom.queues import jobs
from classroom.reports import gradebook
from portal.auth.guards import Visit, teaching
from portal.pages import keys, marking
from portal.pages.forms import one_id

_RECENT_QUIZZES = 3


@teaching("GET")
def queue(request: Visit) -> HttpResponse:
    recent = list(gradebook.posted(request.course).reverse()[:_RECENT_QUIZZES])
    items = QuizItem.objects.filter(quiz__in=recent, is_void=False)
    ordered = items.select_related("version").order_by("-quiz__opens_at", "id")
    context = {
        "piles": desk.piles(request.person, request.course),
        "failed": reviewing.counts(request.person, request.course)[Review.Reason.UNGRADED],
        "versions": list(dict.fromkeys(item.version for item in ordered)),
    }
    return render(request, "portal/course/review.html", context)


@teaching("POST")
def retry(request: Visit) -> HttpResponse:
    if reviewing.retry_failed(request.person, request.course):
        messages.success(request, "Trying again. Any that fail once more will come back here.")
    return redirect("review", request.course.id)


@teaching("GET")
def show_desk(request: Visit, version_id: int) -> HttpResponse:
    person, course, everything = request.person, request.course, "all" in request.GET
    version, job = desk.version_in(course, version_id), None
    if everything:
        answers = desk.every_answer(
            person, course, version.id, after=one_id(request.GET, "after") or 0
        )
    else:
        answers = desk.waiting(person, course, version.id)
    if answers:
        job = jobs.start(person, course.id, Job.Kind.GROUP, answers=answers)
    elif "after" not in request.GET and (newer := desk.successor(course, version)):
        return redirect(reverse("desk", args=[course.id, newer]) + "?all" * everything)
    context = {
        "version": version,
        "key": keys.Shown(version.content),
        "job": job,
        "everything": everything,
        "last": answers[-1] if len(answers) == desk.PILE else None,
        "pile": desk.PILE,
    }
    return render(request, "portal/course/desk.html", context)


def groups(request: Visit, job: Job, result: dict[str, Any]) -> dict[str, Any]:
    """The groups that a worker found, as their answers stand now."""
    answers = desk.laid_out(request.course, job.arguments["answers"])
    similar = (filter(None, map(answers.get, group)) for group in result["groups"])
    return {"groups": marking.grouped(request, similar)}


def regraded(_request: Visit, job: Job, result: dict[str, Any]) -> dict[str, Any]:
    return {"heading": regrades.heading(result), "changes": regrades.changes(job, result)}
