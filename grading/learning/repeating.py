"""An answer that a teacher has already marked gets that mark, and the ticks that they gave it."""

from dataclasses import replace

from grading.checkers.finding import Finding
from grading.language.spans import trim
from grading.learning.marked import MarkedAnswer
from grading.question import Question
from grading.result import Status
from grading.total import Assessment


def repeated(question: Question, answer: str, found: Assessment, same: MarkedAnswer) -> Assessment:
    """Gives the assessment the mark and ticks that a teacher gave the same answer.

    A bare mark adds no tick. It takes away only what it plainly denies.
    """
    if same.points is not None:
        found = _ticked(question, answer, found, set(same.points))
    elif not same.marks and found.total:
        found = replace(found, findings=(Finding.missed(),) * len(found.findings))
    if same.marks == question.marks:
        kept = (each if each.earned else Finding.missed() for each in found.findings)
        found = replace(found, findings=tuple(kept), wrong=(), note=None)
    elif same.marks != found.total:
        found = replace(found, wrong=tuple(replace(idea, penalty=0) for idea in found.wrong))
    return replace(found, given=same.marks)


def _ticked(question: Question, answer: str, found: Assessment, ids: set[str]) -> Assessment:
    schemes = (found.scheme, *question.key.schemes)
    scheme = max(schemes, key=lambda each: sum(point.id in ids for point in each.points))
    before = {p.id: each for p, each in zip(found.scheme.points, found.findings, strict=True)}
    whole = trim(answer, (0, len(answer)))
    findings = []
    for point in scheme.points:
        finding = before.get(point.id, Finding.missed())
        if point.id in ids:
            finding = Finding.right(*finding.evidence or [whole])
        elif finding.status is Status.MATCHED:
            finding = Finding.missed()
        findings.append(finding)
    return replace(found, scheme=scheme, findings=tuple(findings))
