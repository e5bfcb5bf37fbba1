"""Bringing a bank's questions into a course: first a plan to show, then all of it or none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

import grading
from classroom.library import following
from classroom.library.questions import MAX_QUESTION_LENGTH
from classroom.models import Course, CourseQuestion, Person, Question, QuestionVersion
from grading.authoring import warnings_for
from grading.files import Bank, Notice
from grading.files.source import excerpt
from grading.key.editing import revised

_BATCH = 500
_ID_REUSED = "it replaces a different question with the same id. To keep both, change an id"
_RETIRED = "it is retired in this course, and stays so until it is restored"
_TOO_LONG = f"a question in a course can have at most {MAX_QUESTION_LENGTH:,} characters"


class Change(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Step:
    content: grading.Question
    current: QuestionVersion | None
    """The course's latest version of the question with the same id."""

    @property
    def change(self) -> Change:
        if self.current is None:
            return Change.NEW
        return Change.UNCHANGED if self.current.content == self.content else Change.CHANGED

    @property
    def fields(self) -> list[str]:
        """Those that change."""
        before = dict(self.current.content if self.current else self.content)
        changed = [name for name, value in self.content if value != before[name]]
        # The key follows from the other fields, unless it is now read differently.
        return [name for name in changed if name != "key"] or changed

    @property
    def replaces_another(self) -> bool:
        """Both the question and its key change, as when two banks number from 1."""
        changed = set(self.fields)
        return "question" in changed and bool(changed & {"answers", "scheme", "points"})


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]

    def of(self, change: Change) -> list[Step]:
        return [step for step in self.steps if step.change is change]


def within_limits(bank: Bank) -> Bank:
    """The bank, with whatever a course cannot hold moved to its skips."""
    long = {q.id: q for q in bank.questions if len(q.question) > MAX_QUESTION_LENGTH}
    return replace(
        bank,
        questions=tuple(q for q in bank.questions if q.id not in long),
        skips=(*bank.skips, *(_about(bank, q, _TOO_LONG) for q in long.values())),
    )


def warnings(bank: Bank, planned: Plan) -> Iterator[Notice]:
    """What to know before confirming."""
    yield from bank.warnings
    for step in planned.steps:
        reasons = warnings_for(step.content) + [_ID_REUSED] * step.replaces_another
        if step.current and step.current.question.retired_at:
            reasons.append(_RETIRED)
        yield from (_about(bank, step.content, reason) for reason in reasons)


def plan(course: Course | None, questions: Iterable[grading.Question]) -> Plan:
    """What importing would do, to a course or to one not yet created. It saves nothing."""
    known = _latest_by_key(course) if course else {}
    return Plan(tuple(_step(content, known.get(content.id)) for content in questions))


@transaction.atomic
def import_questions(
    course: Course,
    questions: Iterable[grading.Question],
    *,
    author: Person | None = None,
    for_practice: bool = True,
) -> Plan:
    """Adds the new, and gives the changed a new version. The caller checks who is asking.

    It plans afresh under a lock, so a stale preview or a second tap adds nothing twice.
    Without `for_practice`, new questions stay hidden and the others stay as they were.
    """
    Course.objects.select_for_update().get(id=course.id)
    done = plan(course, questions)
    _add(course, done.of(Change.NEW), author, for_practice)
    revisions = [_revised(s.current, s.content) for s in done.of(Change.CHANGED) if s.current]
    QuestionVersion.objects.bulk_create(revisions, _BATCH)
    following.follow(author, revisions)
    if for_practice:
        known = [step.current.question_id for step in done.steps if step.current]
        for start in range(0, len(known), _BATCH):
            course_questions = course.course_questions.filter(
                question__in=known[start : start + _BATCH]
            )
            course_questions.filter(question__retired_at=None).update(for_practice=True)
    return done


def _step(content: grading.Question, current: QuestionVersion | None) -> Step:
    """A file that does not say how much detail is wanted leaves that as it is."""
    if current and current.content.detail and content.detail is None:
        content = revised(content, detail=current.content.detail)
    return Step(content, current)


def _about(bank: Bank, question: grading.Question, reason: str) -> Notice:
    return Notice(bank.places[question.id], reason, excerpt(question.question))


def _latest_by_key(course: Course) -> dict[str, QuestionVersion]:
    versions = QuestionVersion.objects.filter(question__course_questions__course=course)
    newest = versions.values("question").annotate(newest=Max("id")).values("newest")
    latest = QuestionVersion.objects.filter(id__in=newest).select_related("question")
    return {version.question.key: version for version in latest.order_by("question_id")}


def _add(course: Course, steps: list[Step], author: Person | None, for_practice: bool) -> None:
    added = [Question(key=step.content.id, author=author) for step in steps]
    Question.objects.bulk_create(added, _BATCH)
    versions = [
        QuestionVersion(question_id=question.id, data=step.content.model_dump(mode="json"))
        for question, step in zip(added, steps, strict=True)
    ]
    QuestionVersion.objects.bulk_create(versions, _BATCH)
    course_questions = [
        CourseQuestion(course_id=course.id, question_id=question.id, for_practice=for_practice)
        for question in added
    ]
    CourseQuestion.objects.bulk_create(course_questions, _BATCH)


def _revised(current: QuestionVersion, content: grading.Question) -> QuestionVersion:
    """A copy, so that it keeps whatever a version has that a bank cannot say."""
    fields = {f.attname: getattr(current, f.attname) for f in current._meta.concrete_fields}
    changed = {"id": None, "data": content.model_dump(mode="json"), "created_at": timezone.now()}
    return QuestionVersion(**fields | changed)
