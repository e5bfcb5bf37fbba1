"""A quiz as each person meets it: who may open it, on what terms, and in what order."""

import random
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import courses
from classroom.errors import NotYours, Refusal
from classroom.models import Arrangement, Exercise, Person, Quiz, QuizItem


@dataclass(frozen=True)
class Terms:
    """A quiz's settings, with whatever was arranged for one student."""

    closes_at: datetime | None
    attempts: int
    is_excused: bool

    def is_open_at(self, moment: datetime) -> bool:
        return self.closes_at is None or moment < self.closes_at


def terms(quiz: Quiz, person_id: int) -> Terms:
    return terms_under(quiz, quiz.arrangements.filter(person=person_id).first())


def terms_under(quiz: Quiz, arrangement: Arrangement | None) -> Terms:
    own = arrangement or Arrangement()
    return Terms(
        closes_at=quiz.closes_at and max(quiz.closes_at, own.closes_at or quiz.closes_at),
        attempts=quiz.attempts + own.extra_attempts,
        is_excused=quiz.is_excused or own.is_excused,
    )


def items_at_stake(person: Person | None = None) -> QuerySet[QuizItem]:
    """The items of open and future quizzes: one person's, or else anyone's."""
    now = timezone.now()
    items = QuizItem.objects.filter(is_void=False, quiz__course__archived_at=None)
    extended = Arrangement.objects.filter(closes_at__gt=now)
    if person is not None:
        items = items.filter(quiz__course__in=courses.memberships(person).values("course"))
        extended = extended.filter(person=person)
    return items.filter(
        Q(quiz__closes_at=None) | Q(quiz__closes_at__gt=now) | Q(quiz__in=extended.values("quiz"))
    )


def set_to(person: Person) -> QuerySet[Quiz]:
    """The quizzes that have been posted in the person's courses."""
    theirs = Quiz.objects.filter(course__in=courses.memberships(person).values("course"))
    return theirs.exclude(posted_at=None).select_related("course")


def enter(person: Person, quiz_id: int) -> tuple[Quiz, list[Exercise]]:
    """A quiz, and the person's go at each of its questions, in their order."""
    quiz = set_to(person).filter(id=quiz_id).first()
    if quiz is None:
        raise Refusal(_("That quiz is not in any of your courses. Send /due for your own."))
    exercises = [
        Exercise.objects.get_or_create(
            person=person,
            item=item,
            defaults={"kind": Exercise.Kind.QUIZ, "course": quiz.course, "version": item.version},
        )[0]
        for item in items_for(quiz, person.id)
    ]
    return quiz, exercises


def items_for(quiz: Quiz, person_id: int) -> list[QuizItem]:
    items = list(quiz.items.select_related("version").order_by("id"))
    if quiz.is_shuffled:
        random.Random(f"{quiz.code}:{person_id}").shuffle(items)
    # Dropped last, so that voiding one does not deal the others afresh.
    return [item for item in items if not item.is_void]


def taught(person: Person, quiz_id: int, *, archived: bool = False) -> Quiz:
    quiz = Quiz.objects.filter(id=quiz_id).first()
    if quiz is None:
        raise NotYours
    courses.require_instructor(person, quiz.course_id, archived=archived)
    return quiz


def of_course(person: Person, course_id: int) -> QuerySet[Quiz]:
    """For an instructor: the course's quizzes, the latest to open first."""
    course = courses.require_instructor(person, course_id, archived=True)
    return course.quizzes.order_by("-opens_at", "-id")
