"""The one reminder of a deadline, for each student who has not finished.

Its time is worked out and not stored, so it follows the deadline, the zone and the quiet hours.
"""

from datetime import datetime, timedelta

from django.utils import timezone

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.models import Accommodation, Course, OutboxEvent, Quiz
from classroom.notices import audience, delivery, timing

_LONGEST_LEAD = timedelta(days=1)
# Since they heard of the deadline. A quiz too short to leave this has no reminder.
_LEAST_GAP = timedelta(hours=1)
_BEFORE_QUIET = timedelta(minutes=30)

# A quiz has the class's deadline, and an accommodation one student's.
Deadline = Quiz | Accommodation


def time_for(course: Course, set_at: datetime, deadline: datetime) -> datetime | None:
    """A day before the deadline, or with a third of the time left if that is later.

    One that falls in quiet hours moves to the evening before. If they only heard of the quiz that
    evening, it moves to the morning.
    """
    heard_at = timing.earliest(course, set_at, deadline)
    times = [deadline - min(_LONGEST_LEAD, (deadline - heard_at) / 3)]
    if night := timing.night_at(course, times[0]):
        times = [night.starts_at - _BEFORE_QUIET, night.ends_at]
    return next((each for each in times if heard_at + _LEAST_GAP <= each < deadline), None)


def expect(deadline: Deadline) -> None:
    """Note that students are being told of a new deadline. Whoever was reminded is not again."""
    deadline.unreminded_since = timezone.now()
    deadline.save(update_fields=["unreminded_since"])


def due() -> list[Deadline]:
    now = timezone.now()
    near = (now, now + 2 * _LONGEST_LEAD)
    closing = Quiz.objects.filter(summarised_at=None, closes_at__range=near)
    shared = closing.exclude(unreminded_since=None).select_related("course")
    own = Accommodation.objects.exclude(unreminded_since=None).select_related("quiz__course")
    # Each by an index, so that past terms cost nothing. An extension may have been taken back.
    extended, unextended = own.filter(closes_at__range=near), own.filter(quiz__in=closing)
    found: list[Deadline] = [*shared, *dict.fromkeys([*extended, *unextended])]
    return list(filter(_is_due, found))


def send(deadline: Deadline) -> None:
    """Remind those whose deadline it is. The caller is in a transaction."""
    # Read again under the lock, since an instructor may be moving it.
    quiz = quizzes.locked().get(id=_quiz_and_time(deadline)[0].id)
    deadline.refresh_from_db()
    if not _is_due(deadline):
        return
    deadline.unreminded_since = None
    deadline.save(update_fields=["unreminded_since"])
    owing = audience.unfinished(quiz, roster.students(quiz.course))
    if isinstance(deadline, Quiz):
        terms = audience.terms_of(quiz, owing)
        owing = [each for each in owing if terms[each].closes_at == quiz.closes_at]
    else:
        owing = [each for each in owing if each.person_id == deadline.person_id]
    delivery.queue(quiz.course, owing, OutboxEvent.Kind.DUE_SOON, quiz=quiz)


def _is_due(deadline: Deadline) -> bool:
    (quiz, closes_at), now = _quiz_and_time(deadline), timezone.now()
    if closes_at is None or deadline.unreminded_since is None:
        return False
    at = time_for(quiz.course, deadline.unreminded_since, closes_at)
    return at is not None and at <= now and not timing.night_at(quiz.course, now)


def _quiz_and_time(deadline: Deadline) -> tuple[Quiz, datetime | None]:
    if isinstance(deadline, Quiz):
        return deadline, deadline.closes_at
    return deadline.quiz, quizzes.terms_under(deadline.quiz, deadline).closes_at
