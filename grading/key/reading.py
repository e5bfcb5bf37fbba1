"""From what a teacher typed to a Key."""

from typing import TYPE_CHECKING

from grading.errors import InputError
from grading.key.errors import KeyFault
from grading.key.key import Key, KeyPoint, Kind, Mistake, Scheme
from grading.key.points import Point
from grading.key.scheme import is_scheme, scheme_fields

if TYPE_CHECKING:
    from grading.question import Question

__all__ = ["is_scheme", "read_key"]


def read_key(question: "Question", marks: float | None) -> tuple[Key, float]:
    """The key, and what the question is worth: `marks` if given, or else the key's own total."""
    lists = [list(question.points)] if question.points else []
    typed = [text for text in question.answers if question.kind != Kind.PROSE and is_scheme(text)]
    for text in filter(None, [question.scheme, *typed]):
        try:
            fields = scheme_fields(text, marks)
        except InputError as error:
            raise KeyFault(str(error), "scheme") from None
        marks = fields["marks"]
        points = [Point(**point) for point in fields["points"]]
        if text == question.scheme and lists:
            own = {point.text: point for point in lists.pop()}
            points = [own.get(p.text, p).model_copy(update={"weight": p.weight}) for p in points]
        lists.append(points)
    marks = marks or sum(point.weight for point in question.points) or 1
    schemes: list[Scheme] = []
    for points in lists:
        prefix = f"{len(schemes) + 1}." if schemes else ""
        scale = max(1, marks / sum(point.weight for point in points))
        changes = ({"id": prefix + p.id, "weight": p.weight * scale} for p in points)
        listed = (
            KeyPoint(**dict(p) | c, kind=Kind.PROSE) for p, c in zip(points, changes, strict=True)
        )
        schemes.append(Scheme(points=tuple(listed)))
    for model in (text for text in question.answers if text not in typed):
        prefix = f"{len(schemes) + 1}." if schemes else ""
        from grading.key.ideas import points_of

        ideas = [model] if lists else [idea.text for idea in points_of(model)]
        parts = (
            KeyPoint(id=f"{prefix}{number}", text=text, weight=marks / len(ideas), kind=Kind.PROSE)
            for number, text in enumerate(ideas, start=1)
        )
        schemes.append(Scheme(points=tuple(parts), models=(model,)))
    mistakes = tuple(Mistake(**dict(idea)) for idea in question.wrong)
    return Key(kind=Kind.PROSE, schemes=tuple(schemes), mistakes=mistakes), marks
