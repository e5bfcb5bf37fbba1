"""What a grader returns."""

from dataclasses import dataclass
from enum import StrEnum

Span = tuple[int, int]
"""Start and end, as character offsets into the answer as typed."""

SECOND_READER = "second|"
"""Begins the signature of each grade that the optional second reader decided."""


class Status(StrEnum):
    MATCHED = "matched"
    MISSED = "missed"
    CONTRADICTED = "contradicted"


class Verdict(StrEnum):
    CORRECT = "correct"
    CONTRADICTORY = "contradictory"
    PARTIAL = "partial"
    INCORRECT = "incorrect"


@dataclass(frozen=True)
class PointResult:
    id: str
    text: str
    status: Status
    evidence: tuple[Span, ...] = ()
    hint: str | None = None
    reason: str | None = None
    """What the student can put right. It never gives the answer away."""
    share: float = 1
    """Of the point's marks that a matched point earns."""

    @property
    def is_made(self) -> bool:
        return self.status is Status.MATCHED and self.share == 1


@dataclass(frozen=True)
class WrongIdeaResult:
    """A known wrong idea that the answer holds."""

    id: str
    text: str
    evidence: tuple[Span, ...]
    feedback: str | None
    penalty: float


@dataclass(frozen=True)
class Grade:
    score: float
    """The unrounded estimate, from 0 to 1."""
    marks: float
    max_marks: float
    confidence: float
    """The chance that a teacher agrees on whether the answer is fully correct."""
    points: tuple[PointResult, ...]
    signature: str
    """The method, its version and its settings."""
    wrong: tuple[WrongIdeaResult, ...] = ()
    provisional: bool = False
    """The grader is unsure, and the student should be told so."""
    note: str | None = None
    """A sentence for the student, where the points alone do not explain the mark."""
    by_teacher: bool = False
    """A person gave this mark to the same answer. It need not be the sum of the points."""
    replies: tuple[WrongIdeaResult, ...] = ()
    """The wrong ideas that it holds and that bore on no mark. See `grading.replies`."""

    @property
    def is_by_second_reader(self) -> bool:
        return self.signature.startswith(SECOND_READER)

    @property
    def verdict(self) -> Verdict:
        if self.marks == self.max_marks:
            return Verdict.CORRECT
        if self.wrong or any(point.status is Status.CONTRADICTED for point in self.points):
            return Verdict.CONTRADICTORY
        return Verdict.PARTIAL if self.marks > 0 else Verdict.INCORRECT
