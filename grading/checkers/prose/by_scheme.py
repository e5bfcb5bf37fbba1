"""Marking against a scheme: each point is read for separately, and earns its mark once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from grading.checkers.prose.assessment import Assessment
from grading.checkers.prose.evidence import evidence_for, overlaps
from grading.checkers.prose.head import Chances
from grading.checkers.prose.judge import NOTHING, Finding, Judge
from grading.checkers.prose.mistakes import unless_mistaken
from grading.checkers.prose.pins import pinned
from grading.checkers.prose.prepared import Answer, Brief, Claim
from grading.language.wording import coverage, wording
from grading.listing import Candidate
from grading.question import Question
from grading.result import PointResult, Span, Status
from grading.total import marks_for

# Chosen on held-out questions: see training/README.md.
MATCHED = 0.5
CONTRADICTED = 0.6
_OWN_WORDS = 0.5
_MODEL_ANSWER_GIVEN = 0.9


def assess_by_scheme(judge: Judge, brief: Brief, answer: Answer) -> Assessment:
    question = brief.question
    # An answer that is just one point's wording is worth that point, however like another it is.
    is_one_point = any(judge.verbatim(claims, answer) for claims in brief.points)
    is_one_point = is_one_point and not judge.verbatim(brief.models, answer)

    def read(claims: Sequence[Claim]) -> Finding:
        if is_one_point:
            return judge.verbatim(claims, answer) or Finding(claims[0], answer.draft, NOTHING, 0.0)
        finding = judge.best(brief, claims, answer, of_point=True)
        return unless_mistaken(judge, brief, answer, finding)

    findings = [
        pinned(brief, point, claims[0], answer) or read(claims)
        for point, claims in zip(question.points, brief.points, strict=True)
    ]
    findings = _each_phrase_once(findings, answer)
    if brief.models and not is_one_point and _marks(question, findings) < question.marks:
        whole = judge.best(brief, brief.models, answer, of_point=False)
        if unless_mistaken(judge, brief, answer, whole).chances.correct >= _MODEL_ANSWER_GIVEN:
            findings = _filled(question, findings, whole.chances)
    candidates = tuple(
        Candidate(
            PointResult(point.id, point.text, _status(finding), evidence_for(finding), point.hint),
            strength=finding.chances.correct,
            pinned=finding.pin is not None,
        )
        for point, finding in zip(question.points, findings, strict=True)
    )
    spread = _spread(question, [finding.chances.correct for finding in findings])
    return Assessment(
        candidates,
        _marks(question, findings),
        score=sum(share * chance for share, chance in spread.items()),
        chance_correct=spread.get(1.0, 0.0),
        findings=tuple(findings),
    )


def _status(finding: Finding) -> Status:
    if finding.chances.correct >= MATCHED:
        return Status.MATCHED
    return Status.CONTRADICTED if finding.chances.contradictory >= CONTRADICTED else Status.MISSED


def _marks(question: Question, findings: Sequence[Finding]) -> float:
    made = [_status(finding) is Status.MATCHED for finding in findings]
    return marks_for(made, [point.weight for point in question.points], question.marks)


def _each_phrase_once(findings: list[Finding], answer: Answer) -> list[Finding]:
    """A phrase that earned one point earns another only with words that are that point's own."""
    findings = findings.copy()
    earned: list[tuple[Finding, tuple[Span, ...]]] = []
    for place, finding in sorted(enumerate(findings), key=lambda pair: -pair[1].chances.correct):
        if _status(finding) is not Status.MATCHED:
            break
        quotes = evidence_for(finding)
        sharers = [other.claim.words for other, theirs in earned if overlaps(quotes, theirs)]
        own = finding.claim.words.without(finding.claim.question, *sharers)
        borrows = sharers and coverage(own, wording(finding.passage.text)) < _OWN_WORDS
        if borrows and finding.pin is None:
            chance = min(finding.chances.correct / 2, MATCHED * 0.9)
            findings[place] = replace(finding, chances=Chances(correct=chance, wrong=1 - chance))
        else:
            earned.append((finding, quotes))
    return findings


def _filled(question: Question, findings: list[Finding], whole: Chances) -> list[Finding]:
    """The model answer earns full marks, even where it is worded unlike the points."""
    findings = findings.copy()
    for place in sorted(range(len(findings)), key=lambda place: -findings[place].chances.correct):
        if findings[place].pin is None:
            findings[place] = replace(findings[place], chances=whole)
        if _marks(question, findings) == question.marks:
            break
    return findings


def _spread(question: Question, chances: Sequence[float]) -> dict[float, float]:
    """The chance of each share of the marks, if the points are right or wrong independently."""
    needed = min(question.marks, sum(point.weight for point in question.points))
    spread = {0.0: 1.0}
    for point, chance in zip(question.points, chances, strict=True):
        after: dict[float, float] = defaultdict(float)
        for share, before in spread.items():
            more = round(share + point.weight / needed, 4)
            after[1.0 if more > 0.995 else more] += before * chance
            after[share] += before * (1 - chance)
        spread = after
    return spread
