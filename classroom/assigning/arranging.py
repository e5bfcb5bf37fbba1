"""Changing a quiz after it is posted, for one student or for the whole class.

Each function sets a value, and does nothing if the value is already that. `student` is a
membership's id. `seen` is the quiz's revision, or for one student `Terms.own_revision`.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes, totals
from classroom.assigning.posting import MAX_ATTEMPTS
from classroom.enrolment import roster
from classroom.errors import NotYours, Refusal
from classroom.library import options
from classroom.models import (
    Accommodation,
    Exercise,
    OutboxEvent,
    Person,
    Quiz,
    QuizItem,
    Reveal,
)
from classroom.notices import delivery, reminders
from classroom.queues import outbox
from classroom.studying import practice_cards
from classroom.studying.attempts import uses_an_attempt


@transaction.atomic
def close(person: Person, quiz_id: int, seen: int) -> Quiz:
    """Close it now. Its summary follows, once every answer sent in time is marked."""
    quiz, _own = _posted(person, quiz_id, None)
    if quiz.is_open_at(now := timezone.now()):
        _set(quiz, seen, "closes_at", now)
    return quiz


@transaction.atomic
def extend(
    person: Person, quiz_id: int, seen: int, until: datetime | None, student: int | None = None
) -> Quiz:
    """Set a deadline, which reopens a closed quiz. None takes the deadline or extension back."""
    quiz, own = _posted(person, quiz_id, student)
    if not _set(own or quiz, seen, "closes_at", until):
        return quiz
    if until and until <= timezone.now():
        raise Refusal(_("That time has passed."))
    if own is None:
        quiz.summarised_at = None
        quiz.save(update_fields=["summarised_at"])
    elif until and (quiz.closes_at is None or until <= quiz.closes_at):
        raise Refusal(_("The whole class has until then already."))
    reminders.expect(own or quiz)
    _tell(quiz, own, "no_extension" if own and not until else "deadline")
    delivery.reschedule(delivery.held().filter(quiz=quiz))
    return quiz


@transaction.atomic
def allow_attempts(
    person: Person, quiz_id: int, seen: int, attempts: int, student: int | None = None
) -> Quiz:
    """Set the class's attempts at each question, or how many more one student has."""
    quiz, own = _posted(person, quiz_id, student)
    is_more = attempts > (own.extra_attempts if own else quiz.attempts)
    if not _set(own or quiz, seen, "extra_attempts" if own else "attempts", _some(attempts, own)):
        return quiz
    if not is_more:
        _require_unused(quiz, own)
    elif not quizzes.terms_under(quiz, own).is_open_at(timezone.now()):
        raise Refusal(_("It is closed. Reopen it first."))
    elif own is None:
        asked = (item.version.content for item in quiz.counted_items)
        if all(options.attempts_at(each, attempts) < attempts for each in asked):
            raise Refusal(
                _(
                    "With another attempt, everyone could try every option. "
                    "You can still give one to a single student."
                )
            )
    _tell(quiz, own, "attempt" if is_more else "no_attempt")
    return quiz


@transaction.atomic
def excuse(
    person: Person, quiz_id: int, seen: int, student: int | None = None, *, excused: bool
) -> Quiz:
    quiz, own = _posted(person, quiz_id, student)
    if _set(own or quiz, seen, "is_excused", excused):
        _tell(quiz, own, "excused" if excused else "owed")
    return quiz


@transaction.atomic
def set_reveal(person: Person, quiz_id: int, seen: int, reveal: Reveal) -> Quiz:
    """Change when students may see the model answers."""
    quiz, _own = _posted(person, quiz_id, None)
    was_never = quiz.reveal == Reveal.NEVER
    if _set(quiz, seen, "reveal", reveal) and was_never and quiz.summarised_at:
        quizzes.release_to_practice(quiz)
    return quiz


@transaction.atomic
def void(person: Person, item_id: int, seen: int, *, voided: bool) -> QuizItem:
    """Take a faulty question out of everyone's marks, or put it back."""
    quiz_id = QuizItem.objects.filter(id=item_id).values_list("quiz", flat=True).first()
    quiz = quizzes.to_change(person, quiz_id or 0)
    item = quiz.items.filter(id=item_id).first()
    if item is None:
        raise NotYours
    if item.is_void != voided:
        quizzes.advance(quiz, seen)
        item.is_void = voided
        item.withdrawn_version = item.version if voided else None
        answered = list(item.exercises.exclude(submissions=None))
        with totals.announced([item], told={(quiz.id, each.person_id) for each in answered}):
            item.save(update_fields=["is_void", "withdrawn_version"])
        for exercise in answered:
            practice_cards.refresh(exercise)
            outbox.notify(exercise.person, OutboxEvent.Kind.VOIDED, item=item.id, voided=voided)
    return item


def _posted(person: Person, quiz_id: int, student: int | None) -> tuple[Quiz, Accommodation | None]:
    """The quiz, locked, and the student's own terms if one is named."""
    quiz = quizzes.to_change(person, quiz_id)
    if quiz.posted_at is None:
        raise Refusal(_("It has not been posted yet."))
    if student is None:
        return quiz, None
    membership = roster.member(person, student)
    if membership.course_id != quiz.course_id:
        raise NotYours
    return quiz, quiz.accommodations.get_or_create(person=membership.person)[0]


def _set(subject: Quiz | Accommodation, seen: int, field: str, value: object) -> bool:
    """Save a field, and say whether that changed it. A later refusal undoes it."""
    if getattr(subject, field) == value:
        return False
    quizzes.advance(subject, seen)
    setattr(subject, field, value)
    subject.save(update_fields=[field])
    return True


def _some(attempts: int, own: Accommodation | None) -> int:
    if not (0 if own else 1) <= attempts <= MAX_ATTEMPTS:
        raise Refusal(_("Allow 1 to {limit} attempts.").format(limit=MAX_ATTEMPTS))
    return attempts


def _require_unused(quiz: Quiz, own: Accommodation | None) -> None:
    """Refuse terms under which an answer that has been given would be one too many."""
    arranged = {each.person_id: each for each in quiz.accommodations.all()}
    exercises = Exercise.objects.filter(item__quiz=quiz, item__is_void=False)
    if own:
        exercises = exercises.filter(person=own.person_id)
    repeated = exercises.alias(given=Count("submissions")).filter(given__gt=1)
    for each in repeated.prefetch_related("version"):
        terms = quizzes.terms_under(quiz, arranged.get(each.person_id))
        if sum(map(uses_an_attempt, each.answers)) > terms.attempts_at(each.version.content):
            raise Refusal(_("That attempt has been used, so it cannot be taken back."))


def _tell(quiz: Quiz, accommodation: Accommodation | None, change: str) -> None:
    kind = OutboxEvent.Kind.REARRANGED
    if accommodation is not None:
        outbox.notify(accommodation.person, kind, quiz=quiz.id, change=change)
        return
    for group in quiz.groups.all():
        outbox.announce(group.address, kind, {"quiz": quiz.id, "change": change})
    if not quiz.is_direct:
        return
    # News that is still waiting will give the terms as they are by then.
    untold = set(delivery.untold(quiz))
    students = [each for each in roster.students(quiz.course) if each not in untold]
    delivery.queue(quiz.course, students, kind, quiz=quiz, change=change)
