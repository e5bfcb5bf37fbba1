"""A question's patterns and named classes, as a bank gives them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter, ValidationError

from grading.patterns.classes import Classes
from grading.patterns.errors import PatternError
from grading.question import PatternClass, PatternClasses
from grading.records.errors import RecordError, error_from

_CLASSES: TypeAdapter[tuple[PatternClass, ...]] = TypeAdapter(PatternClasses)


def build_classes(record: Any) -> tuple[PatternClass, ...]:
    """The classes that a bank defines for all its questions."""
    classes = own_classes(record or ())
    try:
        Classes((c.name, c.patterns) for c in classes).check(c.name for c in classes)
    except PatternError as error:
        raise RecordError(str(error), error.location) from None
    return classes


def with_patterns(points: list[Any], name: str, patterns: Any) -> list[Any]:
    """Adds patterns to the points: by a point's id, or plainly where there is only one."""
    points = list(points)
    if not all(isinstance(point, Mapping) for point in points):
        return points
    ids = [point["id"] for point in points]
    if not isinstance(patterns, Mapping):
        if len(points) > 1:
            cause = f"with several points, {name} should say which point each is for"
            raise RecordError(cause, (name,))
        patterns = {ids[0]: patterns}
    for key, given in patterns.items():
        if key not in ids:
            raise RecordError(f"{name}: there is no point {str(key)[:40]!r}", (name, key))
        point = points[ids.index(key)]
        listed = given if isinstance(given, list | tuple) else [given]
        points[ids.index(key)] = {**point, name: [*point.get(name, []), *listed]}
    return points


def own_classes(record: Any) -> tuple[PatternClass, ...]:
    if not isinstance(record, Mapping | list | tuple):
        raise RecordError("classes should be names, each with its patterns", ("classes",))
    try:
        return _CLASSES.validate_python(record)
    except ValidationError as error:
        raise error_from(error, "classes") from None


def with_shared(
    own: Sequence[PatternClass], shared: Sequence[PatternClass], fields: Mapping[str, Any]
) -> list[PatternClass]:
    if not shared:
        return list(own)
    classes = list(own)
    unused = {c.name: c for c in shared if all(c.name != mine.name for mine in own)}
    ideas = [fields.get(name) for name in ("points", "wrong", "replies")]
    texts = [*_texts([ideas, [c.patterns for c in own]])]
    while texts:
        for name in re.findall(r"<([^<>]*)>", texts.pop()):
            if named := unused.pop(name, None):
                classes.append(named)
                texts += named.patterns
    return classes


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
