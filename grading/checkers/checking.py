"""What can be settled with no model: each point by its kind's checker, then the key's rules."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from grading.checkers import expression
from grading.checkers.extras import surplus, wrong_extras
from grading.checkers.finding import Finding, Task
from grading.checkers.foreign_notation import with_doubt, without_unspaced
from grading.checkers.items import CANCELLED
from grading.checkers.kinds import CHECKERS, IN_NOTATION
from grading.checkers.lesser import held_to_steps
from grading.checkers.lettered import answers_by_point
from grading.checkers.refusals import Evidence, cancelled, mistakes_found
from grading.checkers.tasks import tasks_for
from grading.key.key import KeyPoint, Kind, Scheme
from grading.language.foreign import is_foreign
from grading.patterns import find
from grading.question import Question
from grading.result import Grade, Span, WrongIdeaResult
from grading.total import Assessment, add_up, points_needed

_MOST_FOR_A_WORD = 2
_A_PHRASE = 4
_MAYBE_MADE = 0.1

Findings = dict[str, Finding]
"""By the point's id."""


def grade_without_reading(question: Question, answer: str, signature: str) -> Grade | None:
    """The grade for a choice or an open question, which no method's own way of reading suits."""
    if question.key.kind not in (Kind.CHOICE, Kind.OPEN):
        return None
    return grade_by_checkers(question, answer, signature)


def grade_by_checkers(question: Question, answer: str, signature: str) -> Grade:
    """The grade in which any point that only the model could find is missed."""
    assessments = (
        assessment(question, scheme, answer, checked(question, scheme, answer), {})
        for scheme in question.key.schemes
    )
    return add_up(best(assessments), signature)


def checked(question: Question, scheme: Scheme, answer: str) -> Findings:
    """What the teacher's patterns and the checkers settle without the model."""
    findings: Findings = {}
    parts = answers_by_point(question.question, scheme, answer)
    for kind, task in tasks_for(question, scheme).items():
        pairs = _in_any_language(kind, task, answer, parts if kind in IN_NOTATION else {})
        findings |= {
            point.id: finding
            for point, finding in pairs
            if finding and not _leaves_doubt(question, point, finding, answer)
        }
    findings |= held_to_steps(scheme, answer, findings)
    for point in scheme.points:
        if find(question, point.unless, answer) is not None:
            findings[point.id] = Finding.missed()
        elif (evidence := find(question, point.patterns, answer)) is not None:
            findings[point.id] = Finding.right(*evidence or [(0, len(answer))])
    if not _demands(question, "working"):
        findings |= _implied_steps(scheme, findings)
    return findings


def invites_explanation(point: KeyPoint) -> bool:
    """Whether the point is a word worth several marks, which may be earned by explaining it."""
    return point.kind in (Kind.TERM, Kind.LIST) and point.weight > _MOST_FOR_A_WORD


def _leaves_doubt(question: Question, point: KeyPoint, finding: Finding, answer: str) -> bool:
    """Whether a word that was not found may still have been said in other words."""
    if point.kind is Kind.TERM and question.key.kind is Kind.PROSE and finding == Finding.missed():
        return True
    return invites_explanation(point) and not finding.earned and len(answer.split()) > _A_PHRASE


def _in_any_language(
    kind: Kind, task: Task, answer: str, parts: Mapping[str, str]
) -> list[tuple[KeyPoint, Finding | None]]:
    if kind not in IN_NOTATION or not is_foreign(task.question, ""):
        return _by_kind(kind, task, answer, parts)
    bare = {id: without_unspaced(part) for id, part in parts.items()}
    return [
        (point, with_doubt(finding, task, parts.get(point.id, answer)))
        for point, finding in _by_kind(kind, task, without_unspaced(answer), bare)
    ]


