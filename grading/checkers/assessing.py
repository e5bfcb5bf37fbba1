"""Checks what can be checked, has the rest read, and keeps the scheme that suits an answer best."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from grading.checkers.checking import Findings, assessment, best, checked, invites_explanation
from grading.checkers.finding import Finding
from grading.checkers.lesser import held_to_lesser
from grading.checkers.lettered import answers_by_point
from grading.checkers.prose.checker import ProseChecker
from grading.checkers.prose.model.reader import CannotRead
from grading.checkers.prose.scorer import ClaimScorer
from grading.checkers.refusals import without_ignored
from grading.checkers.tasks import tasks_for
from grading.key.key import Scheme
from grading.key.main_idea import weighed
from grading.question import Detail, Question
from grading.result import Status
from grading.total import Assessment, Expectation, marks_for_ticks

_UNREAD = Finding(Status.MISSED, chance=0.5)


def assess(scorer: ClaimScorer, question: Question, answer: str, detail: Detail) -> Assessment:
    answer = without_ignored(question.key, answer)
    schemes = question.key.schemes_for(main_idea=detail == "main")
    findings: Findings = {}
    for scheme in schemes:
        findings |= checked(question, scheme, answer)
    prose = ProseChecker(scorer.for_one_answer(), question, answer, detail)
    try:
        _read_the_rest(prose, question, answer, schemes, findings)
        is_read = any(judgement.reading for judgement in prose.judgements)
        needs_reading = is_read or not any(tasks_for(question, scheme) for scheme in schemes)
        mistakes = dict(prose.mistakes()) if needs_reading and question.key.mistakes else {}
    except CannotRead as error:
        return _left_to_a_person(question, answer, schemes, findings, str(error))
    findings |= held_to_lesser(question.key, answer, findings)
    assessments = (
        assessment(question, weighed(scheme, question, detail), answer, findings, mistakes)
        for scheme in schemes
        if any(point.id in findings for point in scheme.points)
    )
    found = best(assessments)
    if prose.share_of_model is not None:
        # The points and the whole are two estimates of the score, and their mean errs less.
        score = fmean([found.score, prose.share_of_model])
        found = replace(found, expected=Expectation(found.chance_of_all, score))
    is_unsure = found.is_unsure or (
        is_read and (prose.is_beyond_the_model or _credits_a_term(found))
    )
    return replace(found, note=prose.note, is_unsure=is_unsure)


def _left_to_a_person(
    question: Question, answer: str, schemes: Sequence[Scheme], findings: Findings, why: str
) -> Assessment:
    """An unsure assessment that keeps what was found before the reading stopped."""
    unread = {point.id: _UNREAD for scheme in schemes for point in scheme.points}
    found = best(assessment(question, each, answer, unread | findings, {}) for each in schemes)
    return replace(found, note=why, is_unsure=True)


def _credits_a_term(found: Assessment) -> bool:
    """Whether the model credited a term worth several marks. It can take a term for its rival."""
    pairs = zip(found.scheme.points, found.findings, strict=True)
    credited = (point for point, finding in pairs if finding.is_estimate and finding.earned)
    return any(map(invites_explanation, credited))


def _read_the_rest(
    prose: ProseChecker,
    question: Question,
    answer: str,
    schemes: Sequence[Scheme],
    findings: Findings,
) -> None:
    """Adds findings for the points that have none, until some scheme gives every mark."""

    def is_settled() -> bool:
        made = [id for id, finding in findings.items() if finding.earned == 1]
        return marks_for_ticks(question, made) == question.marks

    for scheme in schemes:
        left = [point for point in scheme.points if point.id not in findings]
        if left and not scheme.is_read_whole and not is_settled():
            parts = answers_by_point(question.question, scheme, answer)
            findings |= prose.check_parts(left, parts) if parts else prose.check_points(left)
    models = [s for s in schemes if s.is_read_whole and s.points[0].id not in findings]
    if models and not is_settled():
        findings |= prose.check_models(models)
