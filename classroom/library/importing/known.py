"""What a course already has: its questions with their histories, and the files they came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import pairwise

from django.db.models import Q, QuerySet
from django.db.models.functions import Coalesce

from classroom.library.likeness import Wording, are_different
from classroom.models import Course, ImportedRow, Question, QuestionVersion


@dataclass(eq=False)
class Known:
    question: Question
    versions: list[QuestionVersion] = field(default_factory=list)
    """Oldest first."""
    files: dict[datetime, str] = field(default_factory=dict)
    """The name of the file that made a version, by the version's time, which a copy keeps."""
    undone: set[datetime] = field(default_factory=set)
    """The times of the versions whose import was undone."""

    @cached_property
    def history(self) -> list[QuestionVersion]:
        """Its versions since it became this question. Release 0.1.0 let an import put another
        question in its place, and the file of the first must be able to bring that back."""
        start = 0
        for place, (old, new) in enumerate(pairwise(self.versions), start=1):
            if not new.how and are_different(old.content, new.content):
                start = place
        return self.versions[start:]

    @cached_property
    def meant(self) -> list[QuestionVersion]:
        """Its history, less the versions that an undone import made."""
        *earlier, latest = self.history
        return [*(each for each in earlier if each.created_at not in self.undone), latest]

    @cached_property
    def wordings(self) -> list[Wording]:
        return list(dict.fromkeys(Wording.of(version.content) for version in self.meant))


@dataclass(eq=False)
class Source:
    """Questions that were numbered together: a file or a tab, as one import found it."""

    name: str | None
    """None where no import is on record."""
    ids: list[tuple[str, Known]] = field(default_factory=list)
    is_export: bool = False
    """The whole course, under the ids of its export. Being in it shows nothing by itself."""


def held_by(course: Course, **conditions: int) -> tuple[list[Known], list[Source]]:
    """The course's questions that meet the conditions, and the sources that they came from."""
    listed = Question.objects.filter(course_questions__course=course, **conditions)
    exported = export_ids(listed)
    # What an undo retired is as good as removed, so its file can bring it in afresh.
    undone = course.imports.exclude(undone_at=None).values("undone_at")
    listed = listed.filter(Q(retired_at=None) | ~Q(retired_at__in=undone))
    known: dict[int, Known] = {}
    versions = QuestionVersion.objects.filter(question__in=listed).select_related("question")
    for version in versions.order_by("question", "id"):
        known.setdefault(version.question_id, Known(version.question)).versions.append(version)
    recorded = _recorded(listed, known)
    sourced = {each for source in recorded for _, each in source.ids}
    unrecorded = [(each.question.key, each) for each in known.values() if each not in sourced]
    whole = Source(None, [(exported.get(id, ""), known[id]) for id in known], is_export=True)
    return list(known.values()), [*recorded, Source(None, unrecorded), whole]


def export_ids(questions: Iterable[Question]) -> dict[int, str]:
    """By question, an id that no other has. The oldest keeps its own, and none changes later."""
    ordered = sorted(questions, key=lambda each: (each.family, each.id))
    taken = {each.key: each for each in reversed(ordered)}
    ids = {}
    for question in ordered:
        id = question.key
        while taken.setdefault(id, question) is not question:
            id = f"{id}-q{question.family}"
        ids[question.id] = id
    return ids


def _recorded(listed: QuerySet[Question], known: dict[int, Known]) -> list[Source]:
    """The recorded imports of those questions, into any course. A copy stands for its original."""
    families = {each.question.family: each for each in known.values()}
    ours = listed.values(family=Coalesce("copied_from", "id"))
    rows = ImportedRow.objects.filter(Q(question__in=ours) | Q(question__copied_from__in=ours))
    sources: dict[tuple[int, str], Source] = {}
    for source_id, name, undone_at, tab, id, question, original, made_at in rows.values_list(
        *("source", "source__name", "source__undone_at", "tab", "written_id"),
        *("question", "question__copied_from", "after__created_at"),
    ):
        each = known.get(question) or families.get(original or question)
        if each and undone_at:
            each.undone.add(made_at)
        elif each:
            if made_at:
                each.files[made_at] = name
            sources.setdefault((source_id, tab), Source(name)).ids.append((id, each))
    return list(sources.values())
