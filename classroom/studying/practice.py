"""Choosing what to practise. Practice never enters the results."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import clock
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import questions
from classroom.models import (
    Course,
    Exercise,
    Membership,
    Person,
    PracticeCard,
    Question,
    QuestionVersion,
)
from classroom.studying import visibility
from classroom.studying.visibility import Hidden

# A question that was asked and left unanswered waits this long before it is first in line again.
_REST = timedelta(minutes=10)
_FEW = 50


@dataclass(frozen=True)
class Backlog:
    due: int
    new: int
    next_due_at: datetime | None


def open_questions(course: Course) -> QuerySet[Question]:
    """The questions that the course offers for practice, and that no quiz holds back."""
    listed = _listed(course)
    return listed.exclude(id__in=visibility.kept_from_practice(course, listed))


def kept_back(course: Course, question_ids: set[int]) -> dict[int, Hidden]:
    """By id, those of the questions that are not among the open ones, and why."""
    listed = set(_listed(course).filter(id__in=question_ids).values_list("id", flat=True))
    kept = visibility.kept_from_practice(course, question_ids)
    # A quiz that never shows its answers does not list its questions, so that is the cause.
    unlisted = [each for each in question_ids - listed if kept.get(each) is not Hidden.NEVER]
    return kept | dict.fromkeys(unlisted, Hidden.NOT_FOR_PRACTICE)


def has_questions(course: Course) -> bool:
    """Whether any question is open. Every mark asks, so it tries a few before a whole bank."""
    some = set(_listed(course).values_list("id", flat=True)[:_FEW])
    if some - visibility.kept_from_practice(course, some).keys():
        return True
    return len(some) == _FEW and open_questions(course).exists()


def tags(person: Person, course_id: int) -> Counter[str]:
    return questions.tags_in(_versions(courses.require_member(person, course_id).course, ""))


def backlog(person: Person, course_id: int, tag: str = "") -> Backlog:
    versions = _versions(courses.require_member(person, course_id).course, tag)
    practice_cards = person.practice_cards.filter(question__in=versions.values("question"))
    dues = list(practice_cards.values_list("due_at", flat=True))
    later = [due for due in dues if due > timezone.now()]
    # An open answer or a photo has no mark to remember, but the question is no longer new.
    tried = person.exercises.filter(submissions__status="graded", submissions__marks=None)
    new = versions.exclude(question__in=practice_cards.values("question")).exclude(
        question__in=tried.values("version__question")
    )
    return Backlog(len(dues) - len(later), new.count(), min(later, default=None))


def next_exercise(place: Membership, tag: str = "") -> Exercise:
    """Begin the next question: one that is due, or else new, or else asked longest ago.

    Of those that are due, the ones missed last time come first, in a quiz or in practice.
    """
    person, course = place.person, place.course
    candidates = dict(_versions(course, tag).values_list("question_id", "id"))
    if not candidates:
        raise Refusal(_why_none(course, tag))
    now = timezone.now()
    cards = list(person.practice_cards.values_list("question_id", "due_at", "share"))
    dues = {question_id: due for question_id, due, _share in cards}
    missed = {question_id for question_id, _due, share in cards if share < 1}
    practised = person.exercises.filter(kind=Exercise.Kind.PRACTICE)
    asked = dict(practised.values_list("version__question").annotate(Max("asked_at")))

    def order(question_id: int) -> tuple[int, datetime, int]:
        due, last = dues.get(question_id), asked.get(question_id)
        if last and (now - last < _REST or (due and due > now)):
            return 3, last, question_id
        if due is None:
            return 1, last or now - timedelta(days=36500), question_id
        if due > now:
            return 2, due, question_id
        return (-1 if question_id in missed else 0), due, question_id

    return Exercise.objects.create(
        kind=Exercise.Kind.PRACTICE,
        person=person,
        course=course,
        asked_at=now,
        topic=tag,
        version_id=candidates[min(candidates, key=order)],
    )


def is_first_time(place: Membership) -> bool:
    """Whether a student has yet to be told what their card shows. It notes that they now are."""
    if place.teaches or place.is_told_of_card:
        return False
    place.is_told_of_card = True
    place.save(update_fields=["is_told_of_card"])
    return True


def due_at(exercise: Exercise) -> datetime | None:
    """When practice will bring its question back, or None if it is not there to be practised."""
    course, question_id = exercise.course, exercise.version.question_id
    if course.archived_at or not exercise.is_listed_for_practice:
        return None
    if exercise.item_id and question_id in visibility.kept_from_practice(course, {question_id}):
        return None
    card = PracticeCard.objects.filter(person=exercise.person_id, question=question_id).first()
    return card.due_at if card else None


def set_reminder(person: Person, at: time | None) -> None:
    """Set the daily reminder, by the clock of the person's current course. None turns it off."""
    person.remind_at = None
    if at is not None:
        now, zone = timezone.now(), courses.current_course(person).zone
        today = clock.days_after(now, 0, zone, at)
        person.remind_at = today if today > now else clock.days_after(now, 1, zone, at)
    person.save(update_fields=["remind_at"])


def _listed(course: Course) -> QuerySet[Question]:
    return Question.objects.filter(
        course_questions__course=course, course_questions__for_practice=True, retired_at=None
    )


def _versions(course: Course, tag: str) -> QuerySet[QuestionVersion]:
    return questions.tagged(questions.latest_versions(open_questions(course)), tag)


def _why_none(course: Course, tag: str) -> str:
    if tag:
        text = _("{course} has no questions on “{tag}” open for practice. Try /topics.")
    elif course.is_private:
        text = _("{course} has no questions yet. Add some from /mysets.")
    else:
        text = _("{course} has no questions open for practice yet. Send /due for any set work.")
    return text.format(course=course.name, tag=tag[:60])
