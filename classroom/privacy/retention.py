"""Deleting what is older than the operator keeps, a little at a time."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from classroom.models import (
    Accommodation,
    ClassMessage,
    Exercise,
    InboxMessage,
    Notice,
    OutboxEvent,
    Person,
    Quiz,
    Role,
    Submission,
    Thread,
)
from classroom.privacy import erasure

# A live answer may have to wait for one batch.
EXERCISES_AT_ONCE = 50
MESSAGES_AT_ONCE = 500


@transaction.atomic
def drop_some(period: timedelta) -> bool:
    """Delete one batch, and say whether there may be more.

    Only for the holder of the bot's lock.
    """
    cutoff = timezone.now() - period
    if quiz := _old_quizzes(cutoff).first():
        # The quiz goes too. Left without its answers, it would clear the marks in an LMS.
        erasure.drop_exercises(Exercise.objects.filter(item__quiz=quiz))
        quiz.delete()
        return True
    practice = Exercise.objects.filter(item=None, asked_at__lt=cutoff)
    if old := _batch(practice.exclude(submissions__sent_at__gte=cutoff), EXERCISES_AT_ONCE):
        erasure.drop_exercises(old)
        return True
    for messages in (
        Thread.objects.filter(updated_at__lt=cutoff).exclude(Thread.OPEN_ALERT),
        InboxMessage.objects.filter(handled_at__lt=cutoff),
        # A quiz's go with it, or someone could be reminded twice.
        Notice.objects.filter(quiz=None, due_at__lt=cutoff),
        ClassMessage.objects.filter(created_at__lt=cutoff),
        OutboxEvent.objects.filter(created_at__lt=cutoff).exclude(
            status=OutboxEvent.Status.WAITING
        ),
    ):
        if old := _batch(messages, MESSAGES_AT_ONCE):
            old.delete()
            return True
    if person := _long_gone(cutoff).first():
        erasure.erase(person)
        return True
    return False


def _old_quizzes(cutoff: datetime) -> QuerySet[Quiz]:
    answers = Submission.objects.filter(exercise__item__quiz=OuterRef("id"))
    extensions = Accommodation.objects.filter(quiz=OuterRef("id"), closes_at__gte=cutoff)
    # One without a deadline is over once its answers have stopped coming.
    over = Quiz.objects.filter(Q(closes_at__lt=cutoff) | Q(closes_at=None) & Exists(answers))
    over = over.exclude(posted_at=None)
    return over.filter(~Exists(answers.filter(sent_at__gte=cutoff)), ~Exists(extensions))


def _long_gone(cutoff: datetime) -> QuerySet[Person]:
    """Students with nothing newer on record. Instructors are kept."""
    teachers = Person.objects.filter(
        memberships__role=Role.INSTRUCTOR, memberships__course__is_private=False
    )
    old = Person.objects.filter(
        created_at__lt=cutoff, may_create_courses=False, exercises=None, threads=None
    )
    return (
        old.exclude(id__in=teachers)
        .exclude(identities__seen_at__gte=cutoff)
        .exclude(splits_as_rest__part__identities__seen_at__gte=cutoff)
        .exclude(memberships__chosen_at__gte=cutoff)
    )


def _batch(rows: QuerySet[Any], size: int) -> QuerySet[Any]:
    found: QuerySet[Any] = rows.model.objects.filter(
        id__in=list(rows.values_list("id", flat=True)[:size])
    )
    return found
