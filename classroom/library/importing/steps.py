"""What an import would do, row by row. A preview stores these as JSON."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from classroom.library import history
from classroom.library.importing.rows import Row
from grading import Question


class Change(StrEnum):
    NEW = "new"
    CHANGED = "changed"
    UNCHANGED = "unchanged"


class Choice(StrEnum):
    """What to do with a row that differs from a question of the course."""

    UPDATE = "update"
    BOTH = "both"
    SKIP = "skip"


@dataclass(frozen=True)
class QuizTouched:
    id: int
    title: str
    course: str
    follows: bool
    """Whether it takes the new version."""


@dataclass(frozen=True)
class Update:
    """The question that a row stands for, and what taking the row would do to it."""

    question_id: int
    version_id: int
    is_sure: bool
    is_retired: bool
    old: Question | None = None
    content: Question | None = None
    """Like `old`, it is None if the row changes nothing."""
    kept: tuple[str, ...] = ()
    """The fields that were changed after the file had its value, and stay as they are."""
    overwritten: tuple[str, ...] = ()
    """The fields in which an edit by hand gives way."""
    is_copied: bool = False
    """The question is another course's, so this one gets a copy with the change."""
    courses: tuple[str, ...] = ()
    """The other courses that use it."""
    quizzes: tuple[QuizTouched, ...] = ()

    @property
    def fields(self) -> list[str]:
        """The fields that differ, but for the key as read, which follows from the others."""
        before = dict(self.old or ())
        return [name for name, new in self.content or () if name != "key" and new != before[name]]

    @property
    def differences(self) -> list[history.Difference]:
        return history.differences(self.old, self.content) if self.old and self.content else []


@dataclass(frozen=True)
class Step:
    row: Row
    update: Update | None = None
    choice: Choice = Choice.BOTH

    @property
    def differs(self) -> bool:
        """Whether the row could update a question of the course."""
        return bool(self.update and self.update.content)

    @property
    def change(self) -> Change:
        return change_of(self.choice, differs=self.differs)

    @property
    def content(self) -> Question:
        """The question as it would be saved."""
        updated = self.update.content if self.update and self.choice is Choice.UPDATE else None
        return updated or self.row.content

    @property
    def fields(self) -> list[str]:
        """The fields that it changes."""
        return self.update.fields if self.update and self.change is Change.CHANGED else []

    @property
    def is_offer(self) -> bool:
        """Whether the row may be a correction, and is added as well unless someone says so."""
        return self.update is not None and not self.update.is_sure

    @property
    def effect(self) -> object:
        """All that must be as it was shown, for a confirmation to stand."""
        if self.update and self.update.content is None:
            return self.update.question_id
        return self.update


@dataclass(frozen=True)
class Plan:
    steps: tuple[Step, ...]
    name: str = ""
    """Of the file."""

    def of(self, change: Change) -> list[Step]:
        return [step for step in self.steps if step.change is change]

    def with_offers(self, choice: Choice) -> "Plan":
        """The plan with one choice for every row that is in doubt."""
        return self.choosing(choice if step.is_offer else None for step in self.steps)

    def choosing(self, choices: Iterable[Choice | None]) -> "Plan":
        """The plan with a choice for each step. One that is None, or has no use, is left out."""
        steps = (
            replace(step, choice=choice) if choice and step.differs else step
            for step, choice in zip(self.steps, choices, strict=True)
        )
        return replace(self, steps=tuple(steps))


def change_of(choice: Choice, *, differs: bool) -> Change:
    if choice == Choice.BOTH:
        return Change.NEW
    return Change.CHANGED if differs and choice == Choice.UPDATE else Change.UNCHANGED
