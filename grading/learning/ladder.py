"""A mark as a ladder of decisions: does the answer reach this rung, and this one?"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from grading.checkers.prose.assessment import Assessment
from grading.checkers.prose.signals import Signals
from grading.learning.precedents import Likeness, Precedents
from grading.learning.resemblance import Table
from grading.listing import reachable
from grading.question import Question

# With this many marks, an instructor has shown which part marks they give.
_HABIT = 12
_HALF_TRUST = 10
_SUREST = 5.0
_SLOPE = 10.0
# The odds at which the grader needs no correction on a marked answer.
_SETTLED = 2.0
_WORTH_READING = 0.07


@dataclass(frozen=True)
class Ladder:
    rungs: Sequence[float]
    """Rising. Every answer reaches the first."""
    out_of: float

    def reached(self, marks: Table) -> Table:
        """A row for each mark, and a column for each rung above the first."""
        least = np.where(self._is_full, self.out_of, self._midpoints)
        return np.asarray(marks[:, None] >= least, dtype=float)

    def odds(self, found: Assessment) -> Table:
        """The grader's own log odds that an answer reaches each rung above the first."""
        chance = min(max(found.chance_correct, 1e-3), 1 - 1e-3)
        full = math.log(chance / (1 - chance))
        # A scheme's points can each be likely, and earn full marks, while all together are not.
        full = max(full, 0.1) if found.marks == self.out_of else min(full, -0.1)
        share = (found.score + found.marks / self.out_of) / 2
        part = np.maximum(_SLOPE * (share - self._midpoints / self.out_of), full)
        return np.where(self._is_full, full, part).clip(-_SUREST, _SUREST)

    @property
    def _midpoints(self) -> Table:
        return np.add(self.rungs[1:], self.rungs[:-1]) / 2

    @property
    def _is_full(self) -> Table:
        return np.asarray(np.equal(self.rungs[1:], self.out_of))


def ladder_for(question: Question, found: Assessment, precedents: Precedents) -> Ladder:
    rungs = set(reachable(question, found.candidates))
    if not question.points:
        own = rungs | {found.marks} if len(precedents.marks) < _HABIT else {0, question.marks}
        rungs = own | set(precedents.marks.tolist())
    return Ladder(sorted(rungs), question.marks)


def rung_signals(
    ladder: Ladder,
    found: Assessment,
    precedents: Precedents,
    likeness: Likeness,
    assess: Callable[[str], Assessment],
) -> list[Signals]:
    """What bears on each rung above the first.

    The model reads at most one marked answer: the nearest that was marked against its view of this
    one. If it misjudges that answer too, it is probably wrong here. If not, it tells them apart.
    """
    odds, reached = ladder.odds(found), ladder.reached(precedents.marks)
    votes, skills = precedents.votes(likeness, reached)
    trust = len(reached) / (len(reached) + _HALF_TRUST)
    dissent = likeness.wording[:, None] * (reached != (odds > 0))
    assent = (likeness.wording[:, None] - dissent).max(0)
    worth = (dissent / (1 + np.abs(odds))).max(1)
    nearness, error = np.zeros_like(odds), np.zeros_like(odds)
    towards = np.where(odds > 0, -1, 1)
    if worth.max() >= _WORTH_READING:
        nearness = dissent[worth.argmax()]
        its_odds = ladder.odds(assess(precedents.texts[worth.argmax()]))
        error = towards * np.clip(_SETTLED - towards * its_odds, 0, _SUREST)
    unopposed = nearness**4 / (nearness**4 + assent**4 + 1e-9)
    columns = {
        "odds": odds,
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
