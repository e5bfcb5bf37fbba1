"""What each sort of key makes of the values in an answer."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

from grading.checkers.finding import Task
from grading.result import Span


class Fit(IntEnum):
    UNRELATED = 0
    """It measures something else."""
    WRONG = 1
    UNIT = 2
    """The right number with the wrong unit."""
    COPIED = 3
    """The right value, just as the question gives it, or still to be worked out."""
    FORM = 4
    """The right value, but not written as the question asks."""
    RIGHT = 5


@dataclass(frozen=True)
class Verdict:
    fit: Fit
    reason: str | None = None
    is_unsure: bool = False


RIGHT = Verdict(Fit.RIGHT)
WRONG = Verdict(Fit.WRONG)
COPIED = Verdict(Fit.COPIED, "That is what the question gives. Work out the answer.")


@dataclass(frozen=True)
class Statement:
    """A value that an answer states, or a calculation."""

    span: Span
    value: Hashable
    verdict: Verdict
    operands: frozenset[Hashable] = frozenset()
    """The values that it is worked out from."""
    is_result: bool = True
    """False for a calculation."""

    @property
    def fit(self) -> Fit:
        return self.verdict.fit

    @property
    def has_right_value(self) -> bool:
        return self.fit >= Fit.COPIED


class Target(Hashable, Protocol):
    """One right answer: an amount, a ratio, a time, a date, or digits in some base."""

    @property
    def span(self) -> Span:
        """Where it lies in the key's tidied wording."""

    def statements(self, text: str, task: Task) -> Sequence[Statement]:
        """Every value of its own sort in a tidied text, in order, each with its verdict."""
