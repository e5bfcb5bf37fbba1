"""An answer's way through the workers. The database is the truth, the broker only a doorbell."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

import grading
from classroom import jobs, outbox
from classroom.models import Address, OutboxEvent, Submission
from classroom.models.answers import GRADE_JSON

# A worker that has not answered by then is presumed dead. If it was only slow, two workers grade
# the same answer, and the first to finish counts.
CLAIM_TIME = timedelta(seconds=20)
QUEUE_TIME = timedelta(seconds=15)
# Counted in the database, so that an answer that kills its worker cannot do so for ever.
MAX_TRIES = 5


@transaction.atomic
def claim(submission_id: int) -> Submission | None:
    """Take an answer to grade. None if it is done, or another worker has it."""
    now = timezone.now()
    unclaimed = _waiting().filter(id=submission_id, claimed_until__lte=now)
    if not unclaimed.update(claimed_until=now + CLAIM_TIME, tries=F("tries") + 1):
        return None
    submission = Submission.objects.select_related("exercise__version", "identity").get(
        id=submission_id
    )
    if submission.tries > MAX_TRIES:
        _settle(submission, Submission.Status.FAILED, OutboxEvent.Kind.NOT_GRADED)
        return None
    return submission


def release(submission: Submission) -> None:
    """Hand back an answer that the grader failed on, for another try."""
    _waiting().filter(id=submission.id).update(claimed_until=timezone.now())
    jobs.grade_later(submission.id)


@transaction.atomic
def record(submission: Submission, result: grading.Grade) -> None:
    """Save the grade and the promise of a reply together, once."""
    if _settle(submission, Submission.Status.GRADED, OutboxEvent.Kind.GRADED):
        submission.grades.create(
            run=submission.run,
            marks=result.marks,
            max_marks=result.max_marks,
            signature=result.signature,
            data=GRADE_JSON.dump_python(result, mode="json"),
        )


def sweep(older_than: timedelta = QUEUE_TIME) -> None:
    """Enqueue again whatever a dead process or an emptied broker left waiting."""
    now = timezone.now()
    stalled = _waiting().filter(claimed_until__lte=now, enqueued_at__lte=now - older_than)
    for submission_id in list(stalled.order_by("id").values_list("id", flat=True)):
        if not jobs.enqueue(submission_id):
            return
        Submission.objects.filter(id=submission_id).update(enqueued_at=now)


def release_all() -> None:
    """Drop every claim. Only for a process that knows that no other worker is alive."""
    _waiting().update(claimed_until=timezone.now())


def _waiting() -> QuerySet[Submission]:
    return Submission.objects.filter(status=Submission.Status.WAITING)


def _settle(submission: Submission, status: Submission.Status, news: OutboxEvent.Kind) -> bool:
    if not _waiting().filter(id=submission.id, run=submission.run).update(status=status):
        return False
    outbox.announce(Address.of(submission.identity), news, {"submission": submission.id})
    return True
