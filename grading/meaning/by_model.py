"""Marking against a bare model answer: one reading of the whole, shared out among its ideas."""

from statistics import fmean

import numpy as np

from grading.marking import marks_for_share
from grading.meaning.assessment import Assessment
from grading.meaning.brief import Answer, Brief
from grading.meaning.evidence import evidence_for
from grading.meaning.judge import Finding, Judge
from grading.meaning.wording import coverage, wording
from grading.result import PointResult, Span, Status

# Chosen on held-out questions: see training/README.md.
CORRECT = 0.5
CONTRADICTORY = 0.4
_IDEA_MADE = 0.5
_IDEA_CONFIRMED = 0.8

INCOMPLETE_NOTE = "You are on the right track, but that does not yet say enough."


def assess_by_model(judge: Judge, brief: Brief, answer: Answer) -> Assessment:
    finding = judge.best(brief, brief.models, answer, of_point=False)
    chances, ideas = finding.chances, finding.claim.ideas
    note = finding.fault.value if finding.fault else None
    statuses = [Status.MISSED] * len(ideas)
    if chances.correct >= CORRECT:
        statuses = [Status.MATCHED] * len(ideas)
    elif chances.contradictory >= CONTRADICTORY * (1 - chances.correct):
        statuses = _after_a_contradiction(judge, brief, answer, finding)
    elif chances.correct + chances.partial > chances.wrong + chances.contradictory:
        statuses = _some_of(finding)
        note = INCOMPLETE_NOTE if len(ideas) == 1 else None
    points = tuple(
        PointResult(str(number), text, status, _evidence(finding, span, status))
        for number, ((text, span), status) in enumerate(zip(ideas, statuses, strict=True), start=1)
    )
    marks = marks_for_share(statuses.count(Status.MATCHED) / len(ideas), brief.question.marks)
    return Assessment(points, marks, finding.share, chances.correct, (finding,), note)


def idea_strengths(finding: Finding) -> list[float]:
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


def _some_of(finding: Finding) -> list[Status]:
    """A partial answer makes its strongest idea and misses its weakest."""
    strengths = idea_strengths(finding)
    statuses = [Status.MATCHED if each >= _IDEA_MADE else Status.MISSED for each in strengths]
    order = np.argsort(strengths, kind="stable")
    statuses[order[-1]] = Status.MATCHED
    statuses[order[0]] = Status.MISSED
    return statuses


def _after_a_contradiction(
    judge: Judge, brief: Brief, answer: Answer, finding: Finding
) -> list[Status]:
    """One idea is denied. Another keeps its mark only if it stands up when read alone."""
    ideas, strengths = finding.claim.ideas, idea_strengths(finding)
    denied = max(range(len(ideas)), key=lambda place: _token_chances(finding, ideas[place][1])[2])
    statuses = [Status.MISSED] * len(ideas)
    statuses[denied] = Status.CONTRADICTED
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


def _evidence(finding: Finding, span: Span, status: Status) -> tuple[Span, ...]:
    return () if status is Status.MISSED else evidence_for(finding, span)
