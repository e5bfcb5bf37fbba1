"""Changing a question. Each change names the version that it was made from, and adds another."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Final

from django.db import transaction
from django.utils.translation import gettext as _

import grading
from classroom.enrolment import courses
from classroom.errors import NotYours, Stale
from classroom.library import fields, following, ownership, pictures, questions
from classroom.models import Course, Person, Question, QuestionVersion
from grading.files.source import excerpt

How = QuestionVersion.How
_BATCH = 500


class Keep(Enum):
    KEEP = "keep"


KEEP: Final = Keep.KEEP


@dataclass(frozen=True)
class Change:
    base: QuestionVersion
    """The version that it was made from."""
    content: grading.Question
    picture: int | Keep | None = KEEP

    @property
    def picture_id(self) -> int | None:
        return self.base.picture_id if self.picture is KEEP else self.picture

    def is_made_in(self, version: QuestionVersion) -> bool:
        has_picture = self.picture is KEEP or self.picture == version.picture_id
        return has_picture and self.content == version.content


def edit(
    person: Person,
    question_id: int,
    seen: int,
    content: grading.Question,
    *,
    picture: int | Keep | None = KEEP,
    course: Course | None = None,
) -> QuestionVersion:
    """Save a new version, which may be of the person's own copy. No mark changes until a regrade.

    `course` is where they are working, if that is not their current course.
    """
    question = questions.own(person, question_id)
    base = as_seen(question, seen)
    if content.question != base.content.question:
        questions.check_length(content.question)
    if isinstance(picture, int) and picture != base.picture_id:
        pictures.own(person, picture)
    return add(person, course, [Change(base, content, picture)], How.EDITED)[0]


def restore(
    person: Person, question_id: int, seen: int, version_id: int, *, course: Course | None = None
) -> QuestionVersion:
    """Make an earlier version the latest again. Those in between stay in the history."""
    question = questions.own(person, question_id)
    earlier = as_seen(question, version_id)
    change = Change(as_seen(question, seen), earlier.content, earlier.picture_id)
    return add(person, course, [change], How.RESTORED)[0]


@transaction.atomic
def add_tags(person: Person, question_ids: Collection[int], text: str) -> list[QuestionVersion]:
    """Add tags to several questions as they are now, which can clash with no other change."""
    latest = lock(person, question_ids)
    changes = [
        Change(latest[id], fields.with_more_tags(latest[id].content, text)) for id in question_ids
    ]
    return add(person, None, changes, How.EDITED)


@transaction.atomic
def add(
    person: Person | None,
    course: Course | None,
    changes: Sequence[Change],
    how: How,
    *,
    quizzes_follow: bool = True,
) -> list[QuestionVersion]:
    """Make all the changes or none, and return the latest version after each.

    With no person, the operator acts for the course. A change that is already made adds nothing.
    """
    latest = lock(person, [change.base.question_id for change in changes])
    due = {
        change.base.question_id: change
        for change in changes
        if not change.is_made_in(latest[change.base.question_id])
    }
    for question_id, change in due.items():
        _require_alike(change.base, latest[question_id])
    is_import = how in (How.IMPORTED, How.UNDONE)
    copies = ownership.claim(person, course or working_in(person), due, is_import=is_import)
    made = {
        question_id: QuestionVersion(
            question_id=copies[question_id].id if question_id in copies else question_id,
            data=change.content.model_dump(mode="json"),
            picture_id=change.picture_id,
            made_by=person,
            how=how,
        )
        for question_id, change in due.items()
    }
    QuestionVersion.objects.bulk_create(made.values(), _BATCH)
    following.follow(person if quizzes_follow else None, made.values(), is_import=is_import)
    after = latest | made
    return [after[change.base.question_id] for change in changes]


def lock(person: Person | None, question_ids: Collection[int]) -> dict[int, QuestionVersion]:
    """Hold the questions until the transaction ends, and return each one's latest version."""
    wanted = Question.objects.filter(id__in=question_ids)
    list(wanted.select_for_update(no_key=True).order_by("id").values_list("id"))
    # While this waited, the person's courses may have gone with a copy.
    still_theirs = questions.of(person).filter(id__in=question_ids) if person else wanted
    latest = {each.question_id: each for each in questions.latest_versions(still_theirs)}
    if len(latest) < len(set(question_ids)):
        raise Stale(_("Someone changed this question meanwhile."))
    return latest


def require_latest(question: Question, seen: int) -> None:
    """Raise `Stale` unless the question is still as it was seen. The caller holds its lock."""
    _require_alike(as_seen(question, seen), question.latest)


def as_seen(question: Question, version_id: int) -> QuestionVersion:
    """One of a question's versions, which may have been shown before the question was copied."""
    named = QuestionVersion.objects.filter(id=version_id).first()
    if named is None:
        raise NotYours
    if named.question_id == question.id:
        return named
    # A copy's versions have new ids, but the times and texts of those that they were cloned from.
    for clone in question.versions.filter(created_at=named.created_at):
        if clone.data == named.data:
            return clone
    raise NotYours


def working_in(person: Person | None) -> Course | None:
    """The course that would hold a copy, for a change that names none."""
    if person is None:
        return None
    taught = courses.memberships(person).filter(course__in=courses.courses_taught(person)).first()
    return taught.course if taught else None


def _require_alike(seen: QuestionVersion, latest: QuestionVersion) -> None:
    if seen != latest and (seen.data, seen.picture_id) != (latest.data, latest.picture_id):
        question = excerpt(latest.content.question)
        raise Stale(_("Someone changed this question meanwhile: “{text}”").format(text=question))
