"""The list of points that goes with a mark, so that the two tell the same story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from grading.question import Question
from grading.result import PART, PointResult, Status
from grading.total import marks_for, marks_for_share


@dataclass(frozen=True)
class Candidate:
    """A point as it was read. Its evidence is the best there is, even if it was missed."""

    point: PointResult
    strength: float
    pinned: bool = False


def listed(
    question: Question, candidates: Sequence[Candidate], marks: float
) -> tuple[PointResult, ...]:
    """The strongest points are matched, as many as come nearest to earning `marks`."""
    order, rungs = _ranked(candidates), _rungs(question, candidates)
    as_read = sum(map(_is_made, candidates))

    def misfit(count: int) -> tuple[bool, float, int]:
        ends = [(each > 0, each == question.marks) for each in (rungs[count], marks)]
        return ends[0] != ends[1], abs(rungs[count] - marks), abs(count - as_read)

    count = min(range(len(rungs)), key=misfit)
    # No run of whole points may earn a part mark, as with a model answer of one idea.
    in_part = misfit(count)[0]
    made = set() if in_part else set(order[:count])
    points = [_shown(each.point, place in made) for place, each in enumerate(candidates)]
    if in_part:
        best = candidates[order[0]].point
        points.insert(0, PointResult(f"{best.id}-part", PART, Status.MATCHED, best.evidence))
    return tuple(points)


def reachable(question: Question, candidates: Sequence[Candidate]) -> list[float]:
    """The marks that these points can be listed for, with every pinned one left as it is."""
    made = sum(each.pinned and _is_made(each) for each in candidates)
    free = sum(not each.pinned for each in candidates)
    return sorted(set(_rungs(question, candidates)[made : made + free + 1]))


def _rungs(question: Question, candidates: Sequence[Candidate]) -> list[float]:
    """The marks for none of the points, the strongest one, the strongest two, and so on."""
    order = _ranked(candidates)
    counts = range(len(order) + 1)
    if not question.points:
        return [marks_for_share(count / len(order), question.marks) for count in counts]
    weights = [question.points[place].weight for place in order]
    made = ([rank < count for rank in range(len(order))] for count in counts)
    return [marks_for(each, weights, question.marks) for each in made]


def _ranked(candidates: Sequence[Candidate]) -> list[int]:
    def rank(place: int) -> tuple[int, float]:
        each = candidates[place]
        return (1 if _is_made(each) else -1) * (1 + each.pinned), each.strength

    return sorted(range(len(candidates)), key=rank, reverse=True)


def _is_made(candidate: Candidate) -> bool:
    return candidate.point.status is Status.MATCHED


def _shown(point: PointResult, made: bool) -> PointResult:
    if made:
        return replace(point, status=Status.MATCHED)
    if point.status is Status.CONTRADICTED:
        return point
    return replace(point, status=Status.MISSED, evidence=())
