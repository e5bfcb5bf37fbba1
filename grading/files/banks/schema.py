"""The JSON Schema of a YAML bank, for editors to check against. Run this module to print it."""

import json
from typing import Any

from grading.files.banks.entry import MAX_QUESTIONS
from grading.files.banks.yaml_reader import FORMAT_VERSION
from grading.key.key import Kind
from grading.key.points import MAX_TEXT_LENGTH
from grading.question import Question

_Schema = dict[str, Any]

_TEXT = {"$ref": "#/$defs/Text"}
_TEXTS = {"$ref": "#/$defs/Texts"}
_CLASSES = {"type": ["object", "array", "null"], "additionalProperties": _TEXTS}


def bank_schema() -> _Schema:
    """The model's own schema, loosened by the short forms that `build_question` allows."""
    question = Question.model_json_schema()
    records = question.pop("$defs") | {"Question": question}
    for name in set(records) - {"Question", "Point", "PointHint", "WrongIdea", "Reply"}:
        del records[name]
    for record in records.values():
        record["properties"] = {n: _loosened(field) for n, field in record["properties"].items()}
        record["required"] = [name for name in record["required"] if name != "id"]
    by_point = {"anyOf": [_TEXTS, {"type": "object", "additionalProperties": _TEXTS}]}
    question["properties"] |= {"answer": _TEXTS, "scheme": _TEXT, "classes": _CLASSES}
    question["properties"] |= {"patterns": by_point, "unless": by_point}
    question["properties"]["kind"] = {"enum": [*Kind, None]}
    question["anyOf"] = [{"required": [key]} for key in ("answers", "answer", "points", "scheme")]
    question["anyOf"].append({"required": ["kind"], "properties": {"kind": {"const": Kind.OPEN}}})
    # To other readers of YAML, an unquoted 11.10 or `no` is not text. To ours it is.
    text = {"type": ["string", "number", "boolean"], "minLength": 1, "maxLength": MAX_TEXT_LENGTH}
    questions = {"type": "array", "items": {"$ref": "#/$defs/Question"}, "maxItems": MAX_QUESTIONS}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "An ownwords question bank",
        "type": "object",
        "properties": {
            "format": {"const": FORMAT_VERSION},
            "classes": _CLASSES,
            "questions": questions,
        },
        "required": ["questions"],
        "$defs": records | {"Text": text, "Texts": _one_or_more(_TEXT)},
    }


def _loosened(field: _Schema) -> _Schema:
    if "anyOf" in field:
        return {"anyOf": list(map(_loosened, field["anyOf"]))}
    if field.get("type") == "array":
        items = field["items"]
        return _one_or_more({"anyOf": [_TEXT, items]}) if "$ref" in items else _TEXTS
    if field.get("type") == "string" and "enum" not in field:
        return _TEXT
    return {key: value for key, value in field.items() if key != "title"}


def _one_or_more(item: _Schema) -> _Schema:
    return {"anyOf": [item, {"type": ["array", "null"], "items": item}]}


if __name__ == "__main__":
    print(json.dumps(bank_schema(), indent=2))
