"""Pulman and Sukkarieh's notation for marking schemes: `any two of: X; Y / Z; V`."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from grading.errors import InputError
from grading.key.points import MAX_TEXT_LENGTH, Point

MAX_POINTS = 50

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)})"
_THESE = r"(?:\s+(?:these|those|the\s+following|the\s+below))?(?:\s+(?:points?|ideas?))?"
_COLON = r"[^\S\n]*(?:[:：]|\n|[-–—]\s)"

_LABEL = re.compile(
    rf"\s*(?:(?:mark(?:ing)?\s*|key\s+)?(?:scheme|points)|all\s+of{_THESE}){_COLON}", re.IGNORECASE
)
_ANY = re.compile(
    rf"\s*(?:(?:accept\s+)?any\s+|(?=\w+\s+(?:of|from)\b)){_COUNT}\b"
    rf"(?:\s+(?:points?|ideas?))?(?P<of>\s+(?:out\s+of|of|from)\b)?{_THESE}(?P<colon>{_COLON})?",
    re.IGNORECASE,
)
_BRACKETED = r"\([^()\n]*\)|\[[^\[\]\n]*\]|\{[^{}\n]*\}"
_SEPARATOR = re.compile(rf"{_BRACKETED}|(?P<cut>[;；\n•])")
# A last "or" closes the list. An "and" may be part of its item.
_LIST_COMMA = re.compile(rf"{_BRACKETED}|(?P<cut>,\s(?:(?:and|or)\s)?|\sor\s(?=[^,]*$))")
_BULLET = re.compile(r"^(?:[-–—*·▪◦●○]\s+|[-–*](?=[^\W\d]{2})|\(?(?:\d{1,2}[.)]|[a-h]\))\s+)")
_WORTH = re.compile(
    r"[(\[](\d{1,4}(?:\.\d{1,20}|,\d{1,2})?)\s?(?:marks?|points?|pts?)[)\]]\.?$", re.IGNORECASE
)


def is_scheme(text: str) -> bool:
    """Only its opening words make a text a scheme, since prose and code have semicolons too."""
    return bool(_LABEL.match(text) or _any_of(text))


def scheme_fields(text: str, marks: float | None = None) -> dict[str, Any]:
    """A question's `points` and `marks`. The opening words may be left out."""
    if label := _LABEL.match(text):
        text = text[label.end() :]
    count = None
    if opening := _any_of(text):
        count, text = _count(opening), text[opening.end() :]
    items = list(_items(text))
    if len(items) == 1 and count and count > 1:
        items = list(_items(_LIST_COMMA.sub(lambda at: ";" if at["cut"] else at[0], text)))
    points = [_point(number, item) for number, item in enumerate(items, start=1)]
    if not 0 < len(points) <= MAX_POINTS:
        raise InputError(f"a scheme lists 1 to {MAX_POINTS} points, with semicolons between them")
    if count is not None and not 0 < count <= len(points):
        raise InputError(f"the scheme asks for any {count} points, but lists {len(points)}")
    needed = sum(sorted((point["weight"] for point in points), reverse=True)[:count])
    if count and marks and needed:
        # "Any two" must stay two, whatever the question is worth.
        points = [point | {"weight": point["weight"] * marks / needed} for point in points]
    return {"points": points, "marks": needed if marks is None else marks}


def scheme_text(points: Sequence[Point], marks: float) -> str | None:
    """Points in the notation, or None if they do not fit. Separators in a wording are changed."""
    is_choice = marks < len(points) and marks == int(marks) and all(p.weight == 1 for p in points)
    opening = f"any {marks:g} of:" if is_choice else "points:"
    text = "\n".join([opening, *map(_line, points)])
    fits = 0 < len(points) <= MAX_POINTS and len(text) <= MAX_TEXT_LENGTH
    return text if fits and len(list(_items(text))) == len(points) + 1 else None


def split_worth(text: str) -> tuple[str, float | None]:
    """The text without a closing "(2 marks)", and that number."""
    text = text.strip()
    if (worth := _WORTH.search(text)) and worth.start():
        return text[: worth.start()].strip(), float(worth[1].replace(",", "."))
    return text, None


def _any_of(text: str) -> re.Match[str] | None:
    opening = _ANY.match(text)
    if not opening or opening["colon"]:
        return opening
    # Without a colon, "any two of the sides are equal" is prose. A real choice lists more.
    listed = len(list(_items(text[opening.end() :])))
    says_any = "any" in opening[0].lower() and opening["of"]
    return opening if says_any and listed > max(_count(opening), 2) else None


def _count(opening: re.Match[str]) -> int:
    word = opening["count"].casefold()
    return _NUMBERS.index(word) + 1 if word in _NUMBERS else int(word)


def _items(text: str) -> Iterator[str]:
    lines = _SEPARATOR.sub(lambda found: "\n" if found["cut"] else found[0], text).split("\n")
    return (item for line in lines if (item := _BULLET.sub("", line.strip())).strip(" \t/-"))


def _point(number: int, item: str) -> dict[str, Any]:
    item, weight = split_worth(item)
    wordings = [part.strip() for part in re.split(r"(?<=\s)/(?=\s)", f" {item} ") if part.strip()]
    text, *also = wordings or [item]
    return {
        "id": str(number),
        "text": text,
        "also": also,
        "weight": 1 if weight is None else weight,
    }


def _line(point: Point) -> str:
    wordings = (" ".join(wording.split()) for wording in point.wordings)
    wordings = (_SEPARATOR.sub(lambda at: "," if at["cut"] else at[0], w) for w in wordings)
    text = " / ".join(re.sub(r" ?(?<!\S)/(?!\S) ?", "/", wording) for wording in wordings)
    if point.weight != 1 or split_worth(text)[1] is not None:
        digits = f"{Decimal(repr(point.weight)).normalize():f}"
        text += f" ({digits} mark{'s' * (point.weight != 1)})"
    return f"- {text}"
