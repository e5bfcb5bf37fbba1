"""Adds findings up to a mark. It knows weights, "any N", penalties and doubt, and no text."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from grading.checkers.finding import SURE, Finding
from grading.key.key import KeyPoint, Kind, Scheme
from grading.key.main_idea import weighed
from grading.language.spans import overlaps
from grading.question import Question
from grading.result import Grade, PointResult, Status, WrongIdeaResult

# The confidence under which a mark is in doubt. Chosen on held-out questions, from the two
# costly errors: a wrong answer called correct, which is the worse, and a right one given nothing.
SURE_OF_FULL_MARKS = 0.85
SURE_OF_LESS = 0.75
NOT_ENOUGH_NOTE = "Part of that is right, but not enough for a mark."

Spread = dict[float, float]
"""The chance of each total."""


class Expectation(NamedTuple):
    """A better estimate than the findings give, as from a teacher's marks on other answers."""

    chance_of_all: float
    score: float


@dataclass(frozen=True)
class Assessment:
    """What was found in an answer, against one scheme."""

    scheme: Scheme
    findings: tuple[Finding, ...]
    out_of: float
    wrong: tuple[WrongIdeaResult, ...] = ()
    note: str | None = None
    is_unsure: bool = False
    expected: Expectation | None = None
    given: float | None = None
    """The mark that a teacher gave the same answer. It stands whatever was found."""

    @property
    def earned(self) -> float:
        """The marks before any penalty."""
        return marks_for(self.scheme, [finding.earned for finding in self.findings], self.out_of)

    @property
    def total(self) -> float:
        return max(0.0, round(self.earned - sum(idea.penalty for idea in self.wrong), 6))

    @property
    def marks(self) -> float:
        return self.total if self.given is None else self.given

    @property
    def chance_of_all(self) -> float:
        """The chance that a teacher would give every mark."""
        if self.given is not None or self.marks < self.earned:
            return SURE if self.marks == self.out_of else 1 - SURE
        if self.expected:
            chance = self.expected.chance_of_all
        elif self.scheme.models:
            # The ideas of one model answer are read together, so they stand or fall together.
            pick = max if self.scheme.points[0].weight >= self.out_of else min
            chance = pick(finding.chance for finding in self.findings)
        else:
            chance = self._spread().get(1.0, 0.0)
        return min(max(chance, 1 - SURE), SURE)

    @property
    def score(self) -> float:
        """The share of the marks that a teacher is expected to give."""
        if self.given is None and self.expected:
            return self.expected.score
        if self.given is not None or not any(finding.is_estimate for finding in self.findings):
            return self.marks / self.out_of
        estimates = [each.estimate for each in self.findings if each.estimate is not None]
        if len(estimates) == len(self.findings):
            expected = math.fsum(estimates) / len(estimates)
        else:
            expected = sum(share * chance for share, chance in self._spread().items())
        return min(1.0, max(0.0, expected - (self.earned - self.marks) / self.out_of))

    def _spread(self) -> Spread:
        """The chance of each share of the marks, if the points are independent."""
        needed = min(self.out_of, _total(self.scheme, [1] * len(self.findings)))
        left = {}
        for point, finding in zip(self.scheme.points, self.findings, strict=True):
            chance = finding.chance if finding.is_estimate else float(finding.earned == 1)
            left[point.id] = {0.0: 1 - chance, point.weight / needed: chance}
        groups = [
            _sum_of((left.pop(id) for id in limit.points if id in left), limit.marks / needed)
            for limit in self.scheme.limits
        ]
        return _sum_of([*groups, *left.values()], 1.0)


def add_up(found: Assessment, signature: str) -> Grade:
    is_full = found.marks == found.out_of
    confidence = found.chance_of_all if is_full else 1 - found.chance_of_all
    # With every mark earned, doubt about a point that was not needed changes nothing.
    bearing = [finding for finding in found.findings if finding.earned or not is_full]
    if found.given is None and (found.is_unsure or any(each.is_unsure for each in bearing)):
        confidence = min(confidence, 0.5)
    falls_short = not (found.earned or found.marks) and any(
        finding.earned == 1 for finding in found.findings
    )
    # Part of a point is no tick unless it earns something.
    shown = [
        replace(each, status=Status.MISSED, share=1)
        if 0 < each.earned < 1 and not found.earned
        else each
        for each in found.findings
    ]
    return Grade(
        score=found.score,
        marks=found.marks,
        max_marks=found.out_of,
        confidence=confidence,
        points=tuple(map(_result, found.scheme.points, _one_for_a_passage(shown))),
        signature=signature,
        wrong=found.wrong,
        provisional=confidence < (SURE_OF_FULL_MARKS if is_full else SURE_OF_LESS),
        note=found.note or (NOT_ENOUGH_NOTE if falls_short else None),
        by_teacher=found.marks != found.total,
    )


