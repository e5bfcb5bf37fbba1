"""Marking one question at a time, on a big screen."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Prefetch, prefetch_related_objects

from classroom.enrolment import courses
from classroom.errors import NotYours
from classroom.marks import priority, reviewing
from classroom.models import Course, Exercise, Grade, Person, QuestionVersion, Review, Submission

# How many answers are laid out at once.
PILE = 200


@dataclass(frozen=True)
class Pile:
    version: QuestionVersion
    waiting: int
    appeals: int


def piles(person: Person, course: Course) -> list[Pile]:
    """The questions that have answers waiting, in the order of the queue."""
    queue = priority.in_order(reviewing.waiting(person, course))
    totals = Counter(each.version for each in queue)
    appeals = Counter(each.version for each in queue if each.reason == Review.Reason.APPEAL)
    versions = QuestionVersion.objects.in_bulk(totals)
    return [Pile(versions[id], total, appeals[id]) for id, total in totals.items()]


def version_in(course: Course, version_id: int) -> QuestionVersion:
    """A version of one of the course's questions, or its clone if the course now has a copy."""
    listed = QuestionVersion.objects.filter(question__course_questions__course=course)
    made = QuestionVersion.objects.filter(id=version_id).values("created_at")
    clones = listed.filter(created_at__in=made).exclude(question__copied_from=None)
    if (found := listed.filter(id=version_id).first() or clones.first()) is None:
        raise NotYours
    return found


def successor(course: Course, version: QuestionVersion) -> int | None:
    """The id of the version that a regrade moved this one's answers to, if any did."""
    moved = Grade.objects.filter(version=version, submission__exercise__course=course)
    now = moved.exclude(submission__exercise__version=version)
    return now.values_list("submission__exercise__version", flat=True).first()


def waiting(person: Person, course: Course, version_id: int) -> list[int]:
    """The ids of the first answers to one version that wait for review."""
    courses.require_instructor(person, course.id)
    reviews = reviewing.waiting(person, course).filter(submission__exercise__version=version_id)
    return [each.id for each in priority.in_order(reviews)[:PILE]]


def every_answer(person: Person, course: Course, version_id: int, *, after: int = 0) -> list[int]:
    """The ids of the next answers to one version, whoever marked them, in the order given."""
    courses.require_instructor(person, course.id)
    answers = (
        Submission.objects.filter(exercise__course=course, exercise__version=version_id)
        .exclude(exercise__kind__in=Exercise.OFF_THE_RECORD)
        .exclude(status=Submission.Status.WAITING, marks=None)
    )
    return list(answers.filter(id__gt=after).order_by("id").values_list("id", flat=True)[:PILE])


def laid_out(course: Course, ids: Collection[int]) -> dict[int, Submission]:
    """Those of the answers that were given in the course, by id."""
    # Checked here, because SQLite would try every id against every answer in the course.
    found = reviewing.loaded().in_bulk(ids).values()
    appealed = [each.exercise for each in found if each.is_appealed]
    attempts = Prefetch("submissions", Submission.objects.order_by("id"), to_attr="answers")
    prefetch_related_objects(appealed, attempts)
    return {each.id: each for each in found if each.exercise.course_id == course.id}
