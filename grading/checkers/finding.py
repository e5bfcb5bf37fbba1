"""What a checker is given, and what it gives back."""

from dataclasses import dataclass
from typing import Self

from grading.key.key import Demand, KeyPoint
from grading.result import Span, Status

SURE = 0.99
GUESSES = "That offers more than one answer. Choose one."


@dataclass(frozen=True)
class Task:
    """The points of one kind in one scheme, with what the question asks of them."""

    question: str
    points: tuple[KeyPoint, ...]
    form: tuple[Demand, ...] = ()
    tolerance: float | None = None
    choices: tuple[str, ...] = ()
    needed: int | None = None
    """How many of the points earn every mark, where that is not all of them."""
    is_whole: bool = True
    """False where the answer has points of other kinds to make too."""


@dataclass(frozen=True)
class Finding:
    """Whether an answer makes one point."""

    status: Status
    evidence: tuple[Span, ...] = ()
    """Never empty unless the point is missed."""
    chance: float = 1 - SURE
    """That a teacher would give the whole point."""
    reason: str | None = None
    """What the student can put right. It never gives the answer away."""
    share: float = 1
    """Of the point's marks that a matched point earns."""
    is_unsure: bool = False
    """A person should look at it, whatever the chance."""
    is_estimate: bool = False
    """It was read for its meaning, so a teacher's marks on like answers may move it."""
    estimate: float | None = None
    """The share that a teacher is expected to give, where a checker has a finer view of it."""

    @classmethod
    def right(cls, *evidence: Span, reason: str | None = None) -> Self:
        return cls(Status.MATCHED, evidence, SURE, reason)

    @classmethod
    def partly(cls, share: float, reason: str, *evidence: Span) -> Self:
        return cls(Status.MATCHED, evidence, reason=reason, share=share)

    @classmethod
    def wrong(cls, reason: str | None, *evidence: Span) -> Self:
        """The finding for an answer that attempts the point, in these words, and gets it wrong."""
        return cls(Status.CONTRADICTED, evidence, reason=reason)

    @classmethod
    def missed(cls, reason: str | None = None) -> Self:
        return cls(Status.MISSED, reason=reason)

    @property
    def earned(self) -> float:
        return self.share if self.status is Status.MATCHED else 0.0
