"""An answer's way through the workers. The database is the truth, the broker only a doorbell."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

import grading
from classroom import jobs, standing
from classroom.models import Submission
from classroom.models.answers import GRADE_JSON

Status = Submission.Status

# A worker that has not renewed its claim by then is presumed dead. If it was only cut off, two
# workers grade the same answer, and the first to finish counts.
CLAIM_TIME = timedelta(seconds=10)
QUEUE_TIME = timedelta(seconds=15)
# Counted in the database, so that an answer that kills its worker cannot do so for ever.
MAX_TRIES = 5


@transaction.atomic
def claim(submission_id: int) -> Submission | None:
    """Take an answer to grade. None if it is done, or another worker has it."""
    now = timezone.now()
    unclaimed = _unsettled().filter(id=submission_id, claimed_until__lte=now)
    if not unclaimed.update(claimed_until=now + CLAIM_TIME, tries=F("tries") + 1):
        return None
    submission = _loaded(submission_id)
    if submission.tries <= MAX_TRIES:
        return submission
    if submission.marks is not None:
        _settle(submission, Status.GRADED)  # A regrade that fails leaves the mark as it was.
    elif _settle(submission, Status.FAILED):
        standing.give_up(submission)
    return None


def renew(submission: Submission) -> None:
    """Its worker is alive, and still grading."""
    same_claim = _unsettled().filter(id=submission.id, run=submission.run, tries=submission.tries)
    same_claim.update(claimed_until=timezone.now() + CLAIM_TIME)


def release(submission: Submission) -> None:
    """Hand back an answer that the grader failed on, for another try."""
    _unsettled().filter(id=submission.id).update(claimed_until=timezone.now())
    if submission.status == Status.WAITING:
        jobs.grade_later(submission.id)


@transaction.atomic
def record(submission: Submission, result: grading.Grade, precedent: float | None = None) -> None:
    """Save the grade and the promise of a reply together, once."""
    if _settle(submission, Status.GRADED):
        grade = submission.grades.create(
            version=submission.exercise.version,
            run=submission.run,
            marks=result.marks,
            max_marks=result.max_marks,
            signature=result.signature,
            data=GRADE_JSON.dump_python(result, mode="json"),
            seconds=(timezone.now() - (submission.claimed_until - CLAIM_TIME)).total_seconds(),
        )
        # Read again, because an instructor may have marked it meanwhile.
        standing.take_grade(_loaded(submission.id), grade, precedent)


def awaiting_regrade(limit: int) -> list[int]:
    return list(_regradable().values_list("id", flat=True)[:limit])


def sweep(older_than: timedelta = QUEUE_TIME) -> None:
    """Enqueue again whatever a dead process or an emptied broker left waiting."""
    now = timezone.now()
    stalled = Submission.objects.filter(
        status=Status.WAITING, claimed_until__lte=now, enqueued_at__lte=now - older_than
    )
    for submission_id in list(stalled.order_by("id").values_list("id", flat=True)):
        if not jobs.enqueue(submission_id):
            return
        Submission.objects.filter(id=submission_id).update(enqueued_at=now)
    # One task works through every regrade, so the last in line stands for them all.
    last = _regradable().last()
    if last and last.enqueued_at <= now - older_than and jobs.enqueue_regrades():
        Submission.objects.filter(id=last.id).update(enqueued_at=now)


def release_all() -> None:
    """Drop every claim. Only for a process that knows that no other worker is alive."""
    _unsettled().update(claimed_until=timezone.now())


def _unsettled() -> QuerySet[Submission]:
    return Submission.objects.filter(status__in=[Status.WAITING, Status.REGRADING])


def _regradable() -> QuerySet[Submission]:
    unclaimed = Submission.objects.filter(claimed_until__lte=timezone.now())
    return unclaimed.filter(status=Status.REGRADING).order_by("id")


def _loaded(submission_id: int) -> Submission:
    related = Submission.objects.select_related("exercise__version", "exercise__item", "identity")
    return related.get(id=submission_id)


def _settle(submission: Submission, status: Status) -> bool:
    return bool(_unsettled().filter(id=submission.id, run=submission.run).update(status=status))
