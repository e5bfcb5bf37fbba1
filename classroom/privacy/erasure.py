"""Erasing someone. What a course has a claim on goes only with the operator's approval."""

from datetime import timedelta
from enum import StrEnum

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import (
    Exercise,
    InboxMessage,
    LiveCount,
    OutboxEvent,
    Person,
    Question,
    Role,
    RosterEntry,
    Submission,
)
from classroom.privacy import mentions
from classroom.privacy.models import Erasure
from classroom.studying import practice_cards

# The last reply is erased with the rest, so it is given time to be sent and read.
NOTICE = timedelta(seconds=10)
_LONGEST_WAIT = timedelta(minutes=1)


class Claim(StrEnum):
    QUIZ_MARKS = "has quiz marks"
    TEACHING = "teaches a course"
    # Or erasure would be a way back in.
    REMOVAL = "was removed from a course"


def claims_on(person: Person) -> list[Claim]:
    places = person.memberships.filter(course__is_private=False, course__is_sample=False)
    found = {
        Claim.QUIZ_MARKS: Submission.objects.filter(
            exercise__person=person, exercise__kind=Exercise.Kind.QUIZ
        ),
        Claim.TEACHING: places.filter(role=Role.INSTRUCTOR),
        Claim.REMOVAL: places.filter(role=Role.REMOVED),
    }
    return [claim for claim, rows in found.items() if rows.exists()]


def ask(person: Person) -> None:
    Erasure.objects.update_or_create(person=person, defaults={"due_at": timezone.now() + NOTICE})


def waiting() -> QuerySet[Erasure]:
    """For the operator."""
    return Erasure.objects.filter(due_at=None).select_related("person").order_by("id")


def decide(request_id: int, *, approved: bool) -> Person:
    """For the operator."""
    request = waiting().filter(id=request_id).first()
    if request is None:
        raise Refusal(f"No request {request_id} is waiting.")
    if approved:
        request.is_approved, request.due_at = True, timezone.now() + NOTICE
        request.save()
    else:
        request.delete()
    return request.person


def carry_out_due() -> bool:
    """Say whether any was. Only for the holder of the bot's lock, so it falls between two turns."""
    now, any_erased = timezone.now(), False
    for request in Erasure.objects.filter(due_at__lte=now).select_related("person"):
        assert request.due_at is not None
        owed = _events(request.person).filter(status=OutboxEvent.Status.WAITING)
        if owed.exists() and now < request.due_at + _LONGEST_WAIT:
            continue
        with transaction.atomic():
            if request.is_approved or not claims_on(request.person):
                erase(request.person)
            else:
                _erase_unclaimed(request.person)
                Erasure.objects.filter(id=request.id).update(due_at=None)
        any_erased = True
    return any_erased


@transaction.atomic
def erase(person: Person) -> None:
    """Whatever points at them goes too, in every app. Questions that a course uses stay."""
    answers = Submission.objects.filter(exercise__person=person)
    mentions.remove(person, answers, with_name=True)
    LiveCount.objects.filter(quiz__course__memberships__person=person).update(is_stale=True)
    RosterEntry.objects.filter(membership__person=person).delete()
    _erase_private_sets(person)
    person.delete()


def _erase_unclaimed(person: Person) -> None:
    practice = person.exercises.filter(kind=Exercise.Kind.PRACTICE)
    mentions.remove(person, Submission.objects.filter(exercise__in=practice), with_name=False)
    _erase_private_sets(person)
    drop_exercises(practice)
    InboxMessage.objects.filter(identity__person=person).exclude(handled_at=None).delete()
    _events(person).exclude(status=OutboxEvent.Status.WAITING).delete()
    person.identities.update(conversation={})
    person.attachments.all().delete()
    Person.objects.filter(id=person.id).update(remind_at=None)


def drop_exercises(exercises: QuerySet[Exercise]) -> None:
    """With their answers, what the grader learned from those, and their part in a schedule."""
    each_pair = {
        (each.person_id, each.version.question_id): each
        for each in exercises.exclude(kind=Exercise.Kind.TRIAL).select_related("version")
    }
    exercises.delete()
    for exercise in each_pair.values():
        practice_cards.refresh(exercise)


def _erase_private_sets(person: Person) -> None:
    sets = courses.courses_run(person).filter(is_private=True)
    written = list(
        Question.objects.filter(course_questions__course__in=sets).values_list("id", flat=True)
    )
    sets.delete()
    unused = Question.objects.filter(id__in=written, course_questions=None)
    unused.exclude(versions__exercises__isnull=False).exclude(
        versions__quiz_items__isnull=False
    ).delete()
    person.pictures.filter(versions=None).only("id").delete()


def _events(person: Person) -> QuerySet[OutboxEvent]:
    return OutboxEvent.objects.filter(recipient__person=person)
