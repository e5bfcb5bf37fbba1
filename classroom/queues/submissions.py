"""An answer's way through the workers. The broker only says that there is work to look for."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Exists, F, Min, QuerySet, Subquery
from django.utils import timezone

import grading
from classroom.marks import final_marks
from classroom.models import Exercise, Grade, Identity, Screening, Submission
from classroom.models.answers import GRADE_JSON
from classroom.queues import broker, screenings
from grading.intent.kinds import Intent

Status = Submission.Status

# A worker that has not renewed its claim by then is presumed dead. If it was only cut off, two
# workers grade the same answer, and the first to finish counts.
CLAIM_TIME = timedelta(seconds=10)
QUEUE_TIME = timedelta(seconds=5)
# Counted in the database, so that an answer that kills its worker cannot do so for ever.
MAX_TRIES = 5


def line_up(submission: Submission) -> None:
    """Enqueue an answer, unless an earlier one of that person's is still waiting.

    Each person has one place in the queue, so many answers of theirs delay nobody else.
    """

    def enqueue_if_first() -> None:
        if _first_waiting(submission.identity_id) == submission.id:
            broker.enqueue(submission.id)

    # After the commit, as in `_settle`, so that at least one of the two sees the other's change.
    transaction.on_commit(enqueue_if_first)


def start_again(submission: Submission) -> None:
    """Line up an answer whose text has grown. The caller has locked its row."""
    now = timezone.now()
    # A new run, so that a worker that has the old text is ignored.
    submission.status, submission.run, submission.tries = Status.WAITING, submission.run + 1, 0
    submission.claimed_until = submission.enqueued_at = now
    submission.save(update_fields=["status", "run", "tries", "claimed_until", "enqueued_at"])
    line_up(submission)


@transaction.atomic
def claim(submission_id: int) -> Submission | None:
    """Take an answer to grade. None if it is done, or another worker has it."""
    now = timezone.now()
    unclaimed = _unsettled().filter(id=submission_id, claimed_until__lte=now)
    if not unclaimed.update(claimed_until=now + CLAIM_TIME, tries=F("tries") + 1):
        return None
    submission = _loaded().get(id=submission_id)
    _catch_up(submission.exercise)
    if submission.tries <= MAX_TRIES:
        return submission
    if submission.marks is not None or submission.grade_id:
        # A regrade that fails leaves the mark as it was.
        if _settle(submission, Status.GRADED):
            final_marks.tell_if_rescaled(submission)
    elif _settle(submission, Status.FAILED):
        final_marks.give_up(submission)
    return None


def renew(submission: Submission, wait: timedelta = timedelta()) -> None:
    """Extend the claim on an answer that is still being graded, beyond any known `wait`."""
    _same_claim(submission).update(claimed_until=timezone.now() + wait + CLAIM_TIME)


def release(submission: Submission) -> None:
    """Hand back an answer that the grader failed on, for another try."""
    _unsettled().filter(id=submission.id).update(claimed_until=timezone.now())
    if submission.status == Status.WAITING:
        broker.grade_later(submission.id)


def put_off(submission: Submission) -> None:
    """Hand back an answer that the grader is not ready for. The sweep queues it again."""
    _same_claim(submission).update(claimed_until=timezone.now() + QUEUE_TIME, tries=F("tries") - 1)


@transaction.atomic
def record(
    submission: Submission, result: grading.Grade, precedent: grading.MarkedAnswer | None = None
) -> None:
    """Save the grade and queue the reply in one transaction, once."""
    final_marks.lock([submission.exercise.version.question_id])
    if _settle(submission, Status.GRADED):
        grade = _unchanged(submission, result) or submission.grades.create(
            version=submission.exercise.version,
            run=submission.run,
            marks=result.marks,
            max_marks=result.max_marks,
            signature=result.signature,
            data=GRADE_JSON.dump_python(result, mode="json"),
            seconds=(timezone.now() - (submission.claimed_until - CLAIM_TIME)).total_seconds(),
        )
        # Read again: an instructor may have marked it meanwhile, or a merge moved it.
        answer = (
            _loaded().annotate(is_followed=screenings.follows_unprompted()).get(id=submission.id)
        )
        final_marks.take_grade(answer, grade, precedent)
        if answer.is_followed:
            screenings.hold_mark(answer)


@transaction.atomic
def record_files_only(submission: Submission) -> None:
    """Settle, with no grade, an answer whose photos or voice notes are all there is to mark."""
    final_marks.lock([submission.exercise.version.question_id])
    if _settle(submission, Status.GRADED):
        Submission.objects.filter(id=submission.id).update(is_files_only=True)
        answer = _loaded().get(id=submission.id)
        final_marks.take_files(answer, is_new=submission.status == Status.WAITING)


@transaction.atomic
def take_back(submission: Submission, intent: Intent) -> bool:
    """Undo a claimed answer that is none, and keep its text. False if it is too late for that."""
    final_marks.lock([submission.exercise.version.question_id])
    unmarked = _waiting().filter(id=submission.id, run=submission.run, marks=None)
    # Read again, since a merge may have moved it.
    if (answer := unmarked.exclude(received=None).select_for_update().first()) is None:
        return False
    screenings.take_back(answer, intent)
    answer.files.update(submission=None)
    final_marks.recount(answer.exercise)
    transaction.on_commit(partial(_enqueue_next, answer.identity_id, answer.exercise_id))
    answer.delete()
    return True


def awaiting_regrade(limit: int) -> list[int]:
    return list(_regradable().values_list("id", flat=True)[:limit])


def sweep(older_than: timedelta = QUEUE_TIME) -> None:
    """Enqueue again whatever a dead process or an emptied broker left waiting.

    A long queue is not a fault, so it adds only as many as the broker is short of.
    """
    now = timezone.now()
    firsts = _waiting().values("identity").annotate(first=Min("id")).values("first")
    unclaimed = _waiting().filter(id__in=firsts, claimed_until__lte=now)
    owed = list(unclaimed.order_by("enqueued_at", "id").values_list("id", "enqueued_at"))
    stalled = [submission_id for submission_id, since in owed if since <= now - older_than]
    if stalled and (queued := broker.length_of(broker.LIVE_QUEUE)) is not None:
        for submission_id in stalled[: max(len(owed) - queued, 0)]:
            if not broker.enqueue(submission_id):
                return
    # Any one task works through every regrade.
    if _regradable().exists() and broker.length_of(broker.REGRADE_QUEUE) == 0:
        broker.enqueue_regrades()


def release_all() -> None:
    """Drop every claim. Only for a process that knows that no other worker is alive."""
    _unsettled().update(claimed_until=timezone.now())


def _unchanged(submission: Submission, result: grading.Grade) -> Grade | None:
    """Its last grade, if that says the same, so that regrades do not pile up rows."""
    last = submission.grades.order_by("id").last() if submission.run > 1 else None
    if last is None or last.version_id != submission.exercise.version_id:
        return None
    is_same = replace(last.result, score=result.score, confidence=result.confidence) == result
    return last if is_same else None


def _waiting() -> QuerySet[Submission]:
    return Submission.objects.filter(status=Status.WAITING)


def _unsettled() -> QuerySet[Submission]:
    return Submission.objects.filter(status__in=[Status.WAITING, Status.REGRADING])


def _same_claim(submission: Submission) -> QuerySet[Submission]:
    """The answer, unless it was settled or another worker has claimed it since."""
    return _unsettled().filter(id=submission.id, run=submission.run, tries=submission.tries)


def _regradable() -> QuerySet[Submission]:
    unclaimed = Submission.objects.filter(claimed_until__lte=timezone.now())
    return unclaimed.filter(status=Status.REGRADING).order_by("id")


def _loaded() -> QuerySet[Submission]:
    return Submission.objects.select_related("exercise__version", "exercise__item", "identity")


def _catch_up(exercise: Exercise) -> None:
    """Move an exercise to its quiz's version, if it was begun while a regrade moved the others."""
    if exercise.item and exercise.item.version_id != exercise.version_id:
        exercise.version = exercise.item.version
        exercise.save(update_fields=["version"])


def _settle(submission: Submission, status: Status) -> bool:
    if submission.status == Status.WAITING:
        transaction.on_commit(
            partial(_enqueue_next, submission.identity_id, submission.exercise_id)
        )
    return bool(_unsettled().filter(id=submission.id, run=submission.run).update(status=status))


def _enqueue_next(identity_id: int, exercise_id: int) -> None:
    """Move on whatever waited for an answer: their next answer, and a text that followed it."""
    first = _waiting().filter(identity=identity_id).order_by("id").values("id")[:1]
    read = Screening.objects.filter(exercise=exercise_id, status=Screening.Status.READ)
    # One statement, since every answer comes this way.
    found = Identity.objects.filter(id=identity_id).values_list(Subquery(first), Exists(read))
    for submission_id, is_followed in found:
        if submission_id:
            broker.enqueue(submission_id)
        if is_followed:
            screenings.return_next(exercise_id)


def _first_waiting(identity_id: int) -> int | None:
    return min(_waiting().filter(identity=identity_id).values_list("id", flat=True), default=None)
