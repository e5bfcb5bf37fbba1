"""A choice question's options in a sheet: a column each, or all in one cell."""

import re
from collections.abc import Mapping
from contextlib import suppress
from string import ascii_lowercase
from typing import Any

from grading.files.banks.options import Option, explanation, mistakes, options_of
from grading.key.choices import options_in
from grading.records import build_question
from grading.records.errors import RecordError

_OPTION = re.compile(r"(?:option|choice)_?(?P<label>[a-z]|\d{1,2})|(?:answer_)?(?P<letter>[a-h])")
_NUMBERED_ANSWER = re.compile(r"answer_?(?P<label>\d)")
_FEEDBACK = re.compile(
    r"feedback_?(?P<after>[a-z]|\d{1,2})|(?:option_|choice_)?(?P<before>[a-z]|\d{1,2})_feedback"
)
_FIRST_LETTER = re.compile(r"\(?[Aa][).]\s")
_SEPARATORS = (r"\n", r"\|", ";", r"(?<!\d),|,(?!\d{3})")


def choice_fields(fields: Mapping[str, Any], cells: Mapping[str, str]) -> dict[str, Any]:
    """The fields that the row's options add or change. `cells` holds no empty one."""
    answers = fields["answers"]
    if len(options := _labelled(_OPTION, cells)) < 2:
        options = _in_one_cell(cells.get("choices", ""))
    if len(options) < 2 and (options := _headed_as_answers(cells)):
        answers = [cells["answer"]]
    if not options:
        return {}
    found = {"choices": list(options.values()), "answers": [_key(a, options) for a in answers]}
    feedback = {options[n]: text for n, text in _labelled(_FEEDBACK, cells).items() if n in options}
    return found | _explained({**fields, **found}, feedback) if feedback else found


def _labelled(heading: re.Pattern[str], cells: Mapping[str, str]) -> dict[str, str]:
    matches = ((heading.fullmatch(name), text) for name, text in cells.items())
    texts = {found[found.lastgroup or 0]: text for found, text in matches if found}
    return {label: texts[label] for label in sorted(texts, key=lambda label: (len(label), label))}


def _in_one_cell(cell: str) -> dict[str, str]:
    separator = next((each for each in _SEPARATORS if re.search(each, cell)), r"\n")
    texts = [piece.strip() for piece in re.split(separator, cell) if piece.strip()]
    if _FIRST_LETTER.match(cell):
        texts = [*options_in("\n".join(texts), ())] or texts
    return {ascii_lowercase[n : n + 1] or str(n + 1): text for n, text in enumerate(texts)}


def _headed_as_answers(cells: Mapping[str, str]) -> dict[str, str]:
    """The options in columns such as `Answer 1` and `Answer 2`, if a further column picks one."""
    options = _labelled(_NUMBERED_ANSWER, cells)
    if "1" not in options or len(options) < 2 or not (key := cells.get("answer")):
        return {}
    return options if key in options.values() or _places(key, options) else {}


def _places(key: str, options: Mapping[str, str]) -> list[int]:
    """The places of the options that a key names by heading, number or letter. Else none."""
    labels = {str(place + 1): place for place in range(len(options))}
    labels |= dict(zip(ascii_lowercase, range(len(options)), strict=False))
    labels |= {label: place for place, label in enumerate(options)}
    names = re.split(r"\s*[,;&]\s*|\s+and\s+", re.sub(r"option |choice |[().]", "", key.lower()))
    return [labels[name] for name in names] if labels.keys() >= set(names) else []


def _key(key: str, options: Mapping[str, str]) -> str:
    """Rewrites a key that names columns for the key reader, and leaves any other as it is."""
    places = [] if key in options.values() else _places(key, options)
    letters = ", ".join(ascii_lowercase[place : place + 1] for place in places).upper()
    if not places or key == letters:
        return key
    return letters if len(places) > 1 else list(options.values())[places[0]]


def _explained(fields: Mapping[str, Any], feedback: Mapping[str, str]) -> dict[str, Any]:
    """Sorts the options' feedback into `wrong` and `explanation`, by which the key calls right."""
    # A fault is reported, with its place, when the bank is assembled.
    with suppress(RecordError):
        read = options_of(build_question({**fields, "id": "?"}))
        options = [
            Option(option.text, option.share, feedback[typed])
            for option, typed in zip(read, fields["choices"], strict=False)
            if typed in feedback
        ]
        general = fields.get("explanation", "")
        return {"wrong": mistakes(options), "explanation": explanation(options, general)}
    return {}
