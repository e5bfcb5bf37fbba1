"""What a question lost by being written and read back.

Keys are compared as they were read, since a format may hold the same key in other words.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from grading.key.key import Kind
from grading.key.points import Point, WrongIdea
from grading.question import Question

_OF_THE_KEY = {"answers", "scheme", "points", "wrong", "kind", "choices", "key"}


def lost_fields(question: Question, copy: Question) -> list[str]:
    """The fields in which the copy differs, such as `hint`, or `points.hint` for a point's."""
    ours, theirs = dict(_meaning(question)), dict(_meaning(copy))
    lost = [name for name, value in ours.items() if value != theirs[name]]
    return [name for name in lost if "." not in name or name.partition(".")[0] not in lost]


def _meaning(question: Question) -> Iterator[tuple[str, Any]]:
    key = question.key
    yield from ((name, value) for name, value in question if name not in _OF_THE_KEY)
    yield "kind", key.kind
    yield "choices", key.choices

    whole = key.schemes_for(main_idea=False)
    single = [scheme.points[0] for scheme in whole if len(scheme.points) == 1]
    several = [scheme for scheme in whole if len(scheme.points) > 1]
    models = {text for scheme in several for text in scheme.models}
    yield "answers", models.union(*(point.wordings for point in single))

    points = [point for scheme in several if not scheme.models for point in scheme.points]
    mistakes = list(key.mistakes)
    if key.kind is Kind.CHOICE:
        points.sort(key=lambda point: point.text)
        mistakes.sort(key=lambda mistake: mistake.text)
    yield "points", len(points)
    yield "points.text", [point.wordings for point in points]
    yield "points.weight", [round(point.weight, 4) for point in points]
    yield "points.id", _own_ids(question.points, "")
    yield from _filled("points", [*single, *points], "hint", "patterns", "unless")

    yield "wrong", [text for mistake in mistakes for text in mistake.wordings]
    yield "wrong.id", _own_ids(question.wrong, "wrong-")
    yield from _filled("wrong", mistakes, "feedback", "penalty", "patterns")
    yield "the key's remarks", (key.ignored, key.form, key.unplaced)


def _own_ids(ideas: Sequence[Point | WrongIdea], prefix: str) -> list[str]:
    return [idea.id for number, idea in enumerate(ideas, 1) if idea.id != f"{prefix}{number}"]


def _filled(
    group: str, ideas: Sequence[Point | WrongIdea], *names: str
) -> Iterator[tuple[str, set[Any]]]:
    for name in names:
        yield f"{group}.{name}", {value for idea in ideas if (value := getattr(idea, name))}