def marks_for_ticks(question: Question, ids: Collection[str]) -> float:
    """What these points of the key earn, by whichever scheme gives them most."""
    detail = question.detail_in_force()
    schemes = (weighed(scheme, question, detail) for scheme in question.key.schemes)
    return max(
        marks_for(scheme, [point.id in ids for point in scheme.points], question.marks)
        for scheme in schemes
    )


def points_needed(scheme: Scheme, out_of: float) -> list[KeyPoint]:
    """The first points that together earn all that the scheme can give."""
    needed, reached = [], 0.0
    for count, point in enumerate(scheme.points, start=1):
        shares = [place < count for place in range(len(scheme.points))]
        if (total := min(round(_total(scheme, shares), 6), out_of)) > reached:
            needed.append(point)
            reached = total
    return needed


def marks_for(scheme: Scheme, shares: Sequence[float], out_of: float) -> float:
    """The marks for these shares of the points.

    Points earn their weights, up to `out_of`: that is "any N of these". Where they only share out
    the marks, the mark is a whole one, as a teacher's would be. Prose goes to the nearest, and on a
    question too small for that, to the nearest half.
    """
    earned, possible = _total(scheme, shares), _total(scheme, [1] * len(shares))
    share = round(earned / min(possible, out_of), 6)
    is_weighed = round(possible, 6) >= out_of and all(map(_is_round, scheme.points))
    if share >= 1:
        return out_of
    if is_weighed and not scheme.models:
        return round(earned, 6)
    if all(point.kind is not Kind.PROSE for point in scheme.points):
        return float(math.floor(round(share * out_of, 4)))
    if out_of < 2 or out_of % 1:
        return marks_for_share(share, out_of)
    return min(float(math.ceil(round(share * out_of - 0.5, 4))), out_of - 1.0)


def marks_for_share(share: float, out_of: float) -> float:
    """The nearest half mark, except that only none earns nothing and only all earns everything."""
    if share <= 0 or share >= 1:
        return out_of if share >= 1 else 0.0
    if out_of <= 0.5:
        return out_of / 2
    halves = math.floor(2 * share * out_of + 0.5)
    return min(max(halves, 1), math.ceil(2 * out_of) - 1) / 2


def _total(scheme: Scheme, shares: Sequence[float]) -> float:
    left = {p.id: _worth(p, share) for p, share in zip(scheme.points, shares, strict=True)}
    groups = [
        min(limit.marks, math.fsum(left.pop(id, 0) for id in limit.points))
        for limit in scheme.limits
    ]
    return math.fsum([*groups, *left.values()])


def _worth(point: KeyPoint, share: float) -> float:
    is_rounded = share < 1 and point.kind is not Kind.PROSE
    return math.floor(round(point.weight * share, 4)) if is_rounded else point.weight * share


def _is_round(point: KeyPoint) -> bool:
    """Whether its weight has at most two decimal places, unlike a third of a mark."""
    return math.isclose(point.weight, round(point.weight, 2))


def _sum_of(spreads: Iterable[Mapping[float, float]], most: float) -> Spread:
    total = {0.0: 1.0}
    for spread in spreads:
        after: Spread = defaultdict(float)
        for share, before in total.items():
            for more, chance in spread.items():
                reached = round(share + more, 4)
                after[most if reached > most - 0.005 else reached] += before * chance
        total = after
    return total


def _one_for_a_passage(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Yields the findings, with words that earned a point no longer quoted as wrong."""
    earning = [span for finding in findings if finding.earned for span in finding.evidence]
    for finding in findings:
        if finding.status is Status.CONTRADICTED:
            own = tuple(span for span in finding.evidence if not overlaps([span], earning))
            yield replace(finding, evidence=own) if own else replace(finding, status=Status.MISSED)
        else:
            yield finding


def _result(point: KeyPoint, finding: Finding) -> PointResult:
    evidence = () if finding.status is Status.MISSED else finding.evidence
    return PointResult(
        point.id, point.text, finding.status, evidence, point.hint, finding.reason, finding.share
    )
