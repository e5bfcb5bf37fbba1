"""The points that account for a learned mark.

A learner gives only a mark. The points listed as made are those closest to the answer's words, and
as many of them as come nearest to that mark.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from grading.key.ideas import points_of
from grading.key.points import Point
from grading.listing import Candidate, listed, reachable
from grading.question import Question
from grading.result import PointResult, Status
from grading.similarity.grader import as_made, result_for
from grading.similarity.matching import Match, match_ideas
from grading.similarity.text import Similarity


@dataclass(frozen=True)
class Account:
    points: tuple[PointResult, ...]
    adds_up: bool
    """False where no choice of points explains the mark, as with half marks for a single idea."""


def account_for(question: Question, answer: str, marks: float) -> Account:
    schemes = [question.points] if question.points else map(points_of, question.answers)
    points, matches = max(
        ((scheme, _match(question, scheme, answer)) for scheme in schemes),
        key=lambda pair: fmean(match.strength for match in pair[1]),
    )
    candidates = []
    for point, match in zip(points, matches, strict=True):
        quoted = result_for(point, _as_made(match, answer), answer)
        candidates.append(Candidate(replace(quoted, status=Status.MISSED), match.strength))
    results = listed(question, candidates, marks)
    if question.points:
        return Account(results, marks in reachable(question, candidates))
    return Account(results, len(results) == len(points))


def _match(question: Question, points: Sequence[Point], answer: str) -> list[Match]:
    ideas = [point.wordings for point in points]
    return match_ideas(Similarity(), ideas, question.question, answer)


def _as_made(match: Match, answer: str) -> Match:
    return Match(match.strength, match.words, True) if match.words else as_made(match, answer)
