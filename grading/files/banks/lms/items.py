"""A platform's question in terms common to all of them, and the bank's fields for each type."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from grading.files.banks.entry import Entry, Skip
from grading.files.banks.lms.numbers import numeric_fields
from grading.files.banks.lms.pmatch import wildcard_pattern
from grading.files.banks.options import Option, explanation, mistakes
from grading.files.html_text import Shown
from grading.files.source import Place, excerpt
from grading.key.asked import Asked
from grading.key.classifying import kind_of
from grading.key.editing import keys_in
from grading.key.key import Kind
from grading.key.points import MAX_TEXT_LENGTH
from grading.key.worth import split_worth

BLANK = "_____"
KEY_LABEL = "Model answer:"
"""Opens an essay's general feedback where that holds its key."""
NEEDS_MEDIA = "it shows a picture or a recording, which cannot be brought in"
NO_KEY = "no answer earns full marks"
MAX_OPTIONS = 200
TRUTHS = ("True", "False")


class ItemType(Enum):
    SHORT = auto()
    NUMBER = auto()
    ESSAY = auto()
    CHOICE = auto()
    SEVERAL_CHOICES = auto()
    TRUE_FALSE = auto()


@dataclass
class Item:
    place: Place
    stem: Shown
    name: str = ""
    fields: dict[str, Any] = field(default_factory=dict)
    """Those of a question that need no interpreting, such as its marks and tags."""
    warnings: list[str] = field(default_factory=list)
    general_feedback: str = ""
    has_wildcards: bool = False
    """A `*` in a short answer stands for any text."""
    is_case_sensitive: bool = False

    def skip(self, reason: str) -> Skip:
        return Skip(self.place, reason, excerpt(self.stem.text or self.name))

    def unsupported(self, name: str) -> Skip:
        return self.skip(f"{excerpt(name)} questions have no written answer to mark")

    def entry(self, key: dict[str, Any], options: Sequence[Option] = ()) -> Entry | Skip:
        if self.stem.has_media:
            return self.skip(NEEDS_MEDIA)
        fields = {"question": self.stem.text, **self.fields, **key}
        if len(text := explanation(options, self.general_feedback)) <= MAX_TEXT_LENGTH:
            fields["explanation"] = text
        else:
            self.warnings.append("its general feedback is too long, and is left out")
        warnings = list(dict.fromkeys(self.warnings))
        name = self.name.replace("\xa0", " ")
        return Entry(self.place, fields, name=name, warnings=warnings, is_foreign=True)

    def settle_marks(self) -> float:
        """Fixes its worth and returns it, for answers that have shares of it."""
        if not self.fields.get("marks"):
            text, stated = split_worth(self.stem.text)
            self.fields |= {"question": text, "marks": stated or 1}
        return float(self.fields["marks"])


def interpret(item: Item, item_type: ItemType, options: Sequence[Option]) -> Entry | Skip:
    if len(options) > MAX_OPTIONS:
        return item.skip(f"it has over the limit of {MAX_OPTIONS} answers")
    if max(map(len, [item.stem.text, *(option.text for option in options)])) > MAX_TEXT_LENGTH:
        return item.skip(f"its text is longer than {MAX_TEXT_LENGTH:,} characters")
    if any(option.has_media for option in options):
        return item.skip(NEEDS_MEDIA)
    options = [option for option in options if option.text or option.interval]
    if item_type is ItemType.ESSAY:
        return _essay(item, options)
    if item_type is ItemType.SEVERAL_CHOICES:
        return _several_choices(item, options)
    if not any(option.is_right for option in options):
        return item.skip(NO_KEY)
    if item_type is ItemType.NUMBER:
        return _number(item, options)
    if item_type is ItemType.SHORT:
        return _short(item, options)
    return _choice(item, _truths(options) if item_type is ItemType.TRUE_FALSE else options)


