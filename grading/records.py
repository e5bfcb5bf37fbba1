"""Build a question from plain data, as a bank file or an instructor's message gives it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from grading.errors import InputError
from grading.key.errors import KeyFault
from grading.key.points import MAX_TEXT_LENGTH, Point, WrongIdea
from grading.patterns.classes import Classes
from grading.patterns.errors import PatternError
from grading.question import PatternClass, PatternClasses, Question

Location = tuple[str | int, ...]

_FIELDS = {"answer", *Question.model_fields, *Point.model_fields, *WrongIdea.model_fields} - {"key"}
_LISTS = {"answers", "points", "wrong", "tags", "also", "choices"}
_PATTERNS = ("patterns", "unless")
_NUMBERS = {"marks", "tolerance", "weight", "penalty"}
# Not 1,000, which may be a thousand.
_DECIMAL_COMMA = re.compile(r"\s*[-+]?\d+,(?!\d{3}\s*$)\d+\s*")
_NUMBER = re.compile(r"\d{1,4}(?:[.,]\d{1,4})?")
_CLASSES: TypeAdapter[tuple[PatternClass, ...]] = TypeAdapter(PatternClasses)

_CAUSES = {
    "missing": "is missing",
    "string_too_short": "is empty",
    "string_too_long": f"is longer than {MAX_TEXT_LENGTH:,} characters",
    "string_type": "should be text (in YAML, put quotes round it)",
    "too_short": "is empty",
    "string_pattern_mismatch": "should be up to 60 letters, digits, spaces and hyphens",
    "tuple_type": "should be a list",
    "model_type": "should be text, or fields such as id and text",
}


class RecordError(InputError):
    """A fault in a question, with the keys that lead to it."""

    def __init__(self, message: str, location: Location = ()) -> None:
        super().__init__(message)
        self.location = location


def build_question(
    record: Mapping[str, Any], shared: Sequence[PatternClass] = (), like: Question | None = None
) -> Question:
    """Numbers may be text, a list of one may be bare, and a point may be only its text.

    Of its bank's `shared` classes the question keeps those that it names, so that a change to
    any other leaves it as it was. If its key is typed as that of `like`, it is not read again.
    """
    if "key" in record:
        raise RecordError("'key' is not a field here (did you mean 'answer'?)", ("key",))
    fields = _filled(_with_typed_scheme(record))
    if "answer" in fields:
        fields["answers"] = [*_listed(fields.pop("answer")), *fields.get("answers", [])]
    for name, prefix in (("points", ""), ("wrong", "wrong-")):
        if isinstance(ideas := fields.get(name), list):
            fields[name] = [_idea(f"{prefix}{n}", idea) for n, idea in enumerate(ideas, start=1)]
    if patterns := {name: fields.pop(name) for name in _PATTERNS if name in fields}:
        fields |= _with_own_points(fields)
    for name, given in patterns.items():
        fields["points"] = _with_patterns(fields["points"], name, given)
    fields["classes"] = _with_shared(_classes(fields.get("classes", ())), shared, fields)
    return _validated(fields, like)


def record_of(question: Question) -> dict[str, Any]:
    """The fields as typed, from which `build_question` makes the question again."""
    record = question.model_dump(mode="json", exclude_defaults=True, exclude={"key"})
    if question.classes:
        record["classes"] = {named.name: list(named.patterns) for named in question.classes}
    return record | {"marks": question.marks}


def build_classes(record: Any) -> tuple[PatternClass, ...]:
    """The classes that a bank defines for all its questions."""
    classes = _classes(record or ())
    try:
        Classes((c.name, c.patterns) for c in classes).check(c.name for c in classes)
    except PatternError as error:
        raise RecordError(str(error), error.location) from None
    return classes


def with_decimal_point(number: str) -> str:
    number = normalize("NFKC", number)
    return number.replace(",", ".") if _DECIMAL_COMMA.fullmatch(number) else number


def _validated(fields: Mapping[str, Any], like: Question | None = None) -> Question:
    try:
        return Question.model_validate(fields, context=like)
    except ValidationError as error:
        raise _refusal(error) from None


def _with_typed_scheme(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """Text after `points` is a scheme. What is given as a list stays one."""
    points = record.get("points")
    if not isinstance(points, str) or not points:
        return record
    if _NUMBER.fullmatch(points):
        cause = f"points lists what an answer should say. For its worth, write marks: {points}"
        raise RecordError(cause, ("points",))
    if record.get("scheme"):
        raise RecordError("give either a scheme or points, not both", ("scheme",))
    return {**record, "points": None, "scheme": points}


def _filled(record: Mapping[str, Any]) -> dict[str, Any]:
    fields = {}
    for name, value in record.items():
        if name in _FIELDS and value in (None, ""):
            continue
        if name in _NUMBERS and isinstance(value, str):
            value = with_decimal_point(value)
        fields[name] = _listed(value) if name in _LISTS else value
    return fields


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _idea(default_id: str, idea: Any) -> Any:
    if isinstance(idea, str):
        return {"id": default_id, "text": idea}
    if not isinstance(idea, Mapping):
        return idea
    fields = {"id": default_id, **_filled(idea)}
    return fields | {name: _listed(fields[name]) for name in _PATTERNS if name in fields}


def _with_own_points(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that give a typed key points of its own, since only those can hold patterns."""
    if fields.get("points"):
        return {}
    question = _validated({name: fields[name] for name in fields if name != "classes"})
    if not (listed := question.key.listed):
        text, *also = question.key.models
        return {"points": [{"id": "1", "text": text, "also": also}]}
    scheme, *answers = filter(None, [question.scheme, *question.answers])
    points = [{"id": point.id, "text": point.text} for point in listed]
    return {"scheme": scheme, "answers": answers, "points": points}


