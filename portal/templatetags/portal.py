"""Small pieces that the templates share."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from django import template
from django.http import HttpRequest

import grading
from bot import wording
from classroom.enrolment import courses
from classroom.marks import reviewing
from classroom.models import Role
from portal import accounts
from portal.sessions import signed_in_person

register = template.Library()
for _filter in (wording.number, wording.when, wording.n_marks, wording.excerpt):
    register.filter(_filter)

_SHADES = 5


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
def viewer(request: HttpRequest) -> dict[str, object]:
    """What the bar at the top of every page shows."""
    person = getattr(request, "person", None) or signed_in_person(request)
    if person is None:
        return {}
    course = getattr(request, "course", None)
    return {
        "person": person,
        "teaches": courses.may_create(person) or courses.courses_taught(person).exists(),
        "needs_password": bool(accounts.of(person).code_digest) and courses.is_instructor(person),
        "studies": courses.memberships(person).filter(role=Role.STUDENT).exists(),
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
