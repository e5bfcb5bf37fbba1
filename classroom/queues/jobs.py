"""Handing slow work to a worker. As with answers, the row is the truth and the queue a doorbell."""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.models import Attachment, Errand, Identity, OutboxEvent, Person
from classroom.queues import broker, outbox

Kind = Errand.Kind

# Longer than a task may run.
CLAIM_TIME = timedelta(seconds=100)
QUEUE_TIME = timedelta(seconds=15)
LIFE = timedelta(days=1)
MAX_TRIES = 2
MAX_WAITING = 50


class NotYet(Exception):
    """What the errand waits for has not happened."""


@transaction.atomic
def start(
    person: Person,
    course_id: int,
    kind: Kind,
    *,
    file: bytes = b"",
    reply_to: Identity | None = None,
    **arguments: object,
) -> Errand:
    course = courses.require_owner(person, course_id, archived=True)
    if person.errands.filter(done_at=None).count() >= MAX_WAITING:
        raise Refusal(_("The grader is still busy with your earlier requests. Try again soon."))
    errand = person.errands.create(
        course=course, kind=kind, arguments=arguments, file=file, reply_to=reply_to
    )
    transaction.on_commit(partial(_enqueue, errand))
    return errand


def own(person: Person, errand_id: int) -> Errand:
    theirs = person.errands.filter(course__in=courses.courses_run(person))
    errand = theirs.filter(id=errand_id).defer("file").first()
    if errand is None:
        raise NotYours
    return errand


def file_of(errand_id: int) -> bytes:
    """For a channel that was told to send it."""
    return bytes(Errand.objects.only("file").get(id=errand_id).file)


def claim(errand_id: int) -> Errand | None:
    """None if it is done, or another worker has it."""
    now = timezone.now()
    if (
        not _unclaimed()
        .filter(id=errand_id)
        .update(claimed_until=now + CLAIM_TIME, tries=F("tries") + 1)
    ):
        return None
    errand = Errand.objects.select_related("person", "course", "reply_to").get(id=errand_id)
    if errand.tries <= MAX_TRIES:
        return errand
    finish(errand, error=_("That was too much for the server to finish."))
    return None


def put_off(errand: Errand) -> None:
    """Until the next sweep. It does not count as a try."""
    now = timezone.now()
    Errand.objects.filter(id=errand.id).update(
        tries=0, claimed_until=now, enqueued_at=now - QUEUE_TIME
    )


@transaction.atomic
def finish(errand: Errand, result: dict[str, Any] | None = None, *, error: str = "") -> None:
    written = errand.file if errand.kind == Kind.EXPORT else b""
    unfinished = Errand.objects.filter(id=errand.id, done_at=None)
    is_first = unfinished.update(result=result, error=error, file=written, done_at=timezone.now())
    if is_first and errand.reply_to:
        outbox.announce(errand.reply_to, OutboxEvent.Kind.ERRAND_DONE, {"errand": errand.id})


def sweep() -> None:
    """Enqueue again what has stalled, and forget what is old."""
    now = timezone.now()
    for errand in _unclaimed().filter(enqueued_at__lte=now - QUEUE_TIME).only("kind"):
        if _enqueue(errand):
            Errand.objects.filter(id=errand.id).update(enqueued_at=now)
    for old in (
        Errand.objects.filter(done_at__lt=now - LIFE),
        Attachment.objects.filter(created_at__lt=now - LIFE),
    ):
        # Looking first keeps an idle bot from taking SQLite's write lock.
        if old.exists():
            old.delete()


def _unclaimed() -> QuerySet[Errand]:
    return Errand.objects.filter(done_at=None, claimed_until__lte=timezone.now())


def _enqueue(errand: Errand) -> bool:
    return broker.enqueue_errand(errand.id, is_live=errand.kind == Kind.TRY_ANSWER)
