"""Carrying an import out, all of it or none, and recording it."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.errors import Stale
from classroom.library import versions
from classroom.library.importing.planning import plan
from classroom.library.importing.rows import Importable, Rows
from classroom.library.importing.steps import Change, Choice, Plan, Step
from classroom.models import (
    Course,
    CourseQuestion,
    Import,
    ImportedRow,
    Person,
    Question,
    QuestionVersion,
)

_BATCH = 500
_IMPORTED = QuestionVersion.How.IMPORTED


class Outdated(Stale):
    """The course changed after a preview was made."""

    def __init__(self, fresh: Plan) -> None:
        super().__init__(_("The course changed after that preview was made, so nothing is saved."))
        self.fresh = fresh


@dataclass(frozen=True)
class Saved:
    plan: Plan
    record: Import | None
    """None if nothing changed."""
    question_ids: list[int]
    """For each row, the question that it now stands for."""


def import_questions(
    course: Course,
    questions: Importable,
    *,
    author: Person | None = None,
    for_practice: bool = True,
) -> Plan:
    """Add the new questions and give the corrected a new version. The caller checks who is asking.

    Without `for_practice`, new questions stay hidden and the others stay as they were.
    """
    return save(course, questions, author=author, for_practice=for_practice).plan


@transaction.atomic
def save(
    course: Course,
    questions: Importable,
    *,
    author: Person | None = None,
    for_practice: bool = True,
    offers: Choice = Choice.BOTH,
) -> Saved:
    """Import with no preview. `offers` is the choice for every row that is in doubt."""
    lock(course)
    chosen = plan(course, questions, author=author).with_offers(offers)
    return _carry_out(course, chosen, author, for_practice)


@transaction.atomic
def confirm(course: Course, seen: Plan, *, author: Person, for_practice: bool) -> Saved:
    """Import as a preview showed it, or raise `Outdated` if that is no longer what would happen."""
    lock(course)
    fresh = plan(course, Rows(seen.name, tuple(step.row for step in seen.steps)), author=author)
    pairs = list(zip(seen.steps, fresh.steps, strict=True))
    chosen = fresh.choosing(
        old.choice if _stands_for(old) == _stands_for(new) else None for old, new in pairs
    )
    if any(old.effect != new.effect for old, new in pairs):
        raise Outdated(chosen)
    return _carry_out(course, chosen, author, for_practice)


def lock(course: Course) -> None:
    """Hold off other imports, and changes to the course's questions, until the transaction ends."""
    Course.objects.select_for_update(no_key=True).get(id=course.id)
    listed = Question.objects.filter(id__in=course.course_questions.values("question"))
    list(listed.select_for_update(no_key=True).order_by("id").values_list("id"))


def _stands_for(step: Step) -> int | None:
    return step.update.question_id if step.update else None


def _carry_out(course: Course, done: Plan, author: Person | None, for_practice: bool) -> Saved:
    added, changed = done.of(Change.NEW), done.of(Change.CHANGED)
    made = {
        Change.NEW: iter(_add(course, added, author)),
        Change.CHANGED: iter(_update(course, changed, author)),
    }
    record = Import(course=course, person=author, name=done.name)
    record.added, record.changed = len(added), len(changed)
    rows = [
        _row(record, step, next(made[step.change]) if step.change in made else None)
        for step in done.steps
    ]
    question_ids = [row.question_id for row in rows]
    opened = _open(course, question_ids, author) if for_practice else set()
    if not (added or changed or opened):
        return Saved(done, None, question_ids)
    record.save()
    for row in rows:
        row.opened_practice = row.question_id in opened
    ImportedRow.objects.bulk_create(rows, _BATCH)
    return Saved(done, record, question_ids)


def _row(record: Import, step: Step, made: QuestionVersion | None) -> ImportedRow:
    row = ImportedRow(source=record, tab=step.row.tab, written_id=step.row.id)
    row.is_new = step.change is Change.NEW
    if step.update and not row.is_new:
        row.question_id = step.update.question_id
        row.before_id = step.update.version_id if made else None
    if made:
        row.question_id, row.after_id = made.question_id, made.id
    return row


def _add(course: Course, steps: Sequence[Step], author: Person | None) -> list[QuestionVersion]:
    added = [Question(key=step.content.id, author=author) for step in steps]
    Question.objects.bulk_create(added, _BATCH)
    CourseQuestion.objects.bulk_create(
        [CourseQuestion(course_id=course.id, question_id=each.id) for each in added], _BATCH
    )
    contents = (step.content.model_dump(mode="json") for step in steps)
    first = [
        QuestionVersion(question_id=question.id, data=data, made_by=author, how=_IMPORTED)
        for question, data in zip(added, contents, strict=True)
    ]
    return QuestionVersion.objects.bulk_create(first, _BATCH)


def _update(course: Course, steps: Sequence[Step], author: Person | None) -> list[QuestionVersion]:
    contents = {step.update.version_id: step.content for step in steps if step.update}
    bases = QuestionVersion.objects.in_bulk(contents)
    changes = [versions.Change(bases[id], content) for id, content in contents.items()]
    return versions.add(author, course, changes, _IMPORTED) if changes else []


def _open(course: Course, question_ids: list[int], author: Person | None) -> set[int]:
    """Open them for practice, and return those that were hidden."""
    hidden = course.course_questions.filter(
        question__in=question_ids, question__retired_at=None, for_practice=False
    )
    if author is None:
        # The command always opens them, which must not undo a teacher's hiding one since.
        earlier = ImportedRow.objects.filter(source__course=course, source__undone_at=None)
        hidden = hidden.exclude(
            question__in=earlier.filter(opened_practice=True).values("question")
        )
    opened = set(hidden.values_list("question", flat=True))
    hidden.update(for_practice=True)
    return opened
