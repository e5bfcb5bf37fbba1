"""Finds the wrong ideas that an instructor has listed.

A mistake worth listing is often close to the right answer, and the model may see both in the same
words. Those words then go to the likelier of the two.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grading.checkers.prose.evidence import evidence_for, overlaps
from grading.checkers.prose.head import Chances
from grading.checkers.prose.judge import Finding, Judge
from grading.checkers.prose.pins import pinned
from grading.checkers.prose.prepared import Answer, Brief
from grading.key.points import WrongIdea
from grading.language.wording import coverage
from grading.result import WrongIdeaResult

# Higher than for a point: being blamed for a mistake that one did not make does the more harm.
_HELD = 0.7
_CREDITED = 0.5
_OWN_WORDS = 0.5
_LEFT_TO_THE_LOSER = 0.3


def mistakes_in(
    judge: Judge, brief: Brief, answer: Answer, right: Sequence[Finding]
) -> Iterator[WrongIdeaResult]:
    for idea, finding in _seen(judge, brief, answer):
        rivals = (_as_point(judge, brief, answer, r) for r in right if _is_credited(r))
        if not any(_gives_way(judge, brief, answer, finding, rival) for rival in rivals):
            evidence = evidence_for(finding)
            yield WrongIdeaResult(idea.id, idea.text, evidence, idea.feedback, idea.penalty)


def unless_mistaken(judge: Judge, brief: Brief, answer: Answer, right: Finding) -> Finding:
    """Takes the credit back if the words that earned it are those of a wrong idea."""
    if brief.mistakes and _is_credited(right):
        ours = _as_point(judge, brief, answer, right)
        for _, wrong in _seen(judge, brief, answer):
            if _gives_way(judge, brief, answer, ours, wrong):
                left = right.chances.correct * _LEFT_TO_THE_LOSER
                chances = Chances(correct=left, wrong=1 - left)
                return replace(right, chances=chances, share=right.share * _LEFT_TO_THE_LOSER)
    return right


def _seen(judge: Judge, brief: Brief, answer: Answer) -> Iterator[tuple[WrongIdea, Finding]]:
    if not answer.text or judge.verbatim(brief.right, answer):
        return
    for idea, claims in zip(brief.question.wrong, brief.mistakes, strict=True):
        pin = pinned(brief, idea, claims[0], answer)
        finding = pin or judge.best(brief, claims, answer, of_point=True)
        if finding.chances.correct >= _HELD:
            yield idea, finding


def _is_credited(finding: Finding) -> bool:
    return finding.chances.correct >= _CREDITED


def _as_point(judge: Judge, brief: Brief, answer: Answer, finding: Finding) -> Finding:
    """On the scale of a wrong idea's finding. The model's reading is remembered."""
    return judge.best(brief, [finding.claim], answer, of_point=True) if finding.reading else finding


def _gives_way(judge: Judge, brief: Brief, answer: Answer, ours: Finding, rival: Finding) -> bool:
    """The less likely of two stands only on words of its own, or on a clause of its own."""
    if not ours.reading or ours.chances.correct >= rival.chances.correct:
        return False
    own = ours.claim.words.without(ours.claim.question, rival.claim.words)
    if coverage(own, answer.words) >= _OWN_WORDS:
        return False
    quotes = evidence_for(ours)
    if overlaps(quotes, evidence_for(rival)):
        return True
    clause = brief.prepare(", ".join(answer.typed[start:end] for start, end in quotes))
    alone, against = (judge.best(brief, [f.claim], clause, of_point=True) for f in (ours, rival))
    return alone.chances.correct < max(_CREDITED, against.chances.correct)
