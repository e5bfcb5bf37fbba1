"""A question as the type of item that a platform can mark. What it cannot becomes an essay."""

import html
import re

from lxml import etree

from grading.files.banks.lms.items import TRUTHS, ItemType
from grading.files.banks.lms.numbers import interval_of
from grading.files.banks.options import Option, options_of
from grading.files.safe_xml import Element
from grading.key.editing import typed_key
from grading.key.key import Key, Kind
from grading.question import Question

_SHORT_KINDS = {Kind.NUMBER, Kind.CHEMISTRY, Kind.EXPRESSION, Kind.EXACT, Kind.TERM}
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def exported(question: Question) -> tuple[ItemType, list[Option]]:
    """The question's item type and options. An essay's only option is its key, as typed."""
    key = question.key
    if all(point.kind is Kind.CHOICE for scheme in key.schemes for point in scheme.points):
        options = options_of(question)
        if key.choices == TRUTHS and sum(option.is_right for option in options) == 1:
            return ItemType.TRUE_FALSE, options
        is_single = any(option.is_right for option in options)
        return ItemType.CHOICE if is_single else ItemType.SEVERAL_CHOICES, options
    if not _is_short(key):
        return ItemType.ESSAY, [Option(typed_key(question))]
    whole = key.schemes_for(main_idea=False)
    right = dict.fromkeys(text for scheme in whole for text in scheme.points[0].wordings)
    options = [Option(text) for text in right]
    options += (Option(t, 0, idea.feedback or "") for idea in key.mistakes for t in idea.wordings)
    numbers = _numbers(options, question.tolerance) if key.kind is Kind.NUMBER else []
    return (ItemType.NUMBER, numbers) if numbers else (ItemType.SHORT, options)


def _is_short(key: Key) -> bool:
    is_one_point = all(len(scheme.points) == 1 for scheme in key.schemes)
    return key.kind in _SHORT_KINDS and is_one_point and not (key.ignored or key.unplaced)


def _numbers(options: list[Option], tolerance: float | None) -> list[Option]:
    """The options as intervals. Empty unless every right one is a decimal, all in one unit."""
    found = [
        Option(o.text, o.share, o.feedback, interval_of(o.text, tolerance if o.is_right else None))
        for o in options
    ]
    units = {option.interval and option.interval.unit for option in found if option.is_right}
    if None in units or len(units) > 1:
        return []
    return [option for option in found if option.interval]


def percent(share: float) -> str:
    """The share as a percentage to five places, as in Moodle's list of grades."""
    return f"{100 * share:.5f}".rstrip("0").rstrip(".")


def without_wildcards(text: str) -> str:
    return text.replace("*", r"\*")


def printable(text: str) -> str:
    return _NOT_TEXT.sub(" ", text)


def as_html(text: str) -> str:
    escaped = html.escape(text, quote=False)
    if re.search(r"  |\t|\n ", text):
        return f"<pre>{escaped}</pre>"
    return escaped.replace("\n", "<br>")


def add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    """Adds elements along a path such as `name/text`. Returns the last, which has the content."""
    for tag in path.split("/"):
        parent = etree.SubElement(parent, tag)
    parent.text = text and printable(text)
    for name, value in attributes.items():
        parent.set(name, printable(value))
    return parent


def xml_bytes(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)
