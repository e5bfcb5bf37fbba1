"""Finding a course's imports, and taking one back without losing what was done since."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

import grading
from classroom.enrolment import courses
from classroom.errors import NotYours
from classroom.library import ownership, questions, versions
from classroom.library.importing import merging, notices, planning, saving
from classroom.library.versions import Change
from classroom.models import (
    CourseQuestion,
    Exercise,
    Identity,
    Import,
    ImportedRow,
    Job,
    Person,
    Question,
    QuestionVersion,
    QuizItem,
)
from classroom.queues import jobs


def of_course(person: Person, course_id: int) -> QuerySet[Import]:
    """A course's imports, newest first."""
    course = courses.require_owner(person, course_id, archived=True)
    return course.imports.select_related("person").order_by("-id")


def of_the_school() -> QuerySet[Import]:
    """For the operator: all imports, oldest first, but for those into private sets."""
    return Import.objects.filter(course__is_private=False).select_related("course").order_by("id")


def own(person: Person, import_id: int) -> Import:
    theirs = Import.objects.filter(course__in=courses.courses_run(person))
    record = theirs.select_related("course", "person").filter(id=import_id).first()
    if record is None:
        raise NotYours
    return record


def rows_of(record: Import) -> QuerySet[ImportedRow]:
    """An import's rows that changed a question, then those that added one."""
    made = record.rows.exclude(after=None).select_related("before", "after")
    return made.order_by("is_new", "id")


def forecast(person: Person | None, record: Import) -> list[str]:
    """What undoing an import would do, a sentence each."""
    said = []
    if record.added:
        said.append(
            _(
                "The questions that it added are removed, except any that have since been edited, "
                "set in a quiz, imported again or used elsewhere. A practised one is retired."
            )
        )
    if record.changed:
        said.append(_("What it changed is put back, except where it has been changed again."))
    said.append(_("No answer or mark is lost."))
    in_quizzes = record.rows.filter(question__in=QuizItem.objects.values("version__question"))
    return said + _about_quizzes(person, record, _reversals(record, in_quizzes))


def ask(person: Person, import_id: int, reply_to: Identity | None = None) -> Job:
    """Have a worker undo it."""
    record = own(person, import_id)
    courses.require_owner(person, record.course_id)
    kind = Job.Kind.UNDO_IMPORT
    return jobs.start(person, record.course_id, kind, reply_to=reply_to, record=record.id)


@transaction.atomic
def undo(person: Person | None, record: Import) -> list[str]:
    """Undo an import, and return what was done, a sentence each.

    With no person, the operator acts for the course.
    """
    course = courses.require_owner(person, record.course_id) if person else record.course
    saving.lock(course)
    record.undone_at = timezone.now()
    if not course.imports.filter(id=record.id, undone_at=None).update(undone_at=record.undone_at):
        return [_("That import was undone already.")]
    reversals = _reversals(record, record.rows.all())
    quizzes = _about_quizzes(person, record, reversals)
    versions.add(person, course, reversals, QuestionVersion.How.UNDONE)
    unused = _unused(record)
    retired = unused.filter(Exists(Exercise.objects.filter(version__question=OuterRef("id"))))
    n_retired = retired.update(retired_at=record.undone_at)
    n_removed = unused.filter(retired_at=None).delete()[1].get(Question._meta.label, 0)
    opened = record.rows.filter(opened_practice=True, is_new=False).values("question")
    course.course_questions.filter(question__in=opened).update(for_practice=False)
    stay = record.added + record.changed - n_removed - n_retired - len(reversals)
    return _outcome(n_removed, n_retired, len(reversals), stay) + quizzes


def _about_quizzes(person: Person | None, record: Import, changes: list[Change]) -> list[str]:
    contents = {each.base.question_id: each.content for each in changes}
    copied = ownership.would_copy(person, record.course, contents)
    touched = planning.quizzes_on(record.course, person, contents, copied).values()
    return notices.about_quizzes(quiz for each in touched for quiz in each.values())


def _reversals(record: Import, rows: QuerySet[ImportedRow]) -> list[Change]:
    """The changes that put back what the import changed and nobody has changed again."""
    changed = list(rows.exclude(before=None).select_related("before", "after", "question"))
    if not changed:
        return []
    listed = Question.objects.filter(course_questions__course=record.course)
    newest = questions.latest_versions(listed).select_related("question")
    latest = {version.question_id: version for version in newest}
    # The course may since have gone with a copy of the question.
    families = {version.question.family: version for version in latest.values()}
    found = []
    for row in changed:
        now = latest.get(row.question_id) or families.get(row.question.family)
        if now and row.before and row.after:
            content = _put_back(row.before.content, row.after.content, now.content)
            found += [Change(now, content)] * (content != now.content)
    return found


def _put_back(
    before: grading.Question, after: grading.Question, now: grading.Question
) -> grading.Question:
    changes = {
        part: getattr(before, part)
        for name in merging.FIELDS
        if merging.value_of(name, now) == merging.value_of(name, after)
        for part in merging.parts_of(name)
    }
    tags = [tag for tag in now.tags if tag in before.tags or tag not in after.tags]
    tags += [tag for tag in before.tags if tag not in after.tags and tag not in tags]
    # The old fields may no longer fit those that were edited, and the edit wins.
    with suppress(grading.InputError):
        return merging.rebuilt(now, {"tags": tuple(tags)} | changes, before)
    return now


def _unused(record: Import) -> QuerySet[Question]:
    """The questions that it added and that no teacher has done anything with."""
    this = OuterRef("id")
    by_imports = (QuestionVersion.How.IMPORTED, QuestionVersion.How.UNDONE)
    uses = [
        QuestionVersion.objects.filter(question=this).exclude(how__in=by_imports),
        QuizItem.objects.filter(version__question=this),
        CourseQuestion.objects.filter(question=this).exclude(course=record.course_id),
        Question.objects.filter(copied_from=this),
        ImportedRow.objects.filter(question=this, source__undone_at=None),
    ]
    added = Question.objects.filter(id__in=record.rows.filter(is_new=True).values("question"))
    return added.filter(*(~Exists(use) for use in uses), retired_at=None)


def _outcome(removed: int, retired: int, restored: int, stay: int) -> list[str]:
    counted = {
        ngettext("{n} question is removed.", "{n} questions are removed.", removed): removed,
        ngettext(
            "{n} question is retired, and keeps its answers.",
            "{n} questions are retired, and keep their answers.",
            retired,
        ): retired,
        ngettext("{n} question is put back.", "{n} questions are put back.", restored): restored,
        ngettext(
            "{n} question stays, as it has been changed or used since.",
            "{n} questions stay, as they have been changed or used since.",
            stay,
        ): stay,
    }
    return [_("The import is undone."), *(text.format(n=n) for text, n in counted.items() if n)]
