"""What marked answers are asked about a new one, and the signals that bear on each question.

The decisions are columns, in this order: whether it earns every mark, whether it earns any, the
share that it earns, and then whether it makes each point.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from grading.checkers.prose.signals import Signals
from grading.key.key import Scheme
from grading.learning.marked import MarkedAnswer
from grading.learning.precedents import Likeness, Precedents
from grading.learning.resemblance import Table
from grading.learning.strictness import kindness
from grading.total import Assessment, points_needed

OVERALL = ("full", "some", "share")
UNKNOWN = 0.5

_HALF_TRUST = 10
_SUREST = 5.0
_SLOPE = 10.0
_SOME = 0.25
# The odds at which the grader needs no correction on a marked answer.
_SETTLED = 2.0
_WORTH_READING = 0.07
_READ_FOR_STRICTNESS = 16


def outcomes(marked: Sequence[MarkedAnswer], scheme: Scheme, out_of: float) -> Table:
    """What the teacher decided: a row for each marked answer, and a column for each decision."""
    ids = [point.id for point in scheme.points]
    needs_all = len(points_needed(scheme, out_of)) == len(ids)

    def ticks(answer: MarkedAnswer) -> list[float]:
        if answer.points is not None and set(answer.points) <= set(ids):
            return [id in answer.points for id in ids]
        is_full = needs_all and answer.marks == out_of
        return [1 if is_full else UNKNOWN if answer.marks else 0] * len(ids)

    rows = ([a.marks == out_of, a.marks > 0, a.marks / out_of, *ticks(a)] for a in marked)
    return np.array(list(rows), dtype=float)


def own_odds(found: Assessment, scheme: Scheme) -> Table:
    """The grader's log odds for each decision, on the side that its findings took."""
    full = _odds(found.chance_of_all, found.marks == found.out_of)
    share = (found.score + found.marks / found.out_of) / 2
    some = _SLOPE * (share - _SOME)
    some = max(some, full, 0.1) if found.marks else min(some, -0.1)
    points = [_odds(finding.chance, finding.earned == 1) for finding in found.findings]
    points = points if found.scheme == scheme else [full] * len(scheme.points)
    return np.clip([full, some, _SLOPE * (share - 0.5), *points], -_SUREST, _SUREST)


def decision_signals(
    found: Assessment,
    precedents: Precedents,
    likeness: Likeness,
    assess: Callable[[str], Assessment],
) -> list[Signals]:
    """What bears on each decision.

    The model reads the latest few marked answers, to see how strict the teacher is. It also reads
    the nearest that was marked against its view of this one. If it misjudges that answer too, it is
    probably wrong here. If not, it tells them apart.
    """
    odds = own_odds(found, found.scheme)
    known = outcomes(precedents.answers, found.scheme, found.out_of)
    votes, skills = precedents.votes(likeness, known)
    trust = len(known) / (len(known) + _HALF_TRUST)
    towards = np.where(odds > 0, -1, 1)
    against = towards * (2 * known - 1)
    dissent = likeness.wording[:, None] * against.clip(0)
    assent = (likeness.wording[:, None] * (-against).clip(0)).max(0)
    worth = (dissent / (1 + np.abs(odds))).max(1)
    nearness, error = np.zeros_like(odds), np.zeros_like(odds)
    if worth.max() >= _WORTH_READING:
        nearness = dissent[worth.argmax()]
        its_odds = own_odds(assess(precedents.answers[worth.argmax()].text), found.scheme)
        error = towards * np.clip(_SETTLED - towards * its_odds, 0, _SUREST)
    unopposed = nearness**4 / (nearness**4 + assent**4 + 1e-9)
    latest = precedents.readable(_READ_FOR_STRICTNESS)
    read = [own_odds(assess(each.text), found.scheme) for each in precedents.answers[latest]]
    columns = {
        "odds": odds,
        "kindness": kindness(np.reshape(read, known[latest].shape), known[latest]),
        "odds_by_skill": odds * skills * trust,
        "odds_if_long": odds * trust * precedents.longness,
        "vote": votes * trust,
        "vote_by_skill": votes * skills * trust,
        "vote_if_long": votes * trust * precedents.longness,
        "dissent": towards * nearness,
        "error_if_long": error * nearness * precedents.longness,
        "error": error * nearness,
        "near_error": error * nearness**2 * unopposed,
    }
    return [
        dict(zip(columns, row, strict=True)) for row in np.array([*columns.values()]).T.tolist()
    ]


def _odds(chance: float, is_made: bool) -> float:
    """The chance as log odds, kept on the side that the findings took.

    A scheme's points can each be likely, and earn full marks, while all together are not.
    """
    chance = min(max(chance, 1e-3), 1 - 1e-3)
    odds = math.log(chance / (1 - chance))
    return max(odds, 0.1) if is_made else min(odds, -0.1)
