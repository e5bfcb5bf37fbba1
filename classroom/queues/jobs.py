"""Handing slow work to a worker. As with answers, the row is the truth, and not the queue."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.models import Attachment, Identity, Job, OutboxEvent, Person
from classroom.queues import broker, outbox

Kind = Job.Kind

# Longer than a task may run.
CLAIM_TIME = timedelta(seconds=100)
QUEUE_TIME = timedelta(seconds=15)
LIFE = timedelta(days=1)
MAX_TRIES = 2
MAX_WAITING = 50


class NotYet(Exception):
    """What the job waits for has not happened."""


@transaction.atomic
def start(
    person: Person,
    course_id: int,
    kind: Kind,
    *,
    file: bytes = b"",
    reply_to: Identity | None = None,
    **arguments: object,
) -> Job:
    course = courses.require_owner(person, course_id, archived=True)
    if person.jobs.filter(done_at=None).count() >= MAX_WAITING:
        raise Refusal(_("The grader is still busy with your earlier requests. Try again soon."))
    job = person.jobs.create(
        course=course, kind=kind, arguments=arguments, file=file, reply_to=reply_to
    )
    transaction.on_commit(partial(_enqueue, job))
    return job


def own(person: Person, job_id: int) -> Job:
    theirs = person.jobs.filter(course__in=courses.courses_run(person))
    job = theirs.filter(id=job_id).defer("file").first()
    if job is None:
        raise NotYours
    return job


def file_of(job_id: int) -> bytes:
    """The file that a job made, for a channel to send."""
    return bytes(Job.objects.only("file").get(id=job_id).file)


def claim(job_id: int) -> Job | None:
    """Take a job to run. None if it is done, out of tries, or another worker has it."""
    now = timezone.now()
    if (
        not _unclaimed()
        .filter(id=job_id)
        .update(claimed_until=now + CLAIM_TIME, tries=F("tries") + 1)
    ):
        return None
    job = Job.objects.select_related("person", "course", "reply_to").get(id=job_id)
    if job.tries <= MAX_TRIES:
        return job
    finish(job, error=_("That was too much for the server to finish."))
    return None


def put_off(job: Job) -> None:
    """Put a job off until the next sweep. This does not count as a try."""
    now = timezone.now()
    Job.objects.filter(id=job.id).update(tries=0, claimed_until=now, enqueued_at=now - QUEUE_TIME)


@transaction.atomic
def finish(job: Job, result: dict[str, Any] | None = None, *, error: str = "") -> None:
    written = job.file if job.kind == Kind.EXPORT else b""
    unfinished = Job.objects.filter(id=job.id, done_at=None)
    is_first = unfinished.update(result=result, error=error, file=written, done_at=timezone.now())
    if is_first and job.reply_to:
        outbox.announce(job.reply_to, OutboxEvent.Kind.JOB_DONE, {"job": job.id})


def sweep() -> None:
    """Enqueue again what has stalled, and forget what is old."""
    now = timezone.now()
    for job in _unclaimed().filter(enqueued_at__lte=now - QUEUE_TIME).only("kind"):
        if _enqueue(job):
            Job.objects.filter(id=job.id).update(enqueued_at=now)
    for old in (
        Job.objects.filter(done_at__lt=now - LIFE),
        Attachment.objects.filter(created_at__lt=now - LIFE),
    ):
        # Looking first keeps an idle bot from taking SQLite's write lock.
        if old.exists():
            old.delete()


def _unclaimed() -> QuerySet[Job]:
    return Job.objects.filter(done_at=None, claimed_until__lte=timezone.now())


def _enqueue(job: Job) -> bool:
    return broker.enqueue_job(job.id, is_live=job.kind == Kind.TRY_ANSWER)
