"""Moves findings towards a teacher's marks. Only those that were read for meaning can move."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from statistics import fmean

from grading.checkers.finding import Finding
from grading.checkers.prose.head import Linear
from grading.checkers.prose.ideas import INCOMPLETE
from grading.checkers.prose.passages import LONGEST_PASSAGE
from grading.checkers.prose.signals import Signals
from grading.key.key import KeyPoint, Kind, Scheme
from grading.language.spans import trim
from grading.learning.decisions import OVERALL, decision_signals
from grading.learning.marked import MarkedAnswer
from grading.learning.precedents import precedents_for
from grading.learning.repeating import repeated
from grading.learning.strictness import chance_from
from grading.learning.totals import with_points_learned
from grading.question import Question
from grading.result import Status
from grading.total import Assessment, Expectation

WEIGHTS = Path(__file__).with_name("weights.json")
"""For each overall decision, fitted by `training.adapt`. A point is decided as "full" is."""

ADAPTED_NOTE = "This follows your instructor's marks on similar answers."
_ACCEPTED = KeyPoint(id="accepted", text="an answer that your instructor accepts", kind=Kind.PROSE)
_UNSURE = 0.45
_NEAR_MISS = 2.0  # in log odds
_SAYS_THE_SAME = 0.8


def adapted(
    question: Question,
    answer: str,
    found: Assessment,
    marked: Sequence[MarkedAnswer],
    assess: Callable[[str], Assessment],
    chances_of: Callable[[Sequence[str]], list[float]],
) -> Assessment:
    """The assessment, moved towards how the teacher marked other answers.

    `assess` marks another answer by the key, and `chances_of` reads this one for some words.
    """
    precedents = precedents_for(question, tuple(marked))
    if same := precedents.same_as(answer):
        return repeated(question, answer, found, same)
    if not can_move(found) or not any(map(str.isalnum, answer)):
        return found
    likeness = precedents.likeness(answer)
    alike = precedents.most_alike(answer, likeness)
    if by_totals := with_points_learned(found, precedents, likeness, assess):
        may_rise = any(each.marks for each in alike)
        return _noted(by_totals, found) if may_rise or by_totals.marks <= found.marks else found
    signals = decision_signals(found, precedents, likeness, assess)
    kinds = [*OVERALL, *["full"] * len(found.findings)]
    full, some, share, *points = map(_chance, kinds, signals)
    share = fmean([full, some, share])
    # A kind teacher's marks vote for everything, so a mark rises only for a near miss, or on words
    # like those rewarded. The model is least sure of nonsense, so its odds alone are not enough.
    is_near = signals[0]["odds"] + min(signals[0]["kindness"], _NEAR_MISS) > 0
    is_near_miss = is_near and precedents.has_a_key_word(answer)
    is_like_full = is_near_miss or any(each.marks == question.marks for each in alike)
    moved = found
    if any(each.points is not None for each in precedents.answers):
        moved = _by_ticks(found, points, alike, chances_of)
    if moved.marks > found.marks:
        full = max(full, 1 - _UNSURE) if moved.marks == question.marks else min(full, _UNSURE)
        share = max(share, moved.marks / question.marks)
    elif full < 0.5:
        moved = _lowered(moved, points, keeps_some=some >= 0.5)
    elif moved.marks < question.marks:
        if is_like_full and all(each.is_estimate or each.earned for each in moved.findings):
            moved = _raised(moved, answer)
        elif is_like_full:
            full = _UNSURE
        else:
            full, share = found.chance_of_all, min(share, found.score)
    return _noted(replace(moved, expected=Expectation(full, share)), found)


def can_move(found: Assessment) -> bool:
    """Whether marked answers may change it: the model read it, and it has no penalty."""
    return found.marks == found.earned and any(each.is_estimate for each in found.findings)


def _noted(moved: Assessment, found: Assessment) -> Assessment:
    return replace(moved, note=found.note if moved.marks == found.marks else ADAPTED_NOTE)


def _by_ticks(
    found: Assessment,
    chances: Sequence[float],
    alike: Sequence[MarkedAnswer],
    chances_of: Callable[[Sequence[str]], list[float]],
) -> Assessment:
    """Follows the points that the teacher ticked. A bare mark does not say which were made."""
    ticked = [(each.text, each.points) for each in alike if each.points is not None]

    def is_taught(point: KeyPoint, chance: float) -> bool:
        # An answer with one tick is another wording of that point, which the model can read for.
        if ticked and ticked[0][1] == (point.id,):
            return chances_of([ticked[0][0][:LONGEST_PASSAGE]])[0] >= _SAYS_THE_SAME
        return chance >= 0.5 and any(point.id in ids for _, ids in ticked)

    findings = []
    for point, finding, chance in zip(found.scheme.points, found.findings, chances, strict=True):
        if finding.is_estimate and finding.earned == 1 and chance < 0.5:
            finding = replace(finding, status=Status.MISSED)
        elif finding.is_estimate and finding.earned < 1 and is_taught(point, chance):
            finding = _made(finding)
        findings.append(finding)
    return replace(found, findings=tuple(findings))


def _raised(found: Assessment, answer: str) -> Assessment:
    """Raises it to full marks. Of several points none is ticked, as none is known to be made."""
    if len(found.findings) == 1:
        return replace(found, findings=(_made(found.findings[0]),), wrong=())
    finding = replace(Finding.right(trim(answer, (0, len(answer)))), is_estimate=True)
    return Assessment(
        Scheme(points=(_ACCEPTED,)), (finding,), found.out_of, is_unsure=found.is_unsure
    )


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


def _chance(decision: str, signals: Signals) -> float:
    odds = sum(weight * signals[name] for name, weight in _weights()[decision].items())
    return float(chance_from(odds))


@cache
def _weights() -> dict[str, Linear]:
    weights: dict[str, Linear] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights
