"""Small pieces that the templates share."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from django import template
from django.http import HttpRequest

import grading
from bot.messages import corrections, goals, privacy, results, student_card, terms, wording
from classroom import zones
from classroom.contact import replying
from classroom.enrolment import courses
from classroom.library import drafting
from classroom.marks import findings, lasting_comments, regrading, reviewing
from classroom.models import Submission
from classroom.reports import gradebook
from portal.auth import credentials
from portal.auth.forms import unsent
from portal.auth.guards import Visit
from portal.auth.sessions import signed_in_person
from portal.pages.marking import Group

register = template.Library()
for _filter in (wording.number, wording.when, wording.n_marks, wording.excerpt, results.result):
    register.filter(_filter)

register.filter("zone_name", zones.name)
register.filter("can_draft", drafting.is_offered)
register.filter("can_be_a_reply", lasting_comments.is_offered)
register.filter(wording.dated)
register.filter(terms.arranged)
register.filter(corrections.n_corrections)
register.filter(corrections.overall)
register.filter(corrections.not_set)
register.filter(corrections.how_far)
register.filter(goals.this_week)
register.filter("practised", student_card.practice)
register.simple_tag(privacy.who_reads_answers)

_SHADES = 5
# The top row of the keyboard, since the digits give marks.
_TICK_KEYS = "QWERTYUIOP"


@dataclass(frozen=True)
class Piece:
    text: str
    # "earned", "wrong", or nothing.
    tone: str


@register.filter
def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


@register.filter
def shade(share: float | None) -> str:
    return "" if share is None else f"shade-{round(share * (_SHADES - 1))}"


@register.inclusion_tag("portal/parts/evidence.html")
def evidence(text: str, grade: grading.Grade | None) -> dict[str, object]:
    return {"pieces": list(_pieces(text, grade))}


@register.simple_tag
def total(cell: gradebook.Cell) -> str:
    return wording.total(cell.marks or 0, cell.out_of, len(cell.to_mark))


@register.filter
def picked(answer: Submission) -> str:
    """The words of the options that it picks, unless it gave them itself."""
    words = findings.in_words(answer.exercise.version.content, answer.text)
    return "" if words == answer.text else words


@register.inclusion_tag("portal/parts/ticks.html")
def ticks(
    answer: Submission, grade: grading.Grade | None, ticked: object = None
) -> dict[str, object]:
    """A box for each of the key's points, and whatever else was found in the answer.

    Those that the grade gives are ticked, unless `ticked` lists others.
    """
    question = answer.exercise.version.content
    found = {(each.id, each.text): each for each in grade.points} if grade else {}
    points = findings.tickable(question)
    boxes = [
        (point, found.pop((point.id, point.text), None), _TICK_KEYS[place : place + 1])
        for place, point in enumerate(points)
    ]
    made = ticked if isinstance(ticked, list) else findings.ticks_in(question, grade)
    # Points of another model answer, or of the key as it was, cannot be ticked.
    others = grade and replace(grade, points=tuple(found.values()))
    return {"exercise": answer.exercise, "boxes": boxes, "made": made, "grade": others}


@register.filter
def alone(answer: Submission) -> Group:
    return Group([answer], {})


@register.inclusion_tag("portal/parts/regrade_outcome.html")
def regrade_outcome(request: Visit, **which: int) -> dict[str, object]:
    return {"job": regrading.latest_report(request.person, request.course, **which)}


@register.simple_tag
def viewer(request: HttpRequest) -> dict[str, object]:
    """What the bar at the top of every page shows."""
    person = getattr(request, "person", None) or signed_in_person(request)
    if person is None:
        return {}
    course = getattr(request, "course", None)
    return {
        "person": person,
        "teaches": courses.may_create(person) or courses.courses_taught(person).exists(),
        "needs_password": bool(credentials.of(person).code_digest)
        and courses.is_instructor(person),
        "studies": courses.is_student(person),
        "has_unsent": unsent.any_for(request, person),
        "alerts": replying.open_alerts(person),
        "unanswered": course and replying.waiting(person, course).count(),
        "waiting": course and reviewing.waiting(person, course).count(),
    }


def _pieces(text: str, grade: grading.Grade | None) -> Iterator[Piece]:
    spans: list[tuple[int, int, str]] = []
    if grade:
        spans += [(*span, "wrong") for idea in grade.wrong for span in idea.evidence]
        for status, tone in (("contradicted", "wrong"), ("matched", "earned")):
            spans += [(*s, tone) for p in grade.points if p.status == status for s in p.evidence]
    cuts = sorted({0, len(text), *(edge for start, end, _tone in spans for edge in (start, end))})
    for start, end in pairwise(cuts):
        tone = next((tone for first, last, tone in spans if first <= start < last), "")
        yield Piece(text[start:end], tone)
