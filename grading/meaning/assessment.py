"""An answer's marks and points, before any penalty."""

from dataclasses import dataclass

from grading.meaning.judge import Finding
from grading.result import PointResult


@dataclass(frozen=True)
class Candidate:
    """A point as it was read. Its evidence is the best there is, even if it was missed."""

    point: PointResult
    strength: float
    pinned: bool = False


@dataclass(frozen=True)
class Assessment:
    candidates: tuple[Candidate, ...]
    marks: float
    score: float
    chance_correct: float
    findings: tuple[Finding, ...]
    note: str | None = None
