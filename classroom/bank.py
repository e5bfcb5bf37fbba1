"""A course's questions: writing them and looking them up."""

import grading
from classroom.models import Course, Listing, Person, Question


def _add(course: Course, content: grading.Question, author: Person | None) -> Listing:
    question = Question.objects.create(key=content.id, author=author)
    _add_version(question, content)
    return Listing.objects.create(course=course, question=question)


def _add_version(question: Question, content: grading.Question) -> None:
    question.versions.create(data=content.model_dump(mode="json"))
