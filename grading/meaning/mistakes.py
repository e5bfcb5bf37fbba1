"""Finds the wrong ideas that an instructor has listed."""

from collections.abc import Iterator

from grading.meaning.brief import Answer, Brief
from grading.meaning.evidence import evidence_for
from grading.meaning.judge import Judge
from grading.meaning.pins import pinned
from grading.result import WrongIdeaResult

# Higher than for a point: being blamed for a mistake that one did not make does the more harm.
_HELD = 0.7


def mistakes_in(judge: Judge, brief: Brief, answer: Answer) -> Iterator[WrongIdeaResult]:
    if judge.verbatim(brief.right, answer):
        return
    for idea, claims in zip(brief.question.wrong, brief.mistakes, strict=True):
        pin = pinned(brief, idea, claims[0], answer)
        finding = pin or judge.best(brief, claims, answer, of_point=True)
        if finding.chances.correct >= _HELD:
            evidence = evidence_for(finding)
            yield WrongIdeaResult(idea.id, idea.text, evidence, idea.feedback, idea.penalty)
