"""Marking similar answers together."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.marks import desk, likeness, reviewing
from classroom.models import Job, QuizItem, Review, Submission
from classroom.queues import jobs
from classroom.reports import gradebook
from classroom.studying.appeals import MAX_NOTE_LENGTH
from grading.total import marks_for_ticks
from portal.auth.guards import Visit, teaching
from portal.pages import keys
from portal.pages.forms import Form, ids

_REASONS = {
    Review.Reason.APPEAL: "Appeal",
    Review.Reason.UNGRADED: "The grader failed",
    Review.Reason.LOWER: "A regrade would lower it",
    Review.Reason.UNSURE: "The grader is unsure",
    Review.Reason.OPEN: "For you to mark",
}
_RECENT_QUIZZES = 3
_MOST_BUTTONS = 11


class MarkForm(Form):
    marks = forms.FloatField(min_value=0, required=False)
    comment = forms.CharField(required=False, max_length=MAX_NOTE_LENGTH)


@dataclass(frozen=True)
class Wording:
    answers: list[Submission]
    names: list[str]
    notes: list[str]


@dataclass(frozen=True)
class Group:
    wordings: list[Wording]
    first: Submission
    review: Review | None

    @property
    def size(self) -> int:
        return sum(len(each.answers) for each in self.wordings)

    @property
    def is_contested(self) -> bool:
        return reviewing.is_contested(self.first)

    @property
    def reason(self) -> str:
        return _REASONS[Review.Reason(self.review.reason)] if self.review else ""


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
    if answers := desk.to_mark(person, course, version.id, everything=everything):
        job = jobs.start(person, course.id, Job.Kind.GROUP, answers=answers)
    context = {
        "version": version,
        "key": keys.Shown(version.content),
        "job": job,
        "everything": everything,
        "is_cut": len(answers) == desk.PILE,
        "pile": desk.PILE,
    }
    return render(request, "portal/course/desk.html", context)


def groups(request: Visit, job: Job, result: dict[str, Any]) -> dict[str, Any]:
    answers = desk.laid_out(request.course, job.arguments["answers"])
    names = {each.person_id: each.name for each in roster.members(request.person, job.course_id)}
    found = []
    for group in result["groups"]:
        wordings = [
            Wording(
                same,
                [names.get(each.exercise.person_id, "") for each in same],
                [review.note for each in same if (review := each.open_review) and review.note],
            )
            for same in likeness.copies(filter(None, map(answers.get, group)))
        ]
        if wordings:
            first = wordings[0].answers[0]
            found.append(Group(wordings, first, first.open_review))
    worth = found[0].first.exercise.worth if found else 1
    return {"groups": found, "worth": worth, "steps": steps(worth)}


def steps(worth: float) -> list[float]:
    """The marks that get a button: halves, or wholes, or for a big question only the two ends."""
    for step in (0.5, 1):
        if worth / step < _MOST_BUTTONS:
            return sorted({*(n * step for n in range(int(worth / step) + 1)), worth})
    return [0, worth]


@teaching("GET")
def total(request: Visit, version_id: int) -> HttpResponse:
    """What the ticked points would earn. It saves nothing."""
    question = desk.version_in(request.course, version_id).content
    marks = marks_for_ticks(question, request.GET.getlist("point"))
    return render(request, "portal/parts/total.html", {"marks": marks, "worth": question.marks})


@teaching("POST")
def mark(request: Visit) -> HttpResponse:
    """A checkbox stands for every copy of a wording, so its value lists their ids.

    With no number, the mark is what the ticked points earn.
    """
    typed = request.POST.copy()
    typed.setlist("answer", " ".join(typed.getlist("answer")).split())
    chosen, form = ids(typed, "answer")[: desk.PILE], MarkForm(typed)
    if not chosen:
        raise Refusal("Tick at least one answer.")
    if not form.is_valid():
        raise Refusal("Give the mark as a number, from 0.")
    marks, comment = form.cleaned_data["marks"], form.cleaned_data["comment"]
    ticks = typed.getlist("point") if "has_points" in typed else None
    context = {
        "count": len(chosen),
        "done": reviewing.mark(request.person, chosen, marks, comment, ticks),
        "waiting": reviewing.waiting(request.person, request.course).count(),
    }
    return render(request, "portal/course/marked.html", context)
