"""Drafts by the optional language model. A worker asks for them, and a teacher approves each one.

Until then a draft is only a job's result, which nobody else can see.
"""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

import grading
from classroom import codes
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.library import questions
from classroom.models import Course, Identity, Job, Person
from classroom.queues import jobs

KINDS = (Job.Kind.DRAFT_QUESTIONS, Job.Kind.DRAFT_HELP)
MAX_NOTES = 20_000
# In 24 hours, so that one teacher cannot spend the school's cap.
MAX_FOR_ONE_PERSON = 30


@dataclass(frozen=True)
class Drafted:
    """A question that was drafted from notes."""

    place: int
    data: dict[str, Any]
    saved_as: int | None

    @cached_property
    def content(self) -> grading.Question:
        return grading.Question.model_validate(self.data)


def is_offered(course: Course) -> bool:
    """Whether a model is set up, and drafts for this course. Anyone can make a private set."""
    return settings.SECOND_READER is not None and not (course.is_private or course.archived_at)


def require_offered(course: Course) -> None:
    if not is_offered(course):
        raise Refusal(_("No language model is set up to draft for this course."))


def check_notes(notes: str) -> None:
    if len(notes) > MAX_NOTES:
        notice = _("That makes {length:,} characters, and I draft from up to {limit:,} at a time.")
        raise Refusal(notice.format(length=len(notes), limit=MAX_NOTES))


def from_notes(person: Person, course_id: int, notes: str, reply_to: Identity | None = None) -> Job:
    check_notes(notes)
    return _start(person, course_id, Job.Kind.DRAFT_QUESTIONS, reply_to, {"notes": notes})


def help_for(
    person: Person,
    course_id: int,
    content: grading.Question,
    question_id: int | None = None,
    reply_to: Identity | None = None,
) -> Job:
    """Ask for an explanation and hints. The question need not have been saved."""
    arguments = {"draft": content.model_dump(mode="json"), "question": question_id}
    return _start(person, course_id, Job.Kind.DRAFT_HELP, reply_to, arguments)


def again(person: Person, job_id: int, reply_to: Identity) -> Job:
    job = own(person, job_id, *KINDS)
    return _start(person, job.course_id, Job.Kind(job.kind), reply_to, job.arguments)


def own(person: Person, job_id: int, *kinds: Job.Kind) -> Job:
    job = person.jobs.filter(id=job_id, kind__in=kinds).first()
    if job is None:
        raise Refusal(_("I keep a draft for a day, and no longer have that one."))
    courses.require_owner(person, job.course_id)
    return job


def questions_in(job: Job) -> list[Drafted]:
    found: dict[str, Any] = job.result or {"questions": [], "saved": {}}
    listed = enumerate(found["questions"])
    return [Drafted(place, data, found["saved"].get(str(place))) for place, data in listed]


@transaction.atomic
def keep(person: Person, job_id: int, place: int) -> Job:
    """Save one drafted question, once. Students see it only when it is posted or opened."""
    person.jobs.filter(id=job_id).select_for_update().only("id").first()
    job = own(person, job_id, Job.Kind.DRAFT_QUESTIONS)
    drafted = next((each for each in questions_in(job) if each.place == place), None)
    if drafted is None or job.result is None:
        raise NotYours
    if drafted.saved_as is None:
        content = drafted.content.model_copy(update={"id": codes.short_code().lower()})
        job.result["saved"][str(place)] = questions.write(person, job.course_id, content).id
        job.save(update_fields=["result"])
    return job


@transaction.atomic
def _start(
    person: Person,
    course_id: int,
    kind: Job.Kind,
    reply_to: Identity | None,
    arguments: dict[str, Any],
) -> Job:
    """Start the job, unless the same one is under way."""
    require_offered(courses.lock(person, course_id))
    since = timezone.now() - timedelta(days=1)
    recent = person.jobs.filter(kind__in=KINDS, created_at__gt=since)
    under_way = recent.filter(kind=kind, course=course_id, reply_to=reply_to, done_at=None)
    if same := next((job for job in under_way if job.arguments == arguments), None):
        return same
    if recent.count() >= MAX_FOR_ONE_PERSON:
        notice = _("You have asked for {n} drafts in a day, which is the limit. Try tomorrow.")
        raise Refusal(notice.format(n=MAX_FOR_ONE_PERSON))
    return jobs.start(person, course_id, kind, reply_to=reply_to, **arguments)