def _by_kind(
    kind: Kind, task: Task, answer: str, parts: Mapping[str, str]
) -> list[tuple[KeyPoint, Finding | None]]:
    texts = [parts.get(point.id, answer) for point in task.points]
    found = {text: CHECKERS[kind].check(task, text) for text in dict.fromkeys(texts)}
    if kind is Kind.NUMBER and len(task.points) == 1 and not task.form:
        [own] = found[texts[0]]
        if not (own and own.earned) and (equal := expression.as_number(task, texts[0])):
            return [(task.points[0], equal)]
    return [(point, found[texts[n]][n]) for n, point in enumerate(task.points)]


def assessment(
    question: Question,
    scheme: Scheme,
    answer: str,
    findings: Findings,
    mistakes_read: Mapping[str, Evidence],
) -> Assessment:
    """The scheme's findings, less those that refused words and wrong extras cancel."""
    findings = {point.id: findings.get(point.id, Finding.missed()) for point in scheme.points}
    held = {**mistakes_read, **dict(mistakes_found(question, scheme, answer, findings))}
    wrong = tuple(
        WrongIdeaResult(each.id, each.text, held[each.id], each.feedback, each.penalty)
        for each in question.key.mistakes
        if each.id in held
    )
    paid_for = [span for idea in wrong if idea.penalty for span in idea.evidence]
    findings |= _lost_to_extras(question, scheme, answer, findings, paid_for)
    for mistake in question.key.mistakes:
        if mistake.id in held:
            lost = findings.keys() & mistake.cancels
            findings |= {id: cancelled(findings[id], held[mistake.id]) for id in lost}
    found = Assessment(scheme, tuple(findings.values()), question.marks, wrong)
    # Where the key allows answers that it does not list, only a person can refuse one.
    return replace(found, is_unsure=_demands(question, "others") and found.marks < found.out_of)


def best(assessments: Iterable[Assessment]) -> Assessment:
    """The assessment with most marks. Among equals, the one with most to tell the student."""

    def merit(found: Assessment) -> tuple[float, bool, bool]:
        is_short = found.marks < found.out_of
        is_unsure = any(each.is_unsure or each.is_estimate for each in found.findings)
        has_advice = is_short and any(each.reason for each in found.findings)
        return found.marks, is_unsure == is_short, has_advice

    return max(assessments, key=merit)


def _demands(question: Question, code: str) -> bool:
    return any(demand.code == code for demand in question.key.form)


def _implied_steps(scheme: Scheme, findings: Findings) -> Findings:
    """Findings for the method marks that a right answer or step implies, whatever the method."""
    implied: Findings = {}
    answers = [point for point in scheme.points if not point.is_step]
    later = findings.get(answers[-1].id) if answers else None
    for point in reversed(scheme.points):
        own = findings.get(point.id)
        if not point.is_step or (own and own.earned == 1):
            later = own
        elif later and later.earned:
            implied[point.id] = Finding.right(*later.evidence)
    return implied


def _lost_to_extras(
    question: Question, scheme: Scheme, answer: str, findings: Findings, paid_for: list[Span]
) -> Findings:
    """Findings for right items cancelled by wrong ones listed beyond the number wanted."""
    kinds = {point.kind for point in scheme.points}
    needed = len(points_needed(scheme, question.marks))
    is_any = needed < len(scheme.points)
    is_a_list = kinds <= {Kind.TERM, Kind.PROSE} and (is_any or kinds == {Kind.TERM})
    made = [id for id, finding in findings.items() if finding.earned]
    if not (is_a_list and made and len(scheme.points) > 1) or scheme.models:
        return {}
    # Words that may well make a point are no wrong extra, though they fell short of its mark.
    likely = (each for each in findings.values() if each.earned or each.chance > _MAYBE_MADE)
    used = [span for each in likely for span in each.evidence]
    extras = wrong_extras(answer, used + paid_for, question.question)
    if not (count := surplus(len(made), len(extras), needed)):
        return {}
    made.sort(key=lambda id: -findings[id].chance)
    # An "any two" may have right answers that the teacher did not think to list.
    lost = replace(Finding.missed(CANCELLED), is_unsure=is_any)
    return dict.fromkeys(made[max(min(len(made), needed) - count, 0) :], lost)
