"""The form that gives a mark, on the desk and on a student's page."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from pydantic import TypeAdapter, ValidationError

from classroom.enrolment import roster
from classroom.errors import NotYours, Refusal, Stale
from classroom.marks import desk, lasting_comments, likeness, reviewing, scale
from classroom.marks.seen import Seen
from classroom.models import Review, Submission
from classroom.reports import gradebook
from classroom.studying.appeals import MAX_NOTE_LENGTH
from grading.total import marks_for_ticks
from portal.auth.guards import Visit, teaching
from portal.pages.forms import Form, ids, one_id

_SEEN = TypeAdapter(list[Seen])
_REASONS = {
    Review.Reason.APPEAL: "Appeal",
    Review.Reason.UNGRADED: "The grader failed",
    Review.Reason.LOWER: "A regrade would lower it",
    Review.Reason.UNSURE: "The grader is unsure",
    Review.Reason.OPEN: "For you to mark",
}


class MarkForm(Form):
    marks = forms.FloatField(
        min_value=0,
        required=False,
        error_messages=dict.fromkeys(
            ["invalid", "min_value"], "Give the mark as a number, from 0."
        ),
    )
    comment = forms.CharField(required=False, max_length=MAX_NOTE_LENGTH)
    drop_comment = forms.BooleanField(required=False)
    seen = forms.CharField(error_messages={"required": "This page is out of date. Reload it."})

    def clean_seen(self) -> dict[int, Seen]:
        try:
            return {each.id: each for each in _SEEN.validate_json(self.cleaned_data["seen"])}
        except ValidationError:
            raise forms.ValidationError(self.fields["seen"].error_messages["required"]) from None


@dataclass(frozen=True)
class Refused:
    """A mark that was not saved, as it was typed."""

    why: str
    chosen: list[int]
    marks: float | None
    ticks: list[str] | None
    comment: str
    # What it would give now. None after a regrade, when it is no longer a mark for this question.
    gives: float | None


@dataclass(frozen=True)
class Wording:
    answers: list[Submission]
    names: list[str]

    @property
    def appeals(self) -> list[tuple[Submission, str]]:
        pairs = zip(self.answers, self.names, strict=True)
        return [(answer, name) for answer, name in pairs if answer.is_appealed]


@dataclass(frozen=True)
class Group:
    """Answers in one state, which share a form."""

    answers: list[Submission]
    # By person's id.
    names: Mapping[int, str]
    refused: Refused | None = None

    @property
    def first(self) -> Submission:
        return self.answers[0]

    @property
    def wordings(self) -> list[Wording]:
        return [
            Wording(same, [self.names.get(each.exercise.person_id, "") for each in same])
            for same in likeness.copies(self.answers)
        ]

    @property
    def reason(self) -> str:
        review = self.first.open_review
        return _REASONS[Review.Reason(review.reason)] if review else ""

    @property
    def steps(self) -> list[float]:
        return scale.steps(self.first.exercise.worth)

    @property
    def marks(self) -> float | None:
        """What the mark's box begins with. Where there is a choice to make, it is empty."""
        if self.refused:
            return None if self.refused.gives is None else self.refused.marks
        return None if self.first.is_contested else self.first.marks

    @property
    def seen(self) -> str:
        return json.dumps([Seen.of(each) for each in self.answers])

    @property
    def key(self) -> int:
        return min(each.id for each in self.answers)


def grouped(request: Visit, similar: Iterable[Iterable[Submission]]) -> list[Group]:
    """Each lot of similar answers, split by the state that they are in now."""
    members = roster.members(request.person, request.course.id)
    names = {each.person_id: each.name for each in members}
    return [Group(alike, names) for each in similar for alike in likeness.in_one_state(each)]


@teaching("GET")
def total(request: Visit, version_id: int) -> HttpResponse:
    """What the ticked points would earn. It saves nothing."""
    question = desk.version_in(request.course, version_id).content
    marks = marks_for_ticks(question, request.GET.getlist("point"))
    return render(request, "portal/parts/total.html", {"marks": marks, "worth": question.marks})


