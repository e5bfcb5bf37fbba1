"""Marking one question at a time, on a big screen."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Count, Q

from classroom.enrolment import courses
from classroom.errors import NotYours
from classroom.marks import reviewing
from classroom.models import Course, Exercise, Person, QuestionVersion, Review, Submission

# How many answers are laid out at once.
PILE = 200


@dataclass(frozen=True)
class Pile:
    version: QuestionVersion
    waiting: int
    appeals: int


def piles(person: Person, course: Course) -> list[Pile]:
    """The questions that have answers waiting, those with appeals first."""
    counts = list(
        reviewing.waiting(person, course)
        .order_by()
        .values_list("submission__exercise__version")
        .annotate(Count("id"), appeals=Count("id", filter=Q(reason=Review.Reason.APPEAL)))
    )
    versions = QuestionVersion.objects.in_bulk([id for id, *_counts in counts])
    found = [Pile(versions[id], total, appeals) for id, total, appeals in counts]
    return sorted(found, key=lambda pile: (-pile.appeals, -pile.waiting, pile.version.id))


def version_in(course: Course, version_id: int) -> QuestionVersion:
    version = QuestionVersion.objects.filter(
        id=version_id, question__course_questions__course=course
    )
    if (found := version.first()) is None:
        raise NotYours
    return found


def to_mark(person: Person, course: Course, version_id: int, *, everything: bool) -> list[int]:
    """The answers that wait for review. With `everything`, then all that no instructor marked."""
    courses.require_instructor(person, course.id)
    reviews = reviewing.waiting(person, course).filter(submission__exercise__version=version_id)
    ids = list(reviews.values_list("submission", flat=True)[:PILE])
    if everything:
        answers = Submission.objects.filter(exercise__course=course, exercise__version=version_id)
        unmarked = answers.exclude(source__in=Submission.BY_A_PERSON).exclude(grade=None)
        others = unmarked.exclude(exercise__kind=Exercise.Kind.TRIAL).exclude(id__in=ids)
        ids += others.order_by("id").values_list("id", flat=True)[: PILE - len(ids)]
    return ids


def laid_out(course: Course, ids: Collection[int]) -> dict[int, Submission]:
    """By id."""
    # Checked here, because SQLite would try every id against every answer in the course.
    found = reviewing.loaded().in_bulk(ids).values()
    return {each.id: each for each in found if each.exercise.course_id == course.id}
