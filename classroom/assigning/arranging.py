"""Changing a quiz after it is posted, for one student or for the whole class."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import NotYours, Refusal
from classroom.library import options
from classroom.models import Accommodation, OutboxEvent, Person, Quiz, QuizItem
from classroom.queues import outbox
from classroom.studying import practice_cards


def close(person: Person, quiz_id: int) -> Quiz:
    """Its summary follows, once every answer sent in time is marked."""
    quiz = _posted(person, quiz_id)
    now = timezone.now()
    if not quiz.is_open_at(now):
        raise Refusal(_("It is closed already."))
    quiz.closes_at = now
    quiz.save(update_fields=["closes_at"])
    return quiz


@transaction.atomic
def extend(person: Person, quiz_id: int, until: datetime, student: int | None = None) -> Quiz:
    """Set a deadline, which reopens a closed quiz. `student` is a membership's id."""
    quiz = _posted(person, quiz_id)
    if until <= timezone.now():
        raise Refusal(_("That time has passed."))
    if student is None:
        quiz.closes_at, quiz.summarised_at = until, None
        quiz.save(update_fields=["closes_at", "summarised_at"])
        _tell(quiz, None, "deadline")
        return quiz
    if quiz.closes_at is None or until <= quiz.closes_at:
        raise Refusal(_("The whole class has until then already."))
    accommodation = _accommodation(person, quiz, student)
    accommodation.closes_at = until
    accommodation.save(update_fields=["closes_at"])
    _tell(quiz, accommodation, "deadline")
    return quiz


@transaction.atomic
def add_attempt(person: Person, quiz_id: int, student: int | None = None) -> Quiz:
    """One more attempt at each question."""
    quiz = _posted(person, quiz_id)
    accommodation = None if student is None else _accommodation(person, quiz, student)
    if not quizzes.terms_under(quiz, accommodation).is_open_at(timezone.now()):
        raise Refusal(_("It is closed. Reopen it first."))
    if accommodation is None:
        quiz.attempts += 1
        asked = (item.version.content for item in quiz.counted_items)
        if all(options.attempts_at(each, quiz.attempts) < quiz.attempts for each in asked):
            raise Refusal(
                _(
                    "With another attempt, everyone could try every option. "
                    "You can still give one to a single student."
                )
            )
        quiz.save(update_fields=["attempts"])
    else:
        accommodation.extra_attempts += 1
        accommodation.save(update_fields=["extra_attempts"])
    _tell(quiz, accommodation, "attempt")
    return quiz


@transaction.atomic
def excuse(person: Person, quiz_id: int, student: int | None = None, *, excused: bool) -> Quiz:
    quiz = _posted(person, quiz_id)
    accommodation = None if student is None else _accommodation(person, quiz, student)
    subject = accommodation or quiz
    if subject.is_excused != excused:
        subject.is_excused = excused
        subject.save(update_fields=["is_excused"])
        _tell(quiz, accommodation, "excused" if excused else "owed")
    return quiz


@transaction.atomic
def void(person: Person, item_id: int, *, voided: bool) -> QuizItem:
    """Take a faulty question out of everyone's marks, or put it back."""
    item = QuizItem.objects.filter(id=item_id).first()
    if item is None:
        raise NotYours
    quizzes.taught(person, item.quiz_id)
    if item.is_void != voided:
        item.is_void, item.withdrawn_version = voided, item.version if voided else None
        item.save(update_fields=["is_void", "withdrawn_version"])
        for exercise in item.exercises.exclude(submissions=None):
            practice_cards.refresh(exercise)
            outbox.notify(exercise.person, OutboxEvent.Kind.VOIDED, item=item.id, voided=voided)
    return item


def _posted(person: Person, quiz_id: int) -> Quiz:
    quiz = quizzes.taught(person, quiz_id)
    if quiz.posted_at is None:
        raise Refusal(_("It has not been posted yet."))
    return quiz


def _accommodation(person: Person, quiz: Quiz, membership_id: int) -> Accommodation:
    membership = roster.member(person, membership_id)
    if membership.course_id != quiz.course_id:
        raise NotYours
    return quiz.accommodations.get_or_create(person=membership.person)[0]


def _tell(quiz: Quiz, accommodation: Accommodation | None, change: str) -> None:
    kind = OutboxEvent.Kind.REARRANGED
    if accommodation is not None:
        outbox.notify(accommodation.person, kind, quiz=quiz.id, change=change)
        return
    for group in quiz.groups.all():
        outbox.announce(group.address, kind, {"quiz": quiz.id, "change": change})
    for student in roster.students(quiz.course) if quiz.is_direct else []:
        outbox.notify(student.person, kind, quiz=quiz.id, change=change)