def _with_patterns(points: list[Any], name: str, patterns: Any) -> list[Any]:
    """Patterns given beside the points: by a point's id, or plainly where there is only one."""
    points = list(points)
    if not all(isinstance(point, Mapping) for point in points):
        return points
    ids = [point["id"] for point in points]
    if not isinstance(patterns, Mapping):
        if len(points) > 1:
            cause = f"with several points, {name} should say which point each is for"
            raise RecordError(cause, (name,))
        patterns = {ids[0]: patterns}
    for key, listed in patterns.items():
        if key not in ids:
            raise RecordError(f"{name}: there is no point {str(key)[:40]!r}", (name, key))
        point = points[ids.index(key)]
        points[ids.index(key)] = {**point, name: [*point.get(name, []), *_listed(listed)]}
    return points


def _classes(record: Any) -> tuple[PatternClass, ...]:
    if not isinstance(record, Mapping | list | tuple):
        raise RecordError("classes should be names, each with its patterns", ("classes",))
    try:
        return _CLASSES.validate_python(record)
    except ValidationError as error:
        raise _refusal(error, "classes") from None


def _with_shared(
    own: Sequence[PatternClass], shared: Sequence[PatternClass], fields: Mapping[str, Any]
) -> list[PatternClass]:
    if not shared:
        return list(own)
    classes = list(own)
    unused = {c.name: c for c in shared if all(c.name != mine.name for mine in own)}
    texts = [*_texts([fields.get("points"), fields.get("wrong"), [c.patterns for c in own]])]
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


def _refusal(error: ValidationError, *within: str) -> RecordError:
    # A misspelt field also shows as a missing one, and is the better thing to report.
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    if isinstance(cause := fault.get("ctx", {}).get("error"), PatternError | KeyFault):
        return RecordError(str(cause), cause.location)
    fault["loc"] = (*within, *fault["loc"])
    return RecordError(_describe(fault), fault["loc"])


def _describe(fault: ErrorDetails) -> str:
    kind, location = fault["type"], fault["loc"]
    if kind == "value_error":
        return str(fault["ctx"]["error"])
    if kind == "extra_forbidden":
        close = get_close_matches(str(location[-1]).lower(), _FIELDS - {location[-1]}, n=1)
        advice = f" (did you mean {close[0]!r}?)" if close else ""
        return f"{location[-1]!r} is not a field here{advice}"
    name = " ".join(f"item {key + 1}" if isinstance(key, int) else key for key in location)
    if kind in _CAUSES:
        return f"{name} {_CAUSES[kind]}"
    expected = (
        "should be a number" if kind.startswith("float") else fault["msg"].removeprefix("Input ")
    )
    return f"{name} {expected}, not {str(fault['input'])[:40]!r}"
