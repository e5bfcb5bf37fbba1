"""Saying what is wrong with a question's fields, and where."""

from difflib import get_close_matches

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from grading.errors import InputError
from grading.key.errors import KeyFault
from grading.key.points import MAX_TEXT_LENGTH, Point, WrongIdea
from grading.patterns.errors import PatternError
from grading.question import Question

Location = tuple[str | int, ...]

FIELDS = {"answer", *Question.model_fields, *Point.model_fields, *WrongIdea.model_fields} - {"key"}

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


def error_from(error: ValidationError, *within: str) -> RecordError:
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
        close = get_close_matches(str(location[-1]).lower(), FIELDS - {location[-1]}, n=1)
        advice = f" (did you mean {close[0]!r}?)" if close else ""
        return f"{location[-1]!r} is not a field here{advice}"
    name = " ".join(f"item {key + 1}" if isinstance(key, int) else key for key in location)
    if kind in _CAUSES:
        return f"{name} {_CAUSES[kind]}"
    expected = (
        "should be a number" if kind.startswith("float") else fault["msg"].removeprefix("Input ")
    )
    return f"{name} {expected}, not {str(fault['input'])[:40]!r}"
