"""Marking against a bare model answer: one reading of the whole, shared out among its ideas."""

import re
from itertools import pairwise
from statistics import fmean

import numpy as np

from grading.checkers.prose.assessment import Assessment
from grading.checkers.prose.evidence import evidence_for
from grading.checkers.prose.judge import Finding, Judge
from grading.checkers.prose.mistakes import unless_mistaken
from grading.checkers.prose.prepared import Answer, Brief
from grading.language.wording import coverage, wording
from grading.listing import Candidate
from grading.result import PointResult, Span, Status
from grading.total import marks_for_share

# Chosen on held-out questions: see training/README.md.
CORRECT = 0.5
CONTRADICTORY = 0.4
PARTIAL = 0.7
_IDEA_MADE = 0.5
_IDEA_CONFIRMED = 0.8
# Not "because" or "so": a reason is worth nothing once what it explains is denied.
_SIDE_BY_SIDE = re.compile(r"(?i)\W*(?:(?:and|also|but|while|whereas)\W*)*")

INCOMPLETE_NOTE = "You are on the right track, but that does not yet say enough."


def assess_by_model(judge: Judge, brief: Brief, answer: Answer) -> Assessment:
    finding = judge.best(brief, brief.models, answer, of_point=False)
    finding = unless_mistaken(judge, brief, answer, finding)
    chances, ideas, strengths = finding.chances, finding.claim.ideas, _idea_strengths(finding)
    note = finding.fault.value if finding.fault else None
    statuses = [Status.MISSED] * len(ideas)
    least_share = 0.0
    if chances.correct >= CORRECT:
        statuses = [Status.MATCHED] * len(ideas)
    elif chances.contradictory >= CONTRADICTORY * (1 - chances.correct):
        statuses = _after_a_contradiction(judge, brief, answer, finding, strengths)
    elif chances.correct + chances.partial >= PARTIAL and _shares_a_word(finding):
        statuses = _some_of(strengths)
        if len(ideas) == 1:
            least_share, note = 0.5, INCOMPLETE_NOTE
    candidates = tuple(
        Candidate(PointResult(str(place + 1), text, status, evidence_for(finding, span)), strength)
        for place, ((text, span), status, strength) in enumerate(
            zip(ideas, statuses, strengths, strict=True)
        )
    )
    share = max(statuses.count(Status.MATCHED) / len(ideas), least_share)
    marks = marks_for_share(share, brief.question.marks)
    return Assessment(candidates, marks, finding.share, chances.correct, (finding,), note)


def _idea_strengths(finding: Finding) -> list[float]:
    """How far each idea is made, by the model's reading of its words and by their coverage."""
    claim, said = finding.claim, wording(finding.passage.text)
    strengths = []
    for _, (start, end) in claim.ideas:
        words = [word for word in claim.words.content if start <= word.start < end]
        own = [word for word in words if not claim.question.credit(word)]
        strengths.append(
            fmean([_token_chances(finding, (start, end))[0], coverage(own or words, said)])
        )
    return strengths


def _shares_a_word(finding: Finding) -> bool:
    """The model is least sure of nonsense, and such doubt is no reason for part marks."""
    claim, said = finding.claim, wording(finding.passage.text)
    return any(map(said.credit, (*claim.words.content, *claim.question.content)))


def _some_of(strengths: list[float]) -> list[Status]:
    """A partial answer makes its strongest idea and misses its weakest."""
    statuses = [Status.MATCHED if each >= _IDEA_MADE else Status.MISSED for each in strengths]
    order = np.argsort(strengths, kind="stable")
    statuses[order[-1]] = Status.MATCHED
    statuses[order[0]] = Status.MISSED
    return statuses


def _after_a_contradiction(
    judge: Judge, brief: Brief, answer: Answer, finding: Finding, strengths: list[float]
) -> list[Status]:
    """One idea is denied. Another keeps its mark only if it stands apart, and stands up alone."""
    ideas = finding.claim.ideas
    denied = max(range(len(ideas)), key=lambda place: _token_chances(finding, ideas[place][1])[2])
    statuses = [Status.MISSED] * len(ideas)
    statuses[denied] = Status.CONTRADICTED
    joints = [finding.claim.text[end:start] for (_, (_, end)), (_, (start, _)) in pairwise(ideas)]
    if not all(map(_SIDE_BY_SIDE.fullmatch, joints)):
        return statuses
    for place, (text, _) in enumerate(ideas):
        if place != denied and strengths[place] >= _IDEA_MADE:
            alone = judge.best(brief, [brief.claim(text)], answer, of_point=True).chances
            if alone.correct >= _IDEA_CONFIRMED:
                statuses[place] = Status.MATCHED
    return statuses


def _token_chances(finding: Finding, span: Span) -> list[float]:
    spans = finding.reading.claim_spans if finding.reading else []
    rows = [row for row, (start, end) in enumerate(spans) if start < span[1] and span[0] < end]
    if not finding.reading or not rows:
        return [finding.chances.correct, finding.chances.wrong, finding.chances.contradictory]
    chances: list[float] = np.exp(finding.reading.tokens[rows]).mean(0).tolist()
    return chances
