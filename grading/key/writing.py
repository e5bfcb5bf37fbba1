"""Points written in the notation, for an edit box or a format that holds only text."""

import re
from collections.abc import Sequence
from decimal import Decimal

from grading.key.asked import Asked
from grading.key.grammar.parsing import parse
from grading.key.meaning.alternatives import cut
from grading.key.meaning.weighing import MAX_POINTS
from grading.key.points import MAX_TEXT_LENGTH, Point
from grading.key.worth import split_worth


def scheme_text(points: Sequence[Point], marks: float) -> str | None:
    """Points in the notation, or None if they do not fit. Separators in a wording are changed."""
    is_choice = marks < len(points) and marks == int(marks) and all(p.weight == 1 for p in points)
    opening = f"any {marks:g} of:" if is_choice else "points:"
    text = "\n".join([opening, *map(_line, points)])
    if not 0 < len(points) <= MAX_POINTS or len(text) > MAX_TEXT_LENGTH:
        return None
    return text if len(parse(text, Asked("")).items) == len(points) else None


def _line(point: Point) -> str:
    wordings = (", ".join(cut(" ".join(each.split()), "[;；•]")) for each in point.wordings)
    text = " / ".join(re.sub(r" ?(?<!\S)/(?!\S) ?", "/", wording) for wording in wordings)
    if point.weight != 1 or split_worth(text)[1] is not None:
        digits = f"{Decimal(repr(point.weight)).normalize():f}"
        text += f" ({digits} mark{'s' * (point.weight != 1)})"
    return f"- {text}"
