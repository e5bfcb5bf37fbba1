"""Build a question from plain data, as a bank file or an instructor's message gives it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from grading.language.typography import with_decimal_point
from grading.question import PatternClass, Question
from grading.records.errors import FIELDS, RecordError, error_from
from grading.records.patterns import own_classes, with_patterns, with_shared

_LISTS = {"answers", "points", "hints", "wrong", "replies", "tags", "also", "choices"}
_PATTERNS = ("patterns", "unless")
_NUMBERS = {"marks", "tolerance", "weight", "penalty"}
_NUMBER = re.compile(r"\d{1,4}(?:[.,]\d{1,4})?")


def build_question(
    record: Mapping[str, Any], shared: Sequence[PatternClass] = (), like: Question | None = None
) -> Question:
    """Makes a checked question from its fields, or raises RecordError.

    Numbers may be text, a list of one may be bare, and a point may be only its text. Of its bank's
    `shared` classes the question keeps those that it names, so that a change to any other leaves it
    as it was. If its key is typed as that of `like`, it is not read again.
    """
    if "key" in record:
        raise RecordError("'key' is not a field here (did you mean 'answer'?)", ("key",))
    fields = _filled(_with_typed_scheme(record))
    if "answer" in fields:
        fields["answers"] = [*_listed(fields.pop("answer")), *fields.get("answers", [])]
    for name, prefix in (("points", ""), ("wrong", "wrong-"), ("replies", "reply-")):
        if isinstance(ideas := fields.get(name), list):
            fields[name] = [_idea(f"{prefix}{n}", idea) for n, idea in enumerate(ideas, start=1)]
    if patterns := {name: fields.pop(name) for name in _PATTERNS if name in fields}:
        fields |= _with_own_points(fields)
    for name, given in patterns.items():
        fields["points"] = with_patterns(fields["points"], name, given)
    fields["classes"] = with_shared(own_classes(fields.get("classes", ())), shared, fields)
    return _validated(fields, like)


def record_of(question: Question) -> dict[str, Any]:
    """The fields as typed, from which `build_question` makes the question again."""
    record = question.model_dump(mode="json", exclude_defaults=True, exclude={"key"})
    if question.classes:
        record["classes"] = {named.name: list(named.patterns) for named in question.classes}
    return record | {"marks": question.marks}


def _validated(fields: Mapping[str, Any], like: Question | None = None) -> Question:
    try:
        return Question.model_validate(fields, context=like)
    except ValidationError as error:
        raise error_from(error) from None


def _with_typed_scheme(record: Mapping[str, Any]) -> Mapping[str, Any]:
    """Moves `points` to `scheme` if it is text. What is given as a list stays one."""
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
        if name in FIELDS and value in (None, ""):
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
