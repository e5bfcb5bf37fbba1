"""Moves findings towards a teacher's marks. Only those that were read for meaning can move."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from grading.checkers.finding import Finding
from grading.checkers.prose.head import Linear
from grading.checkers.prose.ideas import INCOMPLETE
from grading.checkers.prose.signals import Signals
from grading.key.key import KeyPoint, Kind, Scheme
from grading.language.spans import trim
from grading.learning.decisions import OVERALL, decision_signals
from grading.learning.marked import MarkedAnswer
from grading.learning.precedents import Likeness, Precedents, precedents_for
from grading.learning.repeating import repeated
from grading.question import Question
from grading.result import Status
from grading.total import Assessment, Expectation

WEIGHTS = Path(__file__).with_name("weights.json")
"""For each overall decision, fitted by `training.adapt`. A point is decided as "full" is."""

ADAPTED_NOTE = "This follows your instructor's marks on similar answers."
# A kind teacher's marks vote for everything, so a mark rises only on words like some they rewarded.
LEAST_LIKENESS = 0.25
_ACCEPTED = KeyPoint(id="accepted", text="an answer that your instructor accepts", kind=Kind.PROSE)
_UNSURE = 0.45


def adapted(
    question: Question,
    answer: str,
    found: Assessment,
    marked: Sequence[MarkedAnswer],
    assess: Callable[[str], Assessment],
) -> Assessment:
    precedents = precedents_for(question, tuple(marked))
    if same := precedents.same_as(answer):
        return repeated(question, answer, found, same)
    if not can_move(found) or not any(map(str.isalnum, answer)):
        return found
    likeness = precedents.likeness(answer)
    signals = decision_signals(found, precedents, likeness, assess)
    kinds = [*OVERALL, *["full"] * len(found.findings)]
    full, some, share, *points = map(_chance, kinds, signals)
    moved = _by_ticks(found, points, precedents, likeness)
    is_like_full = _is_like(precedents, likeness, lambda each: each.marks == question.marks)
    if moved.marks < question.marks and full >= 0.5:
        is_free = all(each.is_estimate or each.earned for each in moved.findings)
        moved = _raised(moved, answer) if is_like_full and is_free else moved
    elif full < 0.5:
        moved = _lowered(moved, points, keeps_some=some >= 0.5)
    # Where the marks point one way and the findings could not follow, a person should look.
    if (moved.marks == question.marks) != (full >= 0.5):
        full = _UNSURE if is_like_full else found.chance_of_all
        share = share if is_like_full else min(share, found.score)
    note = found.note if moved.marks == found.marks else ADAPTED_NOTE
    return replace(moved, expected=Expectation(full, share), note=note)


def can_move(found: Assessment) -> bool:
    """Gaming, the model answer itself and the teacher's own penalties are not put to a vote."""
    return found.marks == found.earned and any(each.is_estimate for each in found.findings)


def _by_ticks(
    found: Assessment, chances: Sequence[float], precedents: Precedents, likeness: Likeness
) -> Assessment:
    """Follows the points that the teacher ticked. A bare mark does not say which were made."""
    if all(each.points is None for each in precedents.answers):
        return found
    findings = []
    for point, finding, chance in zip(found.scheme.points, found.findings, chances, strict=True):
        if finding.is_estimate and chance < 0.5 and finding.earned == 1:
            finding = replace(finding, status=Status.MISSED)
        elif finding.is_estimate and chance >= 0.5 and _is_like_ticked(precedents, likeness, point):
            finding = _made(finding)
        findings.append(finding)
    return replace(found, findings=tuple(findings))


def _raised(found: Assessment, answer: str) -> Assessment:
    """To full marks. With several points, nothing says which were made, so none is ticked."""
    if len(found.findings) == 1:
        return replace(found, findings=(_made(found.findings[0]),), wrong=())
    finding = replace(Finding.right(trim(answer, (0, len(answer)))), is_estimate=True)
    return Assessment(Scheme(points=(_ACCEPTED,)), (finding,), found.out_of)


def _lowered(found: Assessment, chances: Sequence[float], *, keeps_some: bool) -> Assessment:
    """Takes back the least likely points: until the mark is not full, or all of them."""
    findings = list(found.findings)
    for place in sorted(range(len(findings)), key=chances.__getitem__):
        if keeps_some and found.marks < found.out_of:
            break
        if (finding := findings[place]).is_estimate and finding.earned:
            in_part = keeps_some and len(findings) == 1
            findings[place] = (
                replace(finding, share=0.5, reason=INCOMPLETE)
                if in_part
                else replace(finding, status=Status.MISSED, share=1, reason=None)
            )
            found = replace(found, findings=tuple(findings))
    return found


def _made(finding: Finding) -> Finding:
    return replace(finding, status=Status.MATCHED, share=1, reason=None, is_unsure=False)


def _is_like_ticked(precedents: Precedents, likeness: Likeness, point: KeyPoint) -> bool:
    return _is_like(precedents, likeness, lambda each: point.id in (each.points or ()))


def _is_like(
    precedents: Precedents, likeness: Likeness, is_wanted: Callable[[MarkedAnswer], bool]
) -> bool:
    pairs = zip(precedents.answers, likeness.wording, strict=True)
    return any(near >= LEAST_LIKENESS and is_wanted(answer) for answer, near in pairs)


def _chance(decision: str, signals: Signals) -> float:
    weights = _weights()[decision]
    return 1 / (1 + math.exp(-sum(weight * signals[name] for name, weight in weights.items())))


@cache
def _weights() -> dict[str, Linear]:
    weights: dict[str, Linear] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights
