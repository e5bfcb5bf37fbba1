"""Learns what a teacher accepts for each point of a scheme, from marks that are only totals.

A total is shared among the points that the answer most likely made. Answers in like words then
correct the grader's odds for each point, which shares the totals better, and so on.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from grading.checkers.finding import Finding
from grading.learning.decisions import OVERALL, UNKNOWN, outcomes, own_odds
from grading.learning.precedents import Likeness, Precedents
from grading.learning.resemblance import Table
from grading.learning.strictness import chance_from
from grading.result import Status
from grading.total import Assessment

_FEWEST_TOTALS, _MOST_READ = 10, 200
# Chosen on the held-out questions of training/classes.
_BY_WORDING, _BY_POINT = 20.0, 0.5

_ROUNDS = 30
_HALVINGS = 8
_FARTHEST_PUSH = 8.0
# The steepest that a chance rises with its log odds, which makes each round a safe step.
_STEEPEST = 0.25


def with_points_learned(
    found: Assessment,
    precedents: Precedents,
    likeness: Likeness,
    assess: Callable[[str], Assessment],
) -> Assessment | None:
    """The assessment with each point as the teacher would give it, if their marks can tell."""
    scheme, latest = found.scheme, precedents.readable(_MOST_READ)
    marked = precedents.answers[latest]
    if scheme.models or len(scheme.points) == 1 or len(marked) < _FEWEST_TOTALS:
        return None
    points = slice(len(OVERALL), None)
    pulls = _pulls(
        np.array([own_odds(assess(each.text), scheme)[points] for each in marked]),
        outcomes(marked, scheme, found.out_of)[:, points],
        np.array([each.marks for each in marked]),
        np.array([point.weight for point in scheme.points]),
        found.out_of,
        _kernel(precedents.among)[latest, latest],
    )
    chances = chance_from(own_odds(found, scheme)[points] + _kernel(likeness)[latest] @ pulls)
    return replace(found, findings=tuple(map(_moved, found.findings, chances)), expected=None)


def _kernel(likeness: Likeness) -> Table:
    return _BY_WORDING * likeness.wording + _BY_POINT


def _moved(finding: Finding, chance: float) -> Finding:
    # A rule that overruled the model gave a reason, and it stands.
    if finding.reason or not (finding.is_estimate and finding.evidence):
        return finding
    if (chance >= 0.5) != (finding.earned == 1):
        status = Status.MATCHED if chance >= 0.5 else Status.MISSED
        finding = replace(finding, status=status, share=1)
    return replace(finding, chance=float(chance))


def _pulls(
    odds: Table, ticks: Table, marks: Table, weights: Table, out_of: float, kernel: Table
) -> Table:
    """How each marked answer (rows) pulls on each point's log odds, for a likeness of 1.

    `kernel` is how alike the answers are.
    """
    inverse = np.linalg.inv(kernel + np.eye(len(kernel)) / _STEEPEST)
    pulls = np.zeros_like(odds)
    for _ in range(_ROUNDS):
        shifts = kernel @ pulls
        shared = _shared_out(odds + shifts, marks, weights, out_of)
        surprise = np.where(ticks == UNKNOWN, shared, ticks) - chance_from(odds + shifts)
        pulls = inverse @ (shifts + surprise / _STEEPEST)
    return pulls


def _shared_out(odds: Table, marks: Table, weights: Table, out_of: float) -> Table:
    """The points' chances, pushed up or down together until they come to the answer's mark."""
    push, step = np.zeros((len(odds), 1)), _FARTHEST_PUSH
    for _ in range(_HALVINGS):
        step /= 2
        push += step * np.sign(marks - chance_from(odds + push) @ weights)[:, None]
    # An answer with every mark may have made more points than it needed.
    push[marks == out_of] = push[marks == out_of].clip(min=0)
    return chance_from(odds + push)
