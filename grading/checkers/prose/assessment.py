"""An answer's marks and points, before any penalty."""

from dataclasses import dataclass

from grading.checkers.prose.judge import Finding
from grading.listing import Candidate


@dataclass(frozen=True)
class Assessment:
    candidates: tuple[Candidate, ...]
    marks: float
    score: float
    chance_correct: float
    findings: tuple[Finding, ...]
    note: str | None = None
