"""Telling students that a quiz is out of a new total."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from classroom.enrolment import roster
from classroom.models import OutboxEvent, Quiz, QuizItem
from classroom.queues import outbox
from classroom.reports import gradebook


@contextmanager
def announced(
    items: Collection[QuizItem], *, told: Collection[tuple[int, int]] = ()
) -> Iterator[None]:
    """Wrap a change to those items, and tell the class of each posted quiz whose total it moves.

    `told` has the ids of a quiz and a person who hears of the change in another way.
    """
    posted = Quiz.objects.filter(id__in={item.quiz_id for item in items}, is_excused=False)
    quizzes = list(posted.exclude(posted_at=None).order_by("id"))
    before = gradebook.columns(quizzes)
    yield
    for was, now in zip(before, gradebook.columns(quizzes), strict=True):
        if was.out_of != now.out_of:
            _tell(now.quiz, was.out_of, now.out_of, told)


def _tell(quiz: Quiz, before: float, now: float, told: Collection[tuple[int, int]]) -> None:
    excused = set(quiz.accommodations.filter(is_excused=True).values_list("person", flat=True))
    change = {"quiz": quiz.id, "change": "total", "before": before, "now": now}
    for student in roster.students(quiz.course):
        if student.person_id not in excused and (quiz.id, student.person_id) not in told:
            outbox.notify(student.person, OutboxEvent.Kind.REARRANGED, **change)
