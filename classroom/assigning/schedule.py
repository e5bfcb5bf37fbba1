"""What happens by the clock. It is all read from the database, so a restart misses nothing."""

import logging
from collections.abc import Callable, Iterable
from datetime import datetime, time, timedelta
from typing import TypeVar

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Model
from django.utils import timezone

from classroom import clock
from classroom.assigning import corrections, opening, quizzes
from classroom.enrolment import courses, roster
from classroom.marks import reviewing
from classroom.models import (
    LiveCount,
    OutboxEvent,
    Person,
    Quiz,
    Reveal,
    Review,
    Role,
    Submission,
)
from classroom.notices import delivery, reminders
from classroom.queues import inbox, outbox, screenings
from classroom.reports import results
from classroom.studying import practice, progress, unmarked

DIGEST_TIME = time(16)
# After an outage, a reminder is dropped rather than sent in the night.
_REMINDER_LIFE = timedelta(hours=2)
# The close of a quiz as short as this is part of a lesson, whatever the hour.
_A_LESSON = timedelta(hours=3)

Kind = OutboxEvent.Kind
Row = TypeVar("Row", bound=Model)
log = logging.getLogger(__name__)


def run_due() -> None:
    """Open and close the quizzes that are due, and send live counts, reminders and notices.

    Only for the holder of the bot's lock.
    """
    now = timezone.now()
    to_open = Quiz.objects.filter(posted_at=None, is_draft=False, opens_at__lte=now)
    _each(to_open.order_by("id"), opening.open_if_due)
    _each(unmarked.left_in_doubt(now), lambda said: unmarked.settle(said, now))
    over = Quiz.objects.filter(summarised_at=None, closes_at__lte=now).exclude(posted_at=None)
    _each(over.order_by("id"), _wrap_up)
    _each(LiveCount.objects.filter(is_stale=True, event__status="sent"), _recount)
    _each(Person.objects.filter(remind_at__lte=now), _remind)
    _each(reminders.due(), reminders.send)
    _each(delivery.next_few(), delivery.release)


def send_digests() -> None:
    courses_waiting = Review.objects.filter(closed_at=None).values("submission__exercise__course")
    instructors = Person.objects.filter(
        memberships__role=Role.INSTRUCTOR, memberships__course__in=courses_waiting
    )
    _each(instructors.distinct(), _digest)


def follow_up_corrections() -> None:
    _each(corrections.to_come(), corrections.follow_up)


def _each(rows: Iterable[Row], act: Callable[[Row], None]) -> None:
    for row in list(rows):
        try:
            with transaction.atomic():
                act(row)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One bad row must not stop the clock for everyone.
            log.exception("Could not act on %r", row)


def _wrap_up(quiz: Quiz) -> None:
    in_time = inbox.due().filter(sent_at__lt=quiz.closes_at)
    ungraded = Submission.objects.filter(
        status=Submission.Status.WAITING, exercise__item__quiz=quiz
    )
    held = screenings.under_way().filter(is_held=True, exercise__item__quiz=quiz)
    # Asked in the order that work flows, so that nothing slips between.
    if in_time.exists() or ungraded.exists() or held.exists():
        return
    # An instructor may have moved the deadline since it was read.
    if not quizzes.locked().filter(id=quiz.id, closes_at=quiz.closes_at):
        return
    quiz.summarised_at = timezone.now()
    quiz.save(update_fields=["summarised_at"])
    quiz.live_counts.update(is_stale=True)
    table = results.tabulate(quiz)
    quizzes.release_to_practice(quiz)
    for person in roster.instructors(quiz.course):
        outbox.notify(person, Kind.SUMMARY, quiz=quiz.id)
    if quiz.reveal == Reveal.AT_CLOSE:
        # Someone with full marks has nothing more to learn from it.
        short = [
            row.student
            for row in table.answered
            if row.marks < table.out_of and not row.terms.is_open_at(quiz.summarised_at)
        ]
        is_lesson = quiz.summarised_at - quiz.opens_at < _A_LESSON
        delivery.queue(quiz.course, short, Kind.CLOSED, quiz=quiz, at_once=is_lesson)


def _recount(count: LiveCount) -> None:
    if count.identity.person in roster.instructors(count.quiz.course):
        results.watch(count.identity, count.quiz_id, replaces=count.event.carried_by.split()[-1])
    else:
        count.delete()


def _remind(person: Person) -> None:
    assert person.remind_at is not None
    is_stale = timezone.now() - person.remind_at > _REMINDER_LIFE
    places = list(courses.memberships(person))
    if not places:
        practice.set_reminder(person, None)
        return
    practice.set_reminder(person, person.remind_at.astimezone(places[0].course.zone).time())
    backlogs = [practice.backlog(person, place.course_id) for place in places]
    if not is_stale and (progress.due(person) or any(each.due or each.new for each in backlogs)):
        outbox.notify(person, Kind.REMINDER)


def _digest(person: Person) -> None:
    """Send an instructor the day's digest, if anything has joined the queue since the last."""
    course = courses.courses_taught(person).first()
    if course is None:
        return
    now = timezone.now()
    today = clock.days_after(now, 0, course.zone, DIGEST_TIME)
    last: datetime | None = person.digest_at
    if now < today or (last and last >= today):
        return
    overdue = reviewing.waiting(person).filter(created_at__lt=today)
    if (overdue.filter(created_at__gte=last) if last else overdue).exists():
        person.digest_at = today
        person.save(update_fields=["digest_at"])
        outbox.notify(person, Kind.DIGEST)
