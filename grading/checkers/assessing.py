"""Takes an answer to the checker for each point's kind, and keeps the scheme that suits it best."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from grading.checkers.finding import Finding
from grading.checkers.kinds import CHECKERS
from grading.checkers.prose.checker import ProseChecker
from grading.checkers.prose.judge import Judge
from grading.checkers.prose.prepared import is_read_whole
from grading.checkers.refusals import Evidence, cancelled, mistakes_found, without_ignored
from grading.checkers.tasks import tasks_for
from grading.key.key import Scheme
from grading.patterns import find
from grading.question import Detail, Question
from grading.result import WrongIdeaResult
from grading.total import Assessment

Findings = dict[str, Finding]
"""By the point's id."""


def assess(judge: Judge, question: Question, answer: str, detail: Detail) -> Assessment:
    answer = without_ignored(question.key, answer)
    schemes = [each for each in question.key.schemes if detail == "main" or not each.is_main_idea]
    findings: Findings = {}
    for scheme in schemes:
        findings |= _checked(question, scheme, answer)
    prose = ProseChecker(judge, question, answer)
    _read_the_rest(prose, question, schemes, findings)
    is_read = any(judgement.reading for judgement in prose.judgements)
    needs_reading = is_read or not any(tasks_for(question, scheme) for scheme in schemes)
    mistakes = dict(prose.mistakes()) if needs_reading and question.key.mistakes else {}
    assessments = (
        _assessment(question, scheme, answer, findings, mistakes)
        for scheme in schemes
        if any(point.id in findings for point in scheme.points)
    )
    return replace(max(assessments, key=_merit), note=prose.note)


def _checked(question: Question, scheme: Scheme, answer: str) -> Findings:
    """What the teacher's patterns and the checkers settle without the model."""
    findings: Findings = {}
    for kind, task in tasks_for(question, scheme).items():
        checked = zip(task.points, CHECKERS[kind].check(task, answer), strict=True)
        findings |= {point.id: finding for point, finding in checked if finding}
    for point in scheme.points:
        if find(question, point.unless, answer) is not None:
            findings[point.id] = Finding.missed()
        elif (evidence := find(question, point.patterns, answer)) is not None:
            findings[point.id] = Finding.right(*evidence or [(0, len(answer))])
    if all(demand.code != "working" for demand in question.key.form):
        findings |= _implied_steps(scheme, findings)
    return findings


def _implied_steps(scheme: Scheme, findings: Findings) -> Findings:
    """A right answer earns the method marks that lead to it, whichever method was used."""
    implied: Findings = {}
    answers = [point for point in scheme.points if not point.is_step]
    result = findings.get(answers[-1].id) if answers else None
    for point in reversed(scheme.points):
        own = findings.get(point.id)
        if not point.is_step:
            result = own
        elif result and result.earned and not (own and own.earned == 1):
            implied[point.id] = Finding.right(*result.evidence)
    return implied


def _read_the_rest(
    prose: ProseChecker, question: Question, schemes: Sequence[Scheme], findings: Findings
) -> None:
    """Adds findings for the points that have none, until some scheme gives every mark."""

    def is_settled() -> bool:
        return any(_sum(question, each, findings).earned == question.marks for each in schemes)

    for scheme in schemes:
        left = [point for point in scheme.points if point.id not in findings]
        if left and not is_read_whole(scheme) and not is_settled():
            findings |= prose.check_points(left)
    models = [s for s in schemes if is_read_whole(s) and s.points[0].id not in findings]
    if models and not is_settled():
        findings |= prose.check_models(models)


def _assessment(
    question: Question,
    scheme: Scheme,
    answer: str,
    findings: Findings,
    read_mistakes: Mapping[str, Evidence],
) -> Assessment:
    findings = {point.id: findings.get(point.id, Finding.missed()) for point in scheme.points}
    held = {**read_mistakes, **dict(mistakes_found(question, scheme, answer, findings))}
    wrong = []
    for mistake in question.key.mistakes:
        if (evidence := held.get(mistake.id)) is not None:
            lost = findings.keys() & mistake.cancels
            findings |= {id: cancelled(findings[id], evidence) for id in lost}
            wrong.append(
                WrongIdeaResult(
                    mistake.id, mistake.text, evidence, mistake.feedback, mistake.penalty
                )
            )
    return Assessment(scheme, tuple(findings.values()), question.marks, tuple(wrong))


def _sum(question: Question, scheme: Scheme, findings: Findings) -> Assessment:
    found = tuple(findings.get(point.id, Finding.missed()) for point in scheme.points)
    return Assessment(scheme, found, question.marks)


def _merit(found: Assessment) -> tuple[float, bool, bool]:
    """The most marks. Among equals, the one with most to tell the student or the teacher."""
    is_short = found.marks < found.out_of
    is_unsure = any(each.is_unsure or each.is_estimate for each in found.findings)
    return found.marks, is_unsure == is_short, is_short and any(f.reason for f in found.findings)