@teaching("GET")
def as_they_stand(request: Visit) -> HttpResponse:
    """Fresh forms for some answers, for a marker who withdraws a mark that was refused."""
    return _forms(request, request.GET, _groups(request, ids(request.GET, "answer")))


@teaching("POST")
def mark(request: Visit) -> HttpResponse:
    """Give the number in the form, or else what its ticks earn."""
    typed = request.POST.copy()
    # A checkbox stands for every copy of a wording, so its value lists their ids.
    typed.setlist("answer", " ".join(typed.getlist("answer")).split())
    chosen, form = ids(typed, "answer")[: desk.PILE], MarkForm(typed)
    if not chosen:
        raise Refusal("Tick at least one answer.")
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    seen, given = form.cleaned_data.pop("seen"), form.cleaned_data
    if not seen.keys() >= set(chosen):
        raise NotYours
    given["ticks"] = typed.getlist("point") if "has_points" in typed else None
    try:
        done = reviewing.mark(request.person, [seen[id] for id in chosen], **given)
    except Stale:
        groups = [_refused(each, seen, chosen, given) for each in _groups(request, list(seen))]
        return _forms(request, typed, groups, status=409)
    if "student" in typed:
        return _forms(request, typed, [Group(done.answers, {})], done=done)
    # Only these parts of the form are replaced, since its marker may be typing in it again.
    seen |= {each.id: Seen.of(each) for each in done.answers}
    context = {
        "done": done,
        "answer": done.answers[0],
        "answers": done.answers,
        "key": min(seen),
        "seen": json.dumps(list(seen.values())),
        "waiting": reviewing.waiting(request.person, request.course).count(),
    }
    return render(request, "portal/marking/saved.html", context)


@teaching("POST")
def make_reply(request: Visit) -> HttpResponse:
    """Make the comment that some answers share the reply to that wrong answer."""
    chosen = ids(QueryDict(request.POST.get("commented", "")), "answer")[: desk.PILE]
    form = MarkForm({"seen": request.POST.get("seen")})
    seen = form.cleaned_data["seen"] if form.is_valid() else {}
    if not chosen or not seen.keys() >= set(chosen):
        raise NotYours
    made = lasting_comments.make_reply(request.person, [seen[id] for id in chosen])
    return render(request, "portal/marking/reply.html", {"made": made})


def _groups(request: Visit, answer_ids: list[int]) -> list[Group]:
    return grouped(request, [desk.laid_out(request.course, answer_ids[: desk.PILE]).values()])


def _refused(
    group: Group, seen: dict[int, Seen], chosen: list[int], given: dict[str, Any]
) -> Group:
    if not (theirs := [each for each in group.answers if each.id in chosen]):
        return group
    why = next(filter(None, (seen[each.id].why_stale(each) for each in theirs)), None)
    gives, ticks = None, None
    if not seen[theirs[0].id].is_regraded(theirs[0]):
        ticks = given["ticks"]
        gives = scale.mark_for(group.first.exercise.version.content, given["marks"], ticks)
    why = why or "Another answer in its group has changed."
    refused = Refused(why, chosen, given["marks"], ticks, given["comment"], gives)
    return Group(group.answers, group.names, refused)


def _forms(
    request: Visit, asked: QueryDict, groups: list[Group], status: int = 200, **context: object
) -> HttpResponse:
    """Forms to take the place of the one that was sent. On a student's page, their totals too."""
    if student := one_id(asked, "student"):
        member = request.course.memberships.filter(id=student).first()
        if member is None:
            raise NotYours
        columns = gradebook.columns(gradebook.posted(request.course).reverse())
        context |= {"member": member, "row": gradebook.rows(columns, [member])[0]}
    context |= {
        "groups": groups,
        "waiting": reviewing.waiting(request.person, request.course).count(),
    }
    response = render(request, "portal/marking/forms.html", context, status=status)
    # On the desk too the whole form goes, and with it any second press that waited to be sent.
    response["HX-Retarget"], response["HX-Reswap"] = "closest form", "outerHTML"
    return response
