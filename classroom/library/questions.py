"""An instructor's questions, which all their courses share: whose they are to use, and new ones."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

import grading
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.library import pictures
from classroom.models import (
    Course,
    CourseQuestion,
    Exercise,
    Person,
    Picture,
    Question,
    QuestionVersion,
)

# A group's post must fit in one message, with its button.
MAX_QUESTION_LENGTH = 2000


def of(person: Person) -> QuerySet[Question]:
    """What any course of the person's uses, and what they wrote but have no later copy of."""
    listed = CourseQuestion.objects.filter(course__in=courses.courses_run(person))
    copied = person.questions.exclude(copied_from=None).values("copied_from")
    written = Q(author=person) & ~Q(id__in=copied)
    return Question.objects.filter(written | Q(id__in=listed.values("question")))


def own(person: Person, question_id: int) -> Question:
    """One of the person's questions, or else the copy of it that their courses went with."""
    theirs = of(person)
    first = Question.objects.filter(id=question_id).values(first=Coalesce("copied_from", "id"))
    question = theirs.filter(id=question_id).first() or theirs.filter(copied_from__in=first).last()
    if question is None:
        raise NotYours
    return question


def pictures_of(person: Person) -> QuerySet[Picture]:
    """The pictures that the person sent, and those in any version of their questions."""
    shown = QuestionVersion.objects.filter(question__in=of(person)).values("picture")
    return Picture.objects.filter(Q(owner=person) | Q(id__in=shown))


def bank(person: Person, course_id: int, *, retired: bool = False) -> QuerySet[QuestionVersion]:
    """The latest versions of what a course can draw on. A private set has only its own."""
    course = courses.require_owner(person, course_id)
    if course.is_private:
        found = Question.objects.filter(course_questions__course=course)
    else:
        found = of(person).exclude(course_questions__course__is_private=True)
    return latest_versions(found.filter(retired_at__isnull=not retired))


def latest_versions(questions: QuerySet[Question]) -> QuerySet[QuestionVersion]:
    versions = QuestionVersion.objects.filter(question__in=questions)
    newest = versions.values("question").annotate(newest=Max("id")).values("newest")
    return QuestionVersion.objects.filter(id__in=newest).order_by("question_id")


def tags_in(versions: QuerySet[QuestionVersion]) -> Counter[str]:
    """How many of them have each tag."""
    return Counter(tag for _id, tags in _tags(versions) for tag in tags)


def tagged(versions: QuerySet[QuestionVersion], tag: str) -> QuerySet[QuestionVersion]:
    """Those of the versions that have the tag, or all of them if it is empty."""
    if not tag:
        return versions
    return versions.filter(id__in=[id for id, tags in _tags(versions) if tag.casefold() in tags])


def home_of(person: Person, question: Question) -> Course:
    """The private set that holds a question, or else the course that the person is working in."""
    private = courses.private_sets(person).filter(course_questions__question=question).first()
    return private or courses.current_course_taught(person)


@transaction.atomic
def write(
    person: Person, course_id: int, content: grading.Question, picture_id: int | None = None
) -> Question:
    """Save a question. Students see nothing of it until it is posted or opened for practice."""
    course = courses.require_owner(person, course_id)
    check_length(content.question)
    question = Question.objects.create(key=content.id, author=person)
    picture = pictures.own(person, picture_id) if picture_id else None
    question.versions.create(
        data=content.model_dump(mode="json"),
        picture=picture,
        made_by=person,
        how=QuestionVersion.How.WRITTEN,
    )
    CourseQuestion.objects.create(course=course, question=question, for_practice=course.is_private)
    return question


def set_practice(
    person: Person, course_id: int, question_ids: Iterable[int], *, allowed: bool
) -> None:
    course = courses.require_owner(person, course_id)
    wanted = set(question_ids)
    if bank(person, course_id).filter(question__in=wanted).count() < len(wanted):
        raise NotYours
    for question_id in wanted:
        course.course_questions.update_or_create(
            question_id=question_id, defaults={"for_practice": allowed}
        )


def start_trial(person: Person, question_id: int) -> Exercise:
    """Begin a trial of one's own question, in which attempts are free and nothing is hidden."""
    question = own(person, question_id)
    return Exercise.objects.create(
        kind=Exercise.Kind.TRIAL,
        person=person,
        course=home_of(person, question),
        version=question.latest,
        asked_at=timezone.now(),
    )


def check_length(text: str) -> None:
    if len(text) > MAX_QUESTION_LENGTH:
        raise Refusal(
            _(
                "That is {length:,} characters, and a question can have {limit:,}. "
                "Shorten it and send it again."
            ).format(length=len(text), limit=MAX_QUESTION_LENGTH)
        )


def marks_alike(one: grading.Question, other: grading.Question) -> bool:
    """Whether two versions differ only in what cannot change a mark."""
    hints, feedback = {"points": {"__all__": {"hint"}}}, {"__all__": {"feedback"}}
    aside: dict[str, Any] = dict.fromkeys(["hint", "hints", "replies", "explanation", "tags"], True)
    aside |= {**hints, "wrong": feedback}
    aside["key"] = {"schemes": {"__all__": hints}, "mistakes": feedback}
    return one.model_dump(exclude=aside) == other.model_dump(exclude=aside)


def _tags(versions: QuerySet[QuestionVersion]) -> list[tuple[int, set[str]]]:
    rows = versions.values_list("id", "data__tags")
    return [(id, {tag.casefold() for tag in tags or ()}) for id, tags in rows]
