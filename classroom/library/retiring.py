"""Retiring questions, which are then neither set nor practised, and restoring them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import arranging, quizzes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.library import ownership, questions, versions
from classroom.models import Course, Person, Question, Quiz, QuizItem
from classroom.models.quizzes import is_running


@dataclass(frozen=True)
class Use:
    quiz: Quiz
    items: Sequence[QuizItem]
    has_no_other: bool


class InUse(Refusal):
    """Quizzes that have not closed ask the question, and their teacher must say what they do."""

    def __init__(self, uses: list[Use]) -> None:
        super().__init__(_("That is in a quiz that has not closed, so nothing is retired yet."))
        self.uses = uses


@transaction.atomic
def set_retired(
    person: Person,
    seen: Mapping[int, int],
    *,
    retired: bool,
    withdraw_from: Collection[int] | None = None,
    course: Course | None = None,
) -> list[Question]:
    """Retire or restore questions, given by id with the version shown. Their marks stay.

    `withdraw_from` answers `InUse`: the ids of the quizzes to withdraw them from, which may be
    none. Every other quiz goes on asking them.
    """
    shown = {questions.own(person, id): version_id for id, version_id in seen.items()}
    versions.lock(person, [each.id for each in shown])
    chosen = Question.objects.filter(id__in=[each.id for each in shown])
    due = list(chosen.filter(retired_at__isnull=retired))
    for question in due:
        versions.require_latest(question, shown[question])
    copies = ownership.claim(person, course or versions.working_in(person), [q.id for q in due])
    changing = Question.objects.filter(id__in=[copies.get(each.id, each).id for each in due])
    if retired:
        _settle_quizzes(person, changing, withdraw_from)
    changing.update(retired_at=timezone.now() if retired else None)
    return list(Question.objects.filter(id__in=[copies.get(each.id, each).id for each in shown]))


def _settle_quizzes(
    person: Person, retiring: QuerySet[Question], withdraw_from: Collection[int] | None
) -> None:
    asked = QuizItem.objects.filter(
        is_running(None, "quiz__"),
        is_void=False,
        version__question__in=retiring,
        quiz__course__in=courses.courses_taught(person),
    )
    if withdraw_from is not None:
        for item in asked.filter(quiz__in=withdraw_from).order_by("quiz", "id"):
            revision = quizzes.to_change(person, item.quiz_id).revision
            arranging.void(person, item.id, revision, voided=True)
    elif uses := _uses(asked):
        raise InUse(uses)


def _uses(asked: QuerySet[QuizItem]) -> list[Use]:
    counted = asked.annotate(size=Count("quiz__items", filter=Q(quiz__items__is_void=False)))
    ordered = counted.select_related("quiz__course", "version")
    by_quiz = groupby(ordered.order_by("quiz__opens_at", "quiz", "id"), lambda item: item.quiz)
    groups = [(quiz, list(items)) for quiz, items in by_quiz]
    return [Use(quiz, items, len(items) == items[0].size) for quiz, items in groups]
