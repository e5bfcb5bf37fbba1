"""A platform's question in terms common to all of them, and what becomes of each kind here."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from grading.files.banks.entry import Entry, Skip
from grading.files.banks.lms.choices import why_options_are_needed
from grading.files.banks.lms.numbers import Interval, numeric_fields
from grading.files.banks.lms.pmatch import wildcard_pattern
from grading.files.html_text import Shown
from grading.files.source import Place, excerpt
from grading.key.points import MAX_TEXT_LENGTH
from grading.key.reading import is_scheme

BLANK = "_____"
ALTERNATIVE = "OR"
"""On a line of its own, it parts the model answers in an essay's grader information."""
NEEDS_MEDIA = "it shows a picture or a recording, which cannot be brought in"
NO_KEY = "no answer earns full marks"
MAX_OPTIONS = 200


class Kind(Enum):
    SHORT = auto()
    NUMBER = auto()
    ESSAY = auto()
    CHOICE = auto()
    SEVERAL_CHOICES = auto()
    TRUE_FALSE = auto()


@dataclass(frozen=True)
class Option:
    text: str
    share: float = 1
    """Of the question's marks."""
    feedback: str = ""
    interval: Interval | None = None


@dataclass
class Item:
    place: Place
    stem: Shown
    name: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    """Those of a question that need no interpreting, such as its marks and tags."""
    warnings: list[str] = field(default_factory=list)
    has_wildcards: bool = False
    """A `*` in a short answer stands for any text."""

    def skip(self, reason: str) -> Skip:
        return Skip(self.place, reason, excerpt(self.stem.text or self.name))

    def unsupported(self, kind: str) -> Skip:
        return self.skip(f"{excerpt(kind)} questions have no written answer to mark")

    def entry(self, key: dict[str, Any]) -> Entry | Skip:
        if self.stem.has_media:
            return self.skip(NEEDS_MEDIA)
        fields = {"question": self.stem.text, **self.fields, **key}
        warnings = list(dict.fromkeys(self.warnings))
        name = self.name.replace("\xa0", " ")
        return Entry(self.place, fields, name=name, warnings=warnings, is_foreign=True)


def interpret(item: Item, kind: Kind, options: Sequence[Option]) -> Entry | Skip:
    if len(options) > MAX_OPTIONS:
        return item.skip(f"it has over the limit of {MAX_OPTIONS} answers")
    if max(map(len, [item.stem.text, *(option.text for option in options)])) > MAX_TEXT_LENGTH:
        return item.skip(f"its text is longer than {MAX_TEXT_LENGTH:,} characters")
    options = [option for option in options if option.text or option.interval]
    if kind is Kind.ESSAY:
        return _essay(item, options)
    if kind is Kind.SEVERAL_CHOICES:
        return _several_choices(item, options)
    if not (right := [option for option in options if _is_right(option)]):
        return item.skip(NO_KEY)
    if any(option.feedback for option in options if option.share > 0 or option.text == "*"):
        item.warnings.append("feedback is kept only for wrong answers")
    if kind is Kind.NUMBER:
        return _number(item, options)
    if kind is Kind.TRUE_FALSE:
        return _true_false(item, right[0])
    if kind is Kind.SHORT:
        return _short(item, options)
    texts = [option.text for option in options]
    if reason := why_options_are_needed(item.stem.text, [o.text for o in right], texts):
        return item.skip(reason)
    item.warnings.append("its options are left out")
    return item.entry(_key(item, options))


def _is_right(option: Option) -> bool:
    return option.share > 0.999


def _essay(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if not options:
        return item.skip("it is an essay question with no model answer")
    parts = re.split(rf"(?m)^{ALTERNATIVE}$", options[0].text)
    answers = [part.strip() for part in parts if part.strip()]
    scheme = answers.pop() if answers and is_scheme(answers[-1]) else None
    return item.entry({"answers": answers, "scheme": scheme})


def _several_choices(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if not (right := [option for option in options if option.share > 0]):
        return item.skip(NO_KEY)
    texts = [option.text for option in options]
    if reason := why_options_are_needed(item.stem.text, [o.text for o in right], texts):
        return item.skip(reason)
    item.warnings.append("its options are left out")
    marks = item.fields.get("marks") or 1
    return item.entry({"points": [{"text": o.text, "weight": marks * o.share} for o in right]})


def _number(item: Item, options: Sequence[Option]) -> Entry | Skip:
    intervals = [option.interval for option in options if _is_right(option) and option.interval]
    if not intervals:
        return item.skip("its answer is not a number")
    if any(option.share > 0 and not _is_right(option) for option in options):
        item.warnings.append("its part marks for a near miss are left out")
    fields = numeric_fields(intervals)
    if len(fields["answers"]) > 1:
        item.warnings.append(f"it accepts different numbers: {' and '.join(fields['answers'])}")
    return item.entry(fields)


def _true_false(item: Item, right: Option) -> Entry | Skip:
    stem = item.stem.text
    if not stem:
        return item.skip("it asks nothing without its options")
    if not re.search(r"(?i)\btrue\s*(?:or|/)\s*false\b", stem):
        stem = f"True or false: {stem}"
    return item.entry({"question": stem, "answers": [right.text.capitalize()]})


def _short(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if not item.has_wildcards:
        return item.entry(_key(item, options))
    exact, loose, patterns = [], [], []
    for option in options:
        pieces = [piece.replace(r"\*", "*") for piece in re.split(r"(?<!\\)\*", option.text)]
        if len(pieces) == 1:
            exact.append(Option(pieces[0], option.share, option.feedback))
        elif text := " ".join(" ".join(pieces).split()):
            loose.append(Option(text, option.share, option.feedback))
            if _is_right(option) and (pattern := wildcard_pattern(option.text)):
                patterns.append(pattern)
    # A key such as `evapor*` is shown to students only where there is no whole one.
    if any(map(_is_right, exact)):
        loose = [option for option in loose if not _is_right(option)]
    elif not any(map(_is_right, loose)):
        return item.skip("it accepts any answer")
    else:
        item.warnings.append("its model answer is made from a key with a *, so check the wording")
    key = _key(item, exact + loose)
    return item.entry(key | {"patterns": {"1": patterns}} if patterns else key)


def _key(item: Item, options: Sequence[Option]) -> dict[str, Any]:
    """Right answers, wrong ones that have feedback, and a lighter point for each in between."""
    distinct: dict[str, Option] = {}
    for option in sorted(options, key=lambda option: -option.share):
        distinct.setdefault(option.text.casefold(), option)
    answers = [option.text for option in distinct.values() if _is_right(option)]
    wrong = [o for o in distinct.values() if o.share <= 0 and o.feedback]
    marks = item.fields.get("marks") or 1
    points, total = [], 0.0
    for option in distinct.values():
        if option.share <= 0 or _is_right(option):
            continue
        # Points add up, and listing the near misses must not earn full marks.
        if total + option.share > 0.999:
            item.warnings.append(f"the part marks for “{excerpt(option.text)}” are left out")
        else:
            total += option.share
            points.append({"text": option.text, "weight": round(marks * option.share, 6)})
    if points:
        points.insert(0, {"text": answers[0], "also": answers[1:], "weight": marks})
    return {
        "answers": answers,
        "points": points,
        "wrong": [{"text": option.text, "feedback": option.feedback} for option in wrong],
    }
