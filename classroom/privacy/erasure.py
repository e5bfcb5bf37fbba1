"""Erasing someone. What a course has a claim on goes only with the operator's approval."""

from datetime import timedelta
from enum import StrEnum

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone

from classroom.accounts import splitting
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.marks import final_marks
from classroom.models import (
    AnswerFile,
    Course,
    Exercise,
    InboxMessage,
    Job,
    LiveCount,
    Membership,
    OutboxEvent,
    Person,
    Question,
    Role,
    RosterEntry,
    Submission,
    Thread,
)
from classroom.privacy import mentions
from classroom.privacy.models import Erasure, Mention
from classroom.studying import practice_cards

# The last reply is erased with the rest, so it is given time to be sent and read.
NOTICE = timedelta(seconds=10)
_LONGEST_WAIT = timedelta(minutes=1)
# Their results quote students, and are made again when asked for.
_QUOTING_JOBS = (Job.Kind.ADVISE, Job.Kind.GROUP, Job.Kind.SUMMARISE, Job.Kind.EXPORT)

# Sent with `person`, just before they are deleted.
erasing = Signal()


class Claim(StrEnum):
    QUIZ_MARKS = "has quiz marks"
    TEACHING = "teaches a course"
    # Or erasure would be a way back in.
    REMOVAL = "was removed from a course"
    # Whoever is harming them may be the one who asks.
    ALERT = "wrote something that an instructor has yet to acknowledge"
    # The instructor knew the code, so they may be the one who asks.
    RESET = "asked with a reset code, while the rest of the account is in use"


def claims_on(person: Person) -> list[Claim]:
    """Why some of their data, in any of their accounts, waits for the operator."""
    accounts = splitting.accounts_of(person)
    places = Membership.objects.filter(
        person__in=accounts, course__is_private=False, course__is_sample=False
    )
    found = {
        Claim.QUIZ_MARKS: Submission.objects.filter(
            exercise__person__in=accounts, exercise__kind=Exercise.Kind.QUIZ
        ).exists(),
        Claim.TEACHING: places.filter(role=Role.INSTRUCTOR).exists(),
        Claim.REMOVAL: places.filter(role=Role.REMOVED).exists(),
        Claim.ALERT: Thread.objects.filter(Thread.OPEN_ALERT, person__in=accounts).exists(),
        Claim.RESET: any(_is_in_use_apart(each, person) for each in accounts),
    }
    return [claim for claim, holds in found.items() if holds]


def ask(person: Person) -> None:
    Erasure.objects.update_or_create(person=person, defaults={"due_at": timezone.now() + NOTICE})


def waiting() -> QuerySet[Erasure]:
    """For the operator: the requests that wait for approval."""
    return Erasure.objects.filter(due_at=None).select_related("person").order_by("id")


def decide(request_id: int, *, approved: bool) -> Person:
    """For the operator: approve or decline a request, and return whose it is."""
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
    """Carry out the erasures that are due, and say whether there were any.

    Only for the holder of the bot's lock, so that it falls between two turns.
    """
    now, any_erased = timezone.now(), False
    for request_id in list(Erasure.objects.filter(due_at__lte=now).values_list("id", flat=True)):
        # It is gone if another account of theirs has just been erased.
        request = Erasure.objects.filter(id=request_id).first()
        if request is None or request.due_at is None:
            continue
        owed = _events(request.person).filter(status=OutboxEvent.Status.WAITING)
        if owed.exists() and now < request.due_at + _LONGEST_WAIT:
            continue
        with transaction.atomic():
            _carry_out(request)
        any_erased = True
    return any_erased


@transaction.atomic
def erase(person: Person) -> None:
    """Delete one account and whatever points at it, in every app. A course's questions stay."""
    final_marks.lock_work_of(person.id)
    erasing.send(Person, person=person)
    mentions.remove(mentions.of(person))
    _drop_quoting_jobs(person)
    LiveCount.objects.filter(quiz__course__memberships__person=person).update(is_stale=True)
    entries = RosterEntry.objects.filter(membership__person=person)
    # Or a class list that was open in a browser would bring the name back.
    Course.objects.filter(id__in=entries.values("course")).update(revision=F("revision") + 1)
    entries.delete()
    _erase_private_sets(person)
    person.delete()


def _carry_out(request: Erasure) -> None:
    asker = request.person
    accounts = splitting.accounts_of(asker)
    if request.is_approved or not claims_on(asker):
        for account in accounts:
            erase(account)
        return
    for account in [each for each in accounts if not _is_in_use_apart(each, asker)]:
        _erase_unclaimed(account)
    Erasure.objects.filter(id=request.id).update(due_at=None)


def _is_in_use_apart(account: Person, asker: Person) -> bool:
    """Whether its owner has a way into that account of their own, since the asker's reset."""
    reset = asker.splits_as_part.order_by("id").first()
    if reset is None or account == asker:
        return False
    return (
        account.identities.exclude(channel__in=asker.identities.values("channel")).exists()
        or account.identities.filter(messages__handled_at__gt=reset.created_at).exists()
    )


def _erase_unclaimed(person: Person) -> None:
    practice = person.exercises.filter(kind__in=[Exercise.Kind.PRACTICE, Exercise.Kind.REWRITE])
    final_marks.lock_work_of(person.id)
    mentions.remove(Mention.objects.filter(answer__exercise__in=practice))
    _drop_quoting_jobs(person)
    _erase_private_sets(person)
    _erase_threads(person)
    drop_exercises(practice)
    InboxMessage.objects.filter(identity__person=person).exclude(handled_at=None).delete()
    _events(person).exclude(status=OutboxEvent.Status.WAITING).delete()
    person.identities.update(conversation={})
    person.attachments.all().delete()
    AnswerFile.objects.filter(sender__person=person, submission=None).delete()
    Person.objects.filter(id=person.id).update(remind_at=None)


def _erase_threads(person: Person) -> None:
    """Delete their threads and blank the cards that showed them, but for an open alert."""
    kept = list(person.threads.filter(Thread.OPEN_ALERT).values_list("id", flat=True))
    shown = person.mentions.filter(event__payload__has_key="thread")
    mentions.remove(shown.exclude(event__payload__thread__in=kept) if kept else shown)
    person.threads.exclude(id__in=kept).delete()


def _drop_quoting_jobs(person: Person) -> None:
    # A question's marked answers are read in every course that uses it.
    questions = person.exercises.values("version__question")
    reached = Course.objects.filter(
        Q(memberships__person=person) | Q(course_questions__question__in=questions)
    )
    made = Job.objects.filter(kind__in=_QUOTING_JOBS).exclude(done_at=None)
    theirs = Q(course__in=person.memberships.values("course"))
    made.filter(theirs | Q(kind=Job.Kind.ADVISE, course__in=reached)).only("id").delete()


def drop_exercises(exercises: QuerySet[Exercise]) -> None:
    """Delete exercises, their answers and what those taught, and work out practice afresh."""
    each_pair = {
        (each.person_id, each.version.question_id): each
        for each in exercises.exclude(kind__in=Exercise.OFF_THE_RECORD).select_related("version")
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
