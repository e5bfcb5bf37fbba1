"""A quiz as each person meets it: who may open it, on what terms, and in what order."""

import random
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal
from classroom.library import options
from classroom.models import (
    Accommodation,
    Course,
    Exercise,
    Membership,
    Person,
    Quiz,
    QuizItem,
    Reveal,
    Role,
)
from grading import Question


@dataclass(frozen=True)
class Terms:
    """A quiz's settings, with whatever was arranged for one student."""

    closes_at: datetime | None
    shared_attempts: int
    extra_attempts: int
    is_excused: bool
    # What is the student's own, and the revision that a change to it must name.
    extension: datetime | None
    has_own_excuse: bool
    own_revision: int

    @property
    def is_arranged(self) -> bool:
        return bool(self.extension or self.extra_attempts or self.has_own_excuse)

    @property
    def attempts(self) -> int:
        return self.shared_attempts + self.extra_attempts

    def attempts_at(self, question: Question) -> int:
        """The attempts allowed at a question.

        A student's extra ones count even at true or false.
        """
        return options.attempts_at(question, self.shared_attempts) + self.extra_attempts

    def is_open_at(self, moment: datetime) -> bool:
        return self.closes_at is None or moment < self.closes_at


def terms(quiz: Quiz, person_id: int) -> Terms:
    return terms_under(quiz, quiz.accommodations.filter(person=person_id).first())


def terms_of(exercise: Exercise) -> Terms:
    assert exercise.item is not None
    return terms_under(exercise.item.quiz, exercise.accommodation)


def terms_under(quiz: Quiz, accommodation: Accommodation | None) -> Terms:
    own = accommodation or Accommodation()
    return Terms(
        closes_at=quiz.closes_at and max(quiz.closes_at, own.closes_at or quiz.closes_at),
        shared_attempts=quiz.attempts,
        extra_attempts=own.extra_attempts,
        is_excused=quiz.is_excused or own.is_excused,
        extension=own.closes_at,
        has_own_excuse=own.is_excused,
        own_revision=own.revision,
    )


def arranged(quiz: Quiz) -> list[tuple[Membership, Terms]]:
    """The students whose terms differ from the class's. It checks nobody's permission."""
    own = {each.person_id: each for each in quiz.accommodations.all()}
    found = [(s, terms_under(quiz, own.get(s.person_id))) for s in roster.students(quiz.course)]
    return [(student, theirs) for student, theirs in found if theirs.is_arranged]


def set_to(person: Person) -> QuerySet[Quiz]:
    """The quizzes that have been posted in the person's courses, the archived ones too."""
    places = person.memberships.exclude(role=Role.REMOVED)
    theirs = Quiz.objects.filter(course__in=places.values("course"))
    return theirs.exclude(posted_at=None).select_related("course")


def enter(person: Person, quiz_id: int) -> tuple[Quiz, list[Exercise]]:
    """A quiz, and the person's exercise for each of its questions, in their order."""
    quiz = set_to(person).filter(id=quiz_id).first()
    if quiz is None:
        raise Refusal(_("That quiz is not in any of your courses. Send /due for your own."))
    items = items_for(quiz, person.id)
    theirs = person.exercises.filter(item__quiz=quiz).annotate(**Exercise.annotations())
    found = {each.item_id: each for each in theirs}
    if missing := [item.id for item in items if item.id not in found]:
        _begin(person, quiz, missing)
        found = {each.item_id: each for each in theirs.all()}
    exercises = [found[item.id] for item in items]
    for exercise, item in zip(exercises, items, strict=True):
        exercise.item, exercise.course = item, quiz.course
    return quiz, exercises


@transaction.atomic(savepoint=False)
def _begin(person: Person, quiz: Quiz, item_ids: list[int]) -> None:
    # Read under a lock, or a new exercise could miss its item's move to a new version.
    items = quiz.items.filter(id__in=item_ids).select_for_update(no_key=True).order_by("id")
    alike = {"kind": Exercise.Kind.QUIZ, "person": person, "course": quiz.course}
    new = [Exercise(item=item, version_id=item.version_id, **alike) for item in items]
    Exercise.objects.bulk_create(new, ignore_conflicts=True)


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


def to_change(person: Person, quiz_id: int) -> Quiz:
    """A quiz that the person teaches, locked until the transaction ends."""
    quiz = locked().filter(id=quiz_id).first()
    if quiz is None:
        raise NotYours
    quiz.course = courses.require_instructor(person, quiz.course_id)
    return quiz


def locked() -> QuerySet[Quiz]:
    return Quiz.objects.select_for_update(no_key=True)


def advance(subject: Quiz | Accommodation, seen: int) -> None:
    """Go to the next revision, unless the change was made from an older one."""
    subject.advance(
        seen,
        _("That changed after you last saw it, so nothing was saved. Here is how it is now."),
    )


def release_to_practice(quiz: Quiz) -> None:
    """Open a closed quiz's questions for practice, unless their answers are never shown."""
    if quiz.reveal != Reveal.NEVER:
        asked = [item.version.question_id for item in quiz.counted_items]
        quiz.course.course_questions.filter(question__in=asked).update(for_practice=True)


def with_dates_ahead(course: Course) -> QuerySet[Quiz]:
    """The quizzes whose opening or deadline is still to come, the first to open first."""
    ahead = Q(posted_at=None) | Q(closes_at__gt=timezone.now())
    return course.quizzes.filter(ahead, is_draft=False).order_by("opens_at", "id")


def of_course(person: Person, course_id: int) -> QuerySet[Quiz]:
    """For an instructor: the course's quizzes, drafts and then the latest to open first."""
    course = courses.require_instructor(person, course_id, archived=True)
    return course.quizzes.order_by("-is_draft", "-opens_at", "id")
