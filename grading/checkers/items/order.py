"""Whether the items of a list are in their places, by order or by label."""

import re

LABEL = re.compile(r"\(?([A-Za-z]|\d{1,2})(?:\)|\s?[=:]|\s[-–]|\sis\b)\s*(?=\S)")
_LABEL_BEFORE = re.compile(
    r"(?i)(?<![\w'’])([a-z]|\d{1,2})(?:[).]|\s?[-–=:]|\sis)?\s*(?:(?:the|an?)\s)?$"
)
_LOOKED_BACK = 12


def label_of(wording: str) -> tuple[str | None, str]:
    """The label and the rest of an item such as "B = nucleus"."""
    label = LABEL.match(wording)
    return (label[1].lower(), wording[label.end() :]) if label else (None, wording)


def label_before(answer: str, start: int) -> str | None:
    label = _LABEL_BEFORE.search(answer, max(start - _LOOKED_BACK, 0), start)
    return label[1].lower() if label else None


def out_of_order(given: list[int | None]) -> set[int]:
    """The items, by their places in the key, that are misplaced. None is a wrong item.

    One left out shifts the rest, so an item is in order if it has its own place or passes no other.
    """
    items = [(place, item) for place, item in enumerate(given) if item is not None]
    return {
        item
        for place, item in items
        if place != item and any((at < place) != (other < item) for at, other in items)
    }
