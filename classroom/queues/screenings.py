"""A text's way to a worker, which reads what it is, and back to the bot, which acts on that.

A message comes back through the inbox. Those to one question come back in the order sent, each
once the answers before it are marked, so the bot never decides on a state that is about to change.
"""

from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from classroom.models import Exercise, InboxMessage, OutboxEvent, Screening, Submission
from classroom.queues import broker, wake_ups
from grading.intent.kinds import Intent, IntentKind

Status = Screening.Status

QUEUE_TIME = timedelta(seconds=10)
# So that a text that kills its worker cannot do so for ever.
MAX_TRIES = 5
# The longest that a mark waits for the message behind it.
_MARK_DELAY = timedelta(seconds=5)
# For this long after a message about harm, more of the same story may follow.
_SAME_STORY = timedelta(minutes=15)


def start(message: InboxMessage, text: str, exercise: Exercise | None, **more: Any) -> None:
    screening = _create(message.id, text, exercise, **more)
    message.is_with_a_worker = True
    transaction.on_commit(partial(broker.enqueue_screening, screening.id))


def take_back(answer: Submission, intent: Intent) -> None:
    """Keep the text of an answer that is being deleted as none, and have the bot reply to it."""
    assert answer.received_id is not None
    screening = _create(
        answer.received_id,
        answer.last_words,
        answer.exercise,
        is_held=True,
        answers_before=answer.exercise.submissions.filter(id__lt=answer.id).count(),
        adds=bool(answer.additions),
    )
    record(screening, intent)


def claim(screening_id: int) -> Screening | None:
    """A text to read, or None if it has been. Two workers may read it, and the first counts."""
    unread = Screening.objects.filter(id=screening_id, status=Status.UNREAD)
    if not unread.update(tries=F("tries") + 1):
        return None
    screening = unread.select_related("exercise__version").first()
    if screening and screening.tries > MAX_TRIES:
        record(screening, Intent(IntentKind.ATTEMPT))
        return None
    return screening


@transaction.atomic
def record(screening: Screening, intent: Intent) -> None:
    unread = Screening.objects.filter(id=screening.id, status=Status.UNREAD)
    if intent.kind is not IntentKind.HARM and not screening.is_held:
        unread.delete()
    elif unread.update(status=Status.READ, kind=intent.kind.value, is_sure=intent.is_sure):
        if intent.kind is IntentKind.HARM or screening.exercise_id is None:
            _return(screening)
        # After the commit, so that of this and a grade, at least one sees the other.
        transaction.on_commit(partial(return_next, screening.exercise_id))


@transaction.atomic
def return_next(exercise_id: int | None) -> None:
    """Hand the bot the first text held for that exercise, if its turn has come."""
    first = held(exercise_id).order_by("message").first()
    unmarked = Submission.objects.filter(exercise=exercise_id, status=Submission.Status.WAITING)
    if first and first.status == Status.READ and not unmarked.exists():
        _return(first)


def finish(message: InboxMessage, exercise_id: int | None) -> None:
    """Note that the bot has had a text back, whatever came of it, and let the next one go."""
    Screening.objects.filter(message=message, status=Status.RETURNED).update(status=Status.KEPT)
    if _untold_marks(message.identity_id).update(due_at=timezone.now()):
        wake_ups.wake(message.channel)
    return_next(exercise_id)


def follows_unprompted() -> Exists:
    """For a query of answers: whether a text that was sent before the mark may yet join each."""
    texts = under_way().filter(exercise=OuterRef("exercise"), is_held=True)
    return Exists(texts.filter(is_unprompted=True))


def hold_mark(answer: Submission) -> None:
    """Keep a new mark untold until `finish`, since the mark for the whole may take its place."""
    untold = _untold_marks(answer.identity_id).filter(payload__submission=answer.id)
    untold.update(due_at=timezone.now() + _MARK_DELAY)


def under_way() -> QuerySet[Screening]:
    return Screening.objects.filter(status__in=Screening.UNDER_WAY)


def held(exercise_id: int | None) -> QuerySet[Screening]:
    """The texts that may yet become answers to that exercise, with no word from their author."""
    return under_way().filter(exercise=exercise_id, is_held=True)


def follows_harm(submission: Submission) -> bool:
    """Whether its author wrote of harm a moment ago, and has not since called that an answer."""
    return Screening.objects.filter(
        kind=IntentKind.HARM.value,
        message__identity=submission.identity_id,
        message__sent_at__range=(submission.sent_at - _SAME_STORY, submission.sent_at),
    ).exists()


def sweep() -> None:
    """Carry on with whatever a dead process or an emptied broker left waiting."""
    now = timezone.now()
    stalled = list(under_way().filter(enqueued_at__lte=now - QUEUE_TIME).order_by("id"))
    for exercise_id in {each.exercise_id for each in stalled if each.status == Status.READ}:
        return_next(exercise_id)
    unread = [each.id for each in stalled if each.status == Status.UNREAD]
    # A queue that is long is not a fault, and may well hold them still.
    if unread and (queued := broker.length_of(broker.LIVE_QUEUE)) is not None:
        for screening_id in unread[queued:]:
            broker.enqueue_screening(screening_id)


def _untold_marks(identity_id: int | None) -> QuerySet[OutboxEvent]:
    theirs = OutboxEvent.objects.filter(recipient=identity_id, kind=OutboxEvent.Kind.GRADED)
    return theirs.filter(status=OutboxEvent.Status.WAITING, message__isnull=True)


def _create(message_id: int, text: str, exercise: Exercise | None, **more: Any) -> Screening:
    # An appeal's reason can be sent on again as an answer.
    Screening.objects.filter(message=message_id).delete()
    return Screening.objects.create(message_id=message_id, text=text, exercise=exercise, **more)


def _return(screening: Screening) -> None:
    if Screening.objects.filter(id=screening.id, status=Status.READ).update(status=Status.RETURNED):
        InboxMessage.objects.filter(id=screening.message_id).update(handled_at=None)
        wake_ups.wake(wake_ups.INBOX)
