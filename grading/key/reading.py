"""From what a teacher typed to a Key."""

from functools import lru_cache
from typing import TYPE_CHECKING

from grading.key.ideas import points_of
from grading.key.key import Key, KeyPoint, Kind, Mistake, Scheme

if TYPE_CHECKING:
    from grading.question import Question


@lru_cache(maxsize=256)
def read_key(question: "Question") -> Key:
    listed = tuple(KeyPoint(**dict(point), kind=Kind.PROSE) for point in question.points)
    schemes = [Scheme(points=listed)] if listed else []
    for model in question.answers:
        prefix = f"{len(schemes) + 1}." if schemes else ""
        ideas = [model] if listed else [idea.text for idea in points_of(model)]
        weight = question.marks / len(ideas)
        points = (
            KeyPoint(id=f"{prefix}{number}", text=text, weight=weight, kind=Kind.PROSE)
            for number, text in enumerate(ideas, start=1)
        )
        schemes.append(Scheme(points=tuple(points), models=(model,)))
    mistakes = tuple(Mistake(**dict(idea)) for idea in question.wrong)
    return Key(kind=Kind.PROSE, schemes=tuple(schemes), mistakes=mistakes)
