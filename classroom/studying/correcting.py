"""A student's corrections: which they still owe, and the practice in which they answer each."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.db.models import Exists, F, FloatField, Max, OuterRef, Q, QuerySet
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast
from django.utils import timezone

from classroom.enrolment import courses
from classroom.models import Correction, Exercise, Person, Quiz, Role, Submission
from classroom.studying import practice


@dataclass(frozen=True)
class Tally:
    """One student's corrections of one quiz."""

    given: int = 0
    done: int = 0
    # Those that earned full marks, beyond doubt and before the model answer was asked for.
    right: int = 0

    @property
    def left(self) -> int:
        return self.given - self.done

    def plus(self, *, is_done: bool, is_right: bool) -> "Tally":
        return Tally(self.given + 1, self.done + is_done, self.right + is_right)


def in_force(corrections: QuerySet[Correction]) -> QuerySet[Any]:
    """The corrections, with `is_done` and `is_right`.

    One lapses if its question is withdrawn, or if the answer in the quiz comes to have full marks.
    """
    in_quiz = Submission.objects.filter(
        exercise__item=OuterRef("item"), exercise__person=OuterRef("person"), set_aside=""
    )
    answers = Submission.objects.filter(exercise__correction=OuterRef("id"))
    rewritten = Submission.objects.filter(exercise__source__correction=OuterRef("id"))
    unaided = answers.filter(
        Q(exercise__revealed_at=None) | Q(exercise__revealed_at__gt=F("sent_at"))
    )
    return corrections.filter(~Exists(_surely_right(in_quiz)), item__is_void=False).annotate(
        is_done=Exists(answers.exclude(status=Submission.Status.FAILED)) | Exists(rewritten),
        is_right=Exists(_surely_right(unaided)),
    )


def owed(person: Person) -> list[tuple[Quiz, int]]:
    """Each quiz of which they have corrections to do now, the latest first, and how many."""
    return list(Counter(each.item.quiz for each in _to_do(person)).items())


def tally(person: Person, quiz_id: int) -> Tally:
    """What they have done of a quiz's corrections, and can do now."""
    done = in_force(person.corrections.filter(item__quiz=quiz_id)).filter(is_done=True)
    right = list(done.values_list("is_right", flat=True))
    return Tally(len(right) + len(_to_do(person, quiz_id)), len(right), sum(right))


def next_exercise(person: Person, quiz_id: int, but: int | None) -> tuple[Exercise | None, int]:
    """Begin a correction other than `but`, the skipped ones last. Also says how many are left."""
    to_do = _to_do(person, quiz_id)
    correction = next((each for each in to_do if each.id != but), None)
    if correction is None:
        return None, len(to_do)
    # The latest version, as in any practice: an explanation may have been added since the quiz.
    version = correction.item.version.question.latest
    exercise = correction.exercises.filter(version=version, submissions=None).first()
    return exercise or correction.exercises.create(
        kind=Exercise.Kind.PRACTICE,
        person=person,
        course=correction.item.quiz.course,
        version=version,
        asked_at=timezone.now(),
    ), len(to_do)


def _to_do(person: Person, quiz_id: int | None = None) -> list[Correction]:
    """Those not yet answered, less any that a quiz has held back again since they were set."""
    studied = courses.memberships(person).filter(role=Role.STUDENT).values("course")
    theirs = person.corrections.filter(item__quiz__course__in=studied)
    if quiz_id is not None:
        theirs = theirs.filter(item__quiz=quiz_id)
    found: list[Correction] = list(
        in_force(theirs)
        .filter(is_done=False)
        .select_related("item__quiz__course", "item__version__question")
        .alias(asked_at=Max("exercises__asked_at"))
        .order_by("-item__quiz", F("asked_at").asc(nulls_first=True), "item")
    )
    offered = {}
    for course in {each.item.quiz.course for each in found}:
        asked = {each.item.version.question_id for each in found}
        offered[course.id] = asked - practice.kept_back(course, asked).keys()
    return [e for e in found if e.item.version.question_id in offered[e.item.quiz.course_id]]


def _surely_right(answers: QuerySet[Submission]) -> QuerySet[Submission]:
    worth = Cast(KeyTextTransform("marks", "exercise__version__data"), FloatField())
    is_sure = ~Q(source=Submission.Source.GRADER) | Q(grade__data__provisional=False)
    return answers.filter(is_sure, marks=worth)
