"""From the model's judgements to findings: one for a point, or one for each idea of an answer."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

import numpy as np

from grading.checkers.finding import Finding
from grading.checkers.prose.evidence import evidence_for
from grading.checkers.prose.judge import Judgement
from grading.checkers.prose.prepared import Claim
from grading.key.key import KeyPoint
from grading.language.spans import overlaps
from grading.language.wording import coverage, wording
from grading.result import Span, Status

# Chosen on held-out questions: see training/README.md.
CORRECT = 0.5
POINT_CONTRADICTED = 0.6
WHOLE_CONTRADICTED = 0.4
PARTIAL = 0.7
_IDEA_MADE = 0.5
_IDEA_CONFIRMED = 0.8
# Not "because" or "so": a reason is worth nothing once what it explains is denied.
_SIDE_BY_SIDE = re.compile(r"(?i)\W*(?:(?:and|also|but|while|whereas)\W*)*")

INCOMPLETE = "You are on the right track, but that does not yet say enough."


def point_finding(point: KeyPoint, judgement: Judgement) -> Finding:
    chances = judgement.chances
    if chances.correct >= CORRECT:
        return _finding(judgement, Status.MATCHED)
    if chances.contradictory < POINT_CONTRADICTED:
        return _finding(judgement, Status.MISSED)
    # To the model, a reverse argument looks like a denial.
    return replace(_finding(judgement, Status.CONTRADICTED), is_unsure=point.is_reversible)


def idea_findings(
    points: Sequence[KeyPoint],
    model: Claim,
    judgement: Judgement,
    chance_alone: Callable[[str], float],
) -> list[Finding]:
    """Shares one judgement of a whole model answer out among its ideas.

    `chance_alone` reads the answer again for one idea.
    """
    chances = judgement.chances
    # Another wording of the model answer does not have the ideas in the same places.
    spans = [model.span_of(point.text) for point in points]
    is_located = judgement.claim == model
    places = spans if is_located else [(0, len(judgement.claim.text))] * len(points)
    findings = [
        replace(_finding(judgement, Status.MISSED, place), estimate=judgement.share)
        for place in places
    ]
    if chances.correct >= CORRECT:
        return [replace(finding, status=Status.MATCHED) for finding in findings]
    strengths = [_strength(judgement, place) for place in places]
    if chances.contradictory >= WHOLE_CONTRADICTED * (1 - chances.correct):
        denied = int(np.argmax([_token_chances(judgement, place)[2] for place in places]))
        findings[denied] = replace(
            findings[denied], status=Status.CONTRADICTED, is_unsure=points[denied].is_reversible
        )
        joints = (model.text[end:start] for (_, end), (start, _) in pairwise(spans))
        is_separable = all(map(_SIDE_BY_SIDE.fullmatch, joints))
        made = [
            place
            for place, point in enumerate(points)
            if is_separable
            and strengths[place] >= _IDEA_MADE
            and not overlaps(findings[place].evidence, findings[denied].evidence)
            and chance_alone(point.text) >= _IDEA_CONFIRMED
        ]
    elif chances.correct + chances.partial >= PARTIAL and _shares_a_word(judgement):
        # A partial answer does not make its weakest idea, and makes at least half of its strongest.
        order = np.argsort(strengths, kind="stable").tolist()
        made = [place for place in order[1:] if strengths[place] >= _IDEA_MADE]
        if not made:
            best = findings[order[-1]]
            reason = best.reason or INCOMPLETE
            findings[order[-1]] = replace(best, status=Status.MATCHED, share=0.5, reason=reason)
    else:
        made = []
    for place in made:
        findings[place] = replace(findings[place], status=Status.MATCHED, reason=None)
    return findings


def _finding(judgement: Judgement, status: Status, part: Span | None = None) -> Finding:
    """A missed point keeps the words that came closest, in case a teacher's marks move it."""
    return Finding(
        status,
        evidence_for(judgement, part),
        judgement.chances.correct,
        reason=judgement.fault.value if judgement.fault else None,
        is_estimate=judgement.reading is not None,
    )


def _strength(judgement: Judgement, idea: Span) -> float:
    """How far an idea is made, by the model's reading of its words and by their coverage."""
    claim, said = judgement.claim, wording(judgement.passage.text)
    words = [word for word in claim.words.content if idea[0] <= word.start < idea[1]]
    own = [word for word in words if not claim.question.credit(word)]
    return fmean([_token_chances(judgement, idea)[0], coverage(own or words, said)])


def _shares_a_word(judgement: Judgement) -> bool:
    """The model is least sure of nonsense, and such doubt is no reason for part marks."""
    claim, said = judgement.claim, wording(judgement.passage.text)
    return any(map(said.credit, (*claim.words.content, *claim.question.content)))


def _token_chances(judgement: Judgement, span: Span) -> list[float]:
    """That these words of the claim are matched, missed and contradicted."""
    spans = judgement.reading.claim_spans if judgement.reading else []
    rows = [row for row, (start, end) in enumerate(spans) if start < span[1] and span[0] < end]
    if not judgement.reading or not rows:
        return [judgement.chances.correct, judgement.chances.wrong, judgement.chances.contradictory]
    chances: list[float] = np.exp(judgement.reading.tokens[rows]).mean(0).tolist()
    return chances
