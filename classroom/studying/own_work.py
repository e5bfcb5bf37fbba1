"""All that a student has been set and has answered, in running and archived courses alike."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.db.models import F, Prefetch, QuerySet
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.errors import NotYours
from classroom.models import Exercise, Membership, Person, Quiz, Review, Role, Submission
from classroom.reports import gradebook
from classroom.studying import answering, attempts, visibility


@dataclass(frozen=True)
class Paper:
    """One student's work on one quiz."""

    quiz: Quiz
    cell: gradebook.Cell
    # In the student's order, and without the withdrawn ones.
    exercises: list[Exercise]
    # Those that they answered before they were withdrawn.
    withdrawn: list[Exercise]


def places(person: Person) -> QuerySet[Membership]:
    """The courses that the person is or was a student of, the running ones first."""
    studied = person.memberships.filter(role=Role.STUDENT).select_related("course")
    return studied.order_by(F("course__archived_at").desc(nulls_first=True), "-chosen_at")


def quizzes_of(person: Person, course_id: int | None = None) -> QuerySet[Quiz]:
    """Every quiz that they were set as a student, answered or not, the latest first."""
    theirs = quizzes.set_to(person).filter(course__in=places(person).values("course"))
    narrowed = theirs.filter(course=course_id) if course_id else theirs
    return narrowed.order_by("-opens_at", "-id")


def marks(person: Person, listed: Iterable[Quiz]) -> list[gradebook.Cell]:
    columns = gradebook.columns(listed)
    theirs = gradebook.exercises(columns).filter(person=person)
    unsure = theirs.filter(submissions__grade__data__provisional=True).values("id")
    doubted = answering.with_answers(person, id__in=unsure)
    in_doubt = {each.quiz_id for each in doubted if attempts.is_in_doubt(each)}
    cells = gradebook.cells(columns, [person.id])[person.id]
    return [replace(each, is_provisional=each.column.quiz.id in in_doubt) for each in cells]


def paper(person: Person, quiz_id: int) -> Paper:
    """The person's work on a quiz, in as many queries for thirty questions as for one."""
    if not quizzes.set_to(person).filter(id=quiz_id).exists():
        raise NotYours(_("That quiz is not in any of your courses."))
    quiz, entered = quizzes.enter(person, quiz_id)
    found = {each.id: each for each in answering.with_answers(person, item__quiz=quiz)}
    visibility.prepare(list(found.values()))
    exercises = [found.pop(each.id) for each in entered]
    withdrawn = [each for each in found.values() if each.answers]
    return Paper(quiz, marks(person, [quiz])[0], exercises, withdrawn)


def appeals(person: Person) -> QuerySet[Review]:
    """Their appeals, first those that still wait, and then the latest."""
    made = Review.objects.filter(
        reason=Review.Reason.APPEAL,
        submission__exercise__person=person,
        submission__exercise__course__in=places(person).values("course"),
    )
    answers = Submission.objects.select_related(
        "exercise__version", "exercise__course", "exercise__item"
    )
    return made.order_by(F("closed_at").desc(nulls_first=True), "-id").prefetch_related(
        Prefetch("submission", answers), "submission__instructor_marks", "submission__reviews"
    )


def picture(person: Person, quiz_id: int, version_id: int) -> bytes:
    """The picture of a question in one of their quizzes."""
    theirs = person.exercises.filter(item__quiz=quiz_id, version=version_id)
    exercise = answering.loaded(theirs).first()
    if not (exercise and exercise.version.picture and visibility.of(exercise).question):
        raise NotYours(_("That quiz is not in any of your courses."))
    return bytes(exercise.version.picture.data)
