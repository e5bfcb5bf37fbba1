"""The points that account for a learned mark.

A learner gives only a mark. The points listed as made are those closest to the answer's words, and
as many of them as come nearest to that mark.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from grading.ideas import points_of
from grading.marking import marks_for
from grading.question import Point, Question
from grading.result import PART, PointResult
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
    ranked = sorted(range(len(points)), key=lambda place: -matches[place].strength)
    places = range(len(points))

    def earned(count: int) -> float:
        if not question.points:
            return question.marks * (count / len(points))
        weights = [points[place].weight for place in ranked]
        return marks_for([rank < count for rank in places], weights, question.marks)

    def story(value: float) -> tuple[bool, bool]:
        return value > 0, value == question.marks

    fitting = [count for count in range(len(points) + 1) if story(earned(count)) == story(marks)]
    count = min(fitting, key=lambda count: abs(earned(count) - marks), default=0)
    results = [
        result_for(points[place], _as(place in ranked[:count], matches[place], answer), answer)
        for place in places
    ]
    if not fitting:
        part = Point(id=f"{points[ranked[0]].id}-part", text=PART)
        results.insert(0, result_for(part, _as(True, matches[ranked[0]], answer), answer))
    return Account(tuple(results), earned(count) == marks if question.points else bool(fitting))


def _match(question: Question, points: Sequence[Point], answer: str) -> list[Match]:
    ideas = [point.wordings for point in points]
    return match_ideas(Similarity(), ideas, question.question, answer)


def _as(made: bool, match: Match, answer: str) -> Match:
    if made and not match.words:
        return as_made(match, answer)
    return Match(match.strength, match.words, made)
