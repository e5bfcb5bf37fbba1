"""A course's questions: writing them and looking them up."""

from django.db import transaction
from django.db.models import QuerySet

import grading
from classroom import courses
from classroom.errors import Refusal
from classroom.models import Course, Listing, Person, Question


@transaction.atomic
def write(person: Person, course_id: int, content: grading.Question) -> Listing:
    """Save an instructor's question. Students see nothing of it until it is posted or opened."""
    return _add(courses.require_instructor(person, course_id), content, author=person)


def listings(person: Person, course_id: int) -> QuerySet[Listing]:
    """For an instructor: the course's questions, newest first."""
    course = courses.require_instructor(person, course_id)
    return course.listings.select_related("question").order_by("-id")


def listing(person: Person, listing_id: int) -> Listing:
    found = Listing.objects.filter(id=listing_id, course__in=courses.courses_taught(person)).first()
    if found is None:
        raise Refusal("Only the course's instructors can do that.")
    return found


def set_practice(person: Person, listing_id: int, *, allowed: bool) -> Listing:
    entry = listing(person, listing_id)
    entry.for_practice = allowed
    entry.save(update_fields=["for_practice"])
    return entry


def _add(course: Course, content: grading.Question, author: Person | None) -> Listing:
    question = Question.objects.create(key=content.id, author=author)
    _add_version(question, content)
    return Listing.objects.create(course=course, question=question)


def _add_version(question: Question, content: grading.Question) -> None:
    question.versions.create(data=content.model_dump(mode="json"))
