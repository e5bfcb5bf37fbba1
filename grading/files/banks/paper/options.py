"""Take a question's lettered options out of its lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase, ascii_uppercase

from grading.files.banks.paper.labels import in_one_line
from grading.files.banks.paper.lines import Line, lines_of

_OPTION = re.compile(
    r"(?:(?P<tick>[*✓✔☑☒])|[-•☐□○])?\s*(?P<open>[(\[]?)(?P<letter>[A-Ha-h])"
    r"(?P<closer>[.):\]]\s*|\s[-–]\s|\s+)(?:[☐□]\s*)?(?P<text>\S.*)"
)
_TICK = re.compile(r"\s(?:\*|[✓✔✅]|\((?:correct|right)(?: answer)?\))$", re.IGNORECASE)
_FIRST_IN_LINE = re.compile(r"(?<=[?:.\])])\s+(?=\(?[Aa][.)]\s)")
# With no bracket or stop after its letter, "A car…" is a sentence unless others follow.
_FEWEST_BARE = 3


@dataclass
class Options:
    start: int
    end: int
    """Places among the question's lines."""
    texts: list[str] = field(default_factory=list)
    ticked: list[str] = field(default_factory=list)
    """The letters of those that the teacher marked as right."""


def on_own_lines(lines: Sequence[Line]) -> list[Line]:
    """The lines, with options and parts that share a line spread over several."""
    spread: list[Line] = []
    for line in lines:
        *before, last = _FIRST_IN_LINE.split(line.tail, maxsplit=1)
        cut = max((in_one_line(last, n) for n in (ascii_uppercase, ascii_lowercase)), key=len)
        spread += map(line.saying, [*before, *cut]) if len(cut) > 1 else [line]
    return spread


def options_in(lines: Sequence[Line]) -> Options | None:
    found = [_OPTION.fullmatch(line.text) for line in lines]
    for start in range(len(lines) - 2, 0, -1):
        first = found[start]
        if first and first["letter"] in "Aa":
            options = _from(start, first, found)
            if len(options.texts) >= (2 if first["closer"].strip() else _FEWEST_BARE):
                return options
    return None


def opens_options(lines: Sequence[Line]) -> bool:
    options = options_in([*lines[:1], *lines])
    return options is not None and options.start == 1


def without_letters(text: str) -> list[str]:
    """Options that were typed one on each line, with their letters or without."""
    lines = lines_of(f"?\n{text}")
    options = options_in(lines)
    is_lettered = options and len(options.texts) == len(lines) - 1
    return options.texts if options and is_lettered else [line.text for line in lines[1:]]


def _from(start: int, first: re.Match[str], found: Sequence[re.Match[str] | None]) -> Options:
    options = Options(start, start)
    for place, option in enumerate(found[start : start + 9]):
        if not option or ord(option["letter"]) != ord(first["letter"]) + place:
            break
        text, ticks = _TICK.subn("", option["text"])
        options.texts.append(text.strip())
        options.ticked += [option["letter"].upper()] if ticks or option["tick"] else []
        options.end += 1
    if len(options.ticked) == len(options.texts):
        options.ticked = []  # They are bullets.
    return options
