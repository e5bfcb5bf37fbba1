"""From one of the model's judgements to a finding."""

from dataclasses import replace

from grading.checkers.finding import Finding
from grading.checkers.prose.evidence import evidence_for
from grading.checkers.prose.scorer import Judgement
from grading.key.key import KeyPoint
from grading.result import Span, Status

# Chosen on held-out questions: see training/README.md.
CORRECT = 0.5
CONTRADICTED = 0.6


def point_finding(point: KeyPoint, judgement: Judgement) -> Finding:
    chances = judgement.chances
    if chances.correct >= CORRECT:
        return finding_from(judgement, Status.MATCHED)
    if chances.contradictory < CONTRADICTED:
        return finding_from(judgement, Status.MISSED)
    # To the model, a reverse argument looks like a denial.
    return replace(finding_from(judgement, Status.CONTRADICTED), is_unsure=point.is_reversible)


def finding_from(judgement: Judgement, status: Status, part: Span | None = None) -> Finding:
    """The finding for a judgement.

    A missed point keeps the words that came closest, in case a teacher's marks move it.
    """
    return Finding(
        status,
        evidence_for(judgement, part),
        judgement.chances.correct,
        reason=judgement.fault.value if judgement.fault else None,
        is_estimate=judgement.reading is not None,
    )
