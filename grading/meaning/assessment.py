"""An answer's marks and points, before penalties and before anything learned."""

from dataclasses import dataclass

from grading.meaning.judge import Finding
from grading.result import PointResult


@dataclass(frozen=True)
class Assessment:
    points: tuple[PointResult, ...]
    marks: float
    score: float
    chance_correct: float
    findings: tuple[Finding, ...]
    note: str | None = None
