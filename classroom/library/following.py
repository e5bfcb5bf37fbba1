"""Which quizzes take a question's new version by themselves, and which wait for their teacher."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

import grading
from classroom.assigning import totals
from classroom.enrolment import courses
from classroom.library import history, likeness, questions
from classroom.models import (
    Exercise,
    Membership,
    Person,
    Question,
    QuestionVersion,
    Quiz,
    QuizItem,
    Role,
    Submission,
)


@dataclass(frozen=True)
class Offer:
    """A quiz's question that could be moved to its latest version."""

    item: QuizItem
    latest: QuestionVersion
    answers: int

    @property
    def quiz(self) -> Quiz:
        return self.item.quiz

    @property
    def differences(self) -> list[history.Difference]:
        return history.between(self.item.version, self.latest)

    @property
    def is_regrade(self) -> bool:
        """Whether a mark or a final total could move. If not, it is only an update."""
        has_closed = self.quiz.posted_at and not self.quiz.is_open_at(timezone.now())
        return bool(self.answers or has_closed)


def behind(person: Person, question_id: int | None = None) -> QuerySet[QuizItem]:
    """The items in the person's courses that are on an older version of their question.

    Release 0.1.0 let an import put another question in its place, and those are left out.
    """
    items = QuizItem.objects.filter(quiz__course__in=courses.courses_taught(person))
    if question_id is not None:
        items = items.filter(version__question=question_id)
    newer = QuestionVersion.objects.filter(
        question=OuterRef("version__question"), id__gt=OuterRef("version")
    )
    old_release = items.filter(Exists(newer.filter(how="")))
    replaced = [
        each.item.id
        for each in offers(old_release)
        if likeness.are_different(each.item.version.content, each.latest.content)
    ]
    return items.filter(Exists(newer)).exclude(id__in=replaced)


def offers(items: QuerySet[QuizItem]) -> list[Offer]:
    """What moving each of those items would take, the latest quiz first."""
    used = Question.objects.filter(id__in=items.values("version__question"))
    newest = questions.latest_versions(used).select_related("made_by")
    latest = {version.question_id: version for version in newest}
    counted = items.annotate(answers=Count("exercises__submissions"))
    return [
        Offer(item, latest[item.version.question_id], item.answers)
        for item in counted.select_related("quiz__course", "version").order_by("-quiz", "id")
        if item.version.question_id in latest
    ]


def would_follow(
    person: Person | None, contents: Mapping[int, grading.Question], *, is_import: bool = False
) -> list[QuizItem]:
    """The items that would move if the person gave these questions, by id, these contents.

    A quiz follows only the person who set it, or its course's only instructor. Even then no mark
    and no final total may change: that takes a regrade. An import moves no closed quiz.
    """
    if person is None:
        return []
    colleagues = Membership.objects.filter(role=Role.INSTRUCTOR).exclude(person=person)
    items = QuizItem.objects.filter(
        Q(quiz__set_by=person) | ~Q(quiz__course__in=colleagues.values("course")),
        quiz__course__in=courses.courses_run(person),
        version__question__in=contents,
    )
    answered = Exists(Submission.objects.filter(exercise__item=OuterRef("id")))
    closed = Q(quiz__posted_at__isnull=False, quiz__closes_at__lte=timezone.now())
    items = items.exclude(closed) if is_import else items
    settled = set(items.filter(answered | closed).values_list("id", flat=True))
    return [
        item
        for item in items.select_related("version", "quiz__course").order_by("id")
        if item.id not in settled
        or questions.marks_alike(item.version.content, contents[item.version.question_id])
    ]


def follow(
    person: Person | None, versions: Collection[QuestionVersion], *, is_import: bool = False
) -> None:
    """Move to new versions the quizzes that follow the person, and any that would look the same."""
    newest = {version.question_id: version for version in versions}
    contents = {id: each.content for id, each in newest.items()}
    items = QuizItem.objects.filter(version__question__in=newest)
    _hold_first_answers(items)
    moving = set(would_follow(person, contents, is_import=is_import))
    with totals.announced(moving):
        for item in items.select_related("version").order_by("id"):
            version = newest[item.version.question_id]
            if item in moving or _as_asked(item.version) == _as_asked(version):
                move_item(item, version)


def move_item(item: QuizItem, version: QuestionVersion) -> None:
    # The item first: whoever is opening its quiz holds that row until their exercise exists.
    item.version = version
    item.save(update_fields=["version"])
    item.exercises.update(version=version)


def _hold_first_answers(items: QuerySet[QuizItem]) -> None:
    """Wait for a first answer that is arriving, and make any other wait for this transaction."""
    unanswered = items.exclude(Exists(Submission.objects.filter(exercise__item=OuterRef("id"))))
    for rows in unanswered, Exercise.objects.filter(item__in=unanswered):
        list(rows.select_for_update(of=["self"], no_key=True).order_by("id").values_list("id"))


def _as_asked(version: QuestionVersion) -> object:
    """All that a student could notice of a version, for comparing two."""
    return version.content.model_dump(exclude={"id", "tags"}), version.picture_id
