"""An answer's marks and points, before any penalty."""

from dataclasses import dataclass

from grading.listing import Candidate
from grading.meaning.judge import Finding


@dataclass(frozen=True)
class Assessment:
    candidates: tuple[Candidate, ...]
    marks: float
    score: float
    chance_correct: float
    findings: tuple[Finding, ...]
    note: str | None = None
