"""Whose a question is, and the copy that keeps a change away from those who have parted company.

A question's home is the course that listed it first. Its owner is its author while they teach
there, and otherwise whoever does. It is shared with anyone who teaches, beside an owner, a running
course that uses it. An import changes a question only in its home, and so does any change to one
of the sample course's.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Model

from classroom.models import (
    Course,
    CourseQuestion,
    Exercise,
    Grade,
    Mark,
    Membership,
    Person,
    Question,
    QuizItem,
    Role,
)
from classroom.studying import practice_cards

Row = TypeVar("Row", bound=Model)


@dataclass(frozen=True)
class _Parting:
    question: Question
    changes_copy: bool
    """Whether the change is made to the copy. If not, the copy keeps the question as it was."""
    courses: list[int]
    """Those that go with the copy."""
    author_id: int | None


def would_copy(
    person: Person | None, course: Course | None, question_ids: Collection[int]
) -> set[int]:
    """Of those questions, the ones that an import into the course would copy and not change."""
    partings = _partings(person, course, question_ids, is_import=True)
    return {each.question.id for each in partings if each.changes_copy}


def is_borrowed(person: Person, course: Course | None, question: Question) -> bool:
    """Whether the person's edit would make their own copy."""
    return any(p.changes_copy for p in _partings(person, course, [question.id], is_import=False))


def claim(
    person: Person | None,
    course: Course | None,
    question_ids: Collection[int],
    *,
    is_import: bool = False,
) -> dict[int, Question]:
    """Make whatever copies a change calls for, and return, by id, the question to change instead.

    The caller holds the questions' locks. With no person, the operator acts for the course.
    """
    copies = {}
    for parting in list(_partings(person, course, question_ids, is_import=is_import)):
        copy = _copy(parting)
        if parting.changes_copy:
            copies[parting.question.id] = copy
            if course and not copy.course_questions.exists():
                copy.course_questions.create(course=course)
    return copies


def _partings(
    person: Person | None, course: Course | None, question_ids: Collection[int], *, is_import: bool
) -> Iterator[_Parting]:
    listed = CourseQuestion.objects.filter(question__in=question_ids)
    places: dict[Question, list[Course]] = defaultdict(list)
    for place in listed.select_related("question", "course").order_by("id"):
        places[place.question].append(place.course)
    staff: dict[int, set[int]] = defaultdict(set)
    taught = Membership.objects.filter(role=Role.INSTRUCTOR, course__in=listed.values("course"))
    for course_id, person_id in taught.values_list("course", "person"):
        staff[course_id].add(person_id)
    for question, using in places.items():
        if is_import and course and course != using[0]:
            parting = _Parting(question, True, [course.id], person.id if person else None)
        else:
            parting = _parting(person, course, question, using, staff)
        if parting.changes_copy or parting.courses:
            yield parting


def _parting(
    person: Person | None,
    course: Course | None,
    question: Question,
    using: list[Course],
    staff: Mapping[int, set[int]],
) -> _Parting:
    home, *others = using
    theirs = [c for c in others if person and person.id in staff[c.id]]
    if home.is_sample:
        may_change = course == home
        unshared = [c for c in others if c not in theirs]
    else:
        owners = (staff[home.id] & {question.author_id}) or staff[home.id]
        running = [staff[c.id] for c in using if not (c.archived_at or c.is_sample)]
        sharers = owners.union(*(each for each in running if each & owners))
        unshared = [c for c in others if not staff[c.id] & sharers]
        may_change = person is None or person.id in sharers
        theirs = [c for c in theirs if not staff[c.id] & owners]
    if not may_change:
        return _Parting(question, True, [c.id for c in theirs], person.id if person else None)
    goes_too = any(question.author_id in staff[c.id] for c in unshared)
    author_id = question.author_id if goes_too else None
    return _Parting(question, False, [c.id for c in unshared], author_id)


def _copy(parting: _Parting) -> Question:
    """Clone a question with its history, and hand the clone all that its courses did with it."""
    original, leaving = parting.question, parting.courses
    copy = _clone(original, author_id=parting.author_id, copied_from_id=original.family)
    original.course_questions.filter(course__in=leaving).update(question=copy)
    items = QuizItem.objects.filter(quiz__course__in=leaving)
    theirs = Exercise.objects.filter(course__in=leaving)
    before = _one_each(theirs.filter(version__question=original).select_related("version"))
    for old in original.versions.order_by("id"):
        new = _clone(old, question_id=copy.id)
        items.filter(version=old).update(version=new)
        items.filter(withdrawn_version=old).update(withdrawn_version=new)
        theirs.filter(version=old).update(version=new)
        given = {"version": old, "submission__exercise__in": theirs}
        Grade.objects.filter(**given).update(version=new)
        Mark.objects.filter(**given).update(version=new, question=copy)
    after = _one_each(theirs.filter(version__question=copy).select_related("version"))
    for exercise in (*before, *after):
        practice_cards.refresh(exercise)
    return copy


def _one_each(exercises: Iterable[Exercise]) -> list[Exercise]:
    """An exercise for each person who has a practice card to work out."""
    counted = (each for each in exercises if each.kind not in Exercise.OFF_THE_RECORD)
    return list({each.person_id: each for each in counted}.values())


def _clone(row: Row, **changes: object) -> Row:
    columns = {each.attname: getattr(row, each.attname) for each in row._meta.concrete_fields}
    return type(row)._default_manager.create(**columns | changes | {"id": None})