def _essay(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if options:
        return item.entry({"answers": keys_in(options[0].text)})
    if item.general_feedback.startswith(KEY_LABEL):
        key, item.general_feedback = item.general_feedback.removeprefix(KEY_LABEL), ""
        return item.entry({"answers": keys_in(key)})
    item.warnings.append("it is an essay question with no model answer, so you will mark it")
    return item.entry({"kind": Kind.OPEN})


def _truths(options: Sequence[Option]) -> Sequence[Option]:
    """The options as True then False, though a file may give only one. Other words are kept."""
    given = {option.text.capitalize(): option for option in options}
    if not given.keys() <= set(TRUTHS):
        return options
    return [replace(given.get(text, Option(text, 0)), text=text) for text in TRUTHS]


def _choice(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if any(option.share > 0 and not option.is_right for option in options):
        item.warnings.append("its part marks for a near miss are left out")
    options = [option if option.is_right else replace(option, share=0) for option in options]
    return _with_choices(item, options, {"answers": [o.text for o in options if o.is_right]})


def _several_choices(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if not (right := [option for option in options if option.share > 0]):
        return item.skip(NO_KEY)
    # Thirds are written 33.33333, which do not add up to all the marks.
    scale = item.settle_marks() / math.fsum(option.share for option in right)
    points = [{"text": option.text, "weight": option.share * scale} for option in right]
    return _with_choices(item, options, {"points": points})


def _with_choices(item: Item, options: Sequence[Option], key: dict[str, Any]) -> Entry | Skip:
    choices = [option.text for option in options]
    if len(set(choices)) < len(choices):
        return item.skip("two of its options are the same in plain text")
    # Options that are only letters point into the question, so each must keep its own letter.
    if sorted(text.strip("().").upper() for text in choices) == [*"ABCDEFGH"[: len(choices)]]:
        choices.sort(key=str.upper)
    wrong = mistakes([option for option in options if option.feedback])
    return item.entry(key | {"choices": choices, "wrong": wrong}, options)


def _number(item: Item, options: Sequence[Option]) -> Entry | Skip:
    right = [option for option in options if option.is_right]
    if not (intervals := [option.interval for option in right if option.interval]):
        return item.skip("its answer is not a number")
    if any(option.share > 0 and not option.is_right for option in options):
        item.warnings.append("its part marks for a near miss are left out")
    fields = numeric_fields(intervals)
    if len(fields["answers"]) > 1:
        item.warnings.append(f"it accepts different numbers: {' and '.join(fields['answers'])}")
    # A band round the right answer is a near miss, and as a mistake it would catch that too.
    explained = [
        replace(option, text=str(option.interval))
        for option in options
        if option.feedback and option.interval and not any(map(option.interval.meets, intervals))
    ]
    return item.entry(fields | {"kind": Kind.NUMBER, "wrong": mistakes(explained)}, right)


def _short(item: Item, options: Sequence[Option]) -> Entry | Skip:
    if not item.has_wildcards:
        return _listed(item, options, [])
    whole, loose, patterns = [], [], []
    for option in options:
        pieces = [piece.replace(r"\*", "*") for piece in re.split(r"(?<!\\)\*", option.text)]
        if len(pieces) == 1:
            whole.append(replace(option, text=pieces[0]))
        elif text := " ".join(" ".join(pieces).split()):
            loose.append(replace(option, text=text))
            if option.is_right and (pattern := wildcard_pattern(option.text)):
                patterns.append(pattern)
        elif option.feedback:
            item.warnings.append("its feedback for any other answer is left out")
    if item.is_case_sensitive and patterns:
        item.warnings.append("letter case does not count in a key with a *")
    # A key such as `evapor*` is shown to students only where there is no whole one.
    if any(option.is_right for option in whole):
        loose = [option for option in loose if not option.is_right]
    elif not any(option.is_right for option in loose):
        return item.skip("it accepts any answer")
    else:
        item.warnings.append("its model answer is made from a key with a *, so check the wording")
    return _listed(item, whole + loose, patterns)


def _listed(item: Item, options: Sequence[Option], patterns: list[str]) -> Entry | Skip:
    """The entry for listed answers: right, wrong, and a lighter point for each in between."""
    distinct: dict[str, Option] = {}
    for option in sorted(options, key=lambda option: -option.share):
        text = option.text if item.is_case_sensitive else option.text.casefold()
        distinct.setdefault(text, option)
    options = list(distinct.values())
    right = [option for option in options if option.is_right]
    answers = [option.text for option in right]
    key: dict[str, Any] = {"answers": answers, "wrong": mistakes(options)}
    if item.is_case_sensitive:
        key |= _with_case(item, answers)
    if lighter := _part_marks(item, [o for o in options if o.share > 0 and not o.is_right]):
        whole = {"text": answers[0], "also": answers[1:], "weight": item.settle_marks()}
        key["points"] = [whole, *lighter]
    return item.entry(key | {"patterns": {"1": patterns}} if patterns else key, right)


def _with_case(item: Item, answers: list[str]) -> dict[str, Any]:
    """The fields that make letter case count, as it does already in a formula."""
    if all(kind_of(text, Asked(item.stem.text)) is Kind.CHEMISTRY for text in answers):
        return {}
    # Without the remark, an exact key forgives the capital that a phone puts on the first word.
    remark = "\ncase sensitive" * any(text[0].islower() for text in answers)
    return {"kind": Kind.EXACT, "answers": [answers[0] + remark, *answers[1:]]}


def _part_marks(item: Item, options: Sequence[Option]) -> list[dict[str, Any]]:
    points, total = [], 0.0
    for option in options:
        if option.feedback:
            item.warnings.append("its feedback on a part-right answer is left out")
        # Points add up, and listing the near misses must not earn full marks.
        if total + option.share > 0.999:
            item.warnings.append(f"the part marks for “{excerpt(option.text)}” are left out")
        else:
            total += option.share
            weight = round(item.settle_marks() * option.share, 6)
            points.append({"text": option.text, "weight": weight})
    return points
