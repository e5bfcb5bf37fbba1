"""Put together a test that came in several messages."""

from collections.abc import Sequence

from grading.files.banks.paper.labels import letter_in, number_in
from grading.files.banks.paper.layouts import mostly
from grading.files.banks.paper.lines import (
    Line,
    is_question,
    is_scheme_heading,
    is_section_heading,
    key_start,
    lines_of,
    text_of,
)
from grading.files.banks.paper.options import opens_options
from grading.files.banks.paper.sections import Paper, keys_in_order, read_paper

# Telegram's apps cut a longer text into messages, each at least half this long.
_LONGEST_MESSAGE = 4096
_KEYS_FOLLOW = "\n\nMark scheme (continued)\n"


def joined(messages: Sequence[str]) -> str | None:
    """Joins the messages, or gives None if one neither goes on from the others nor adds to them."""
    text = messages[0]
    for place, message in enumerate(messages[1:]):
        if (joint := _joint(text, messages[place], message)) is None:
            return None
        text += joint + message
    return text


def starts_again(text: str, message: str) -> bool:
    """Whether the message is the same test, sent afresh."""
    old, new = (_wordings(read_paper(each)) for each in (text, message))
    return bool(old and new) and (old[0] == new[0] or mostly([each in new for each in old]))


def is_its_mark_scheme(text: str, message: str) -> bool:
    """Whether the message shows that a list such as "1. 7 x 8" was a test, by giving its keys."""
    if not any(map(is_scheme_heading, lines_of(message)[:1])):
        return False
    items = read_paper(joined([text, message]) or "").items
    return len(items) > 1 and all(item.has_key for item in items)


def _joint(text: str, previous: str, message: str) -> str | None:
    lines = lines_of(message)
    if not lines:
        return "\n"
    first = lines[0]
    is_heading = is_scheme_heading(first) or is_section_heading(first)
    label = number_in(first.text, dotted=True)
    if _units(previous) >= _LONGEST_MESSAGE / 2 and _units(previous + message) >= 4090:
        return "\n\n" if is_heading or label else _cut_at(previous, lines)
    if any(map(is_scheme_heading, lines[:3])) and key_start(lines[:3]) in (None, 0):
        return _KEYS_FOLLOW
    items = read_paper(message).items
    if mostly([is_question(text_of([*item.stem, *item.lines])) for item in items]) or (
        items and all(item.has_key for item in items)
    ):
        last = read_paper(text).items[-1:] if label else []
        is_next_part = label and any(item.label.startswith(f"{label.value}(") for item in last)
        return "\n" if is_next_part else "\n\nQuestions\n"
    if label or is_heading:
        return _KEYS_FOLLOW
    if key_start(lines) == 0 or _opens_part(first):
        return "\n"
    return _KEYS_FOLLOW if keys_in_order(lines_of(text), lines) else None


def _cut_at(previous: str, lines: Sequence[Line]) -> str:
    """What the app dropped at the cut: nothing, a space, or the end of a line."""
    first = lines[0]
    if _opens_part(first) or key_start(lines) == 0 or opens_options(lines[:4]):
        return "\n"
    if _units(previous) == _LONGEST_MESSAGE:
        return ""
    return " " if first.text[0].islower() and previous[-1] not in ".?!)]" else "\n"


def _opens_part(line: Line) -> bool:
    label = letter_in(line.text)
    return label is not None and label.style.strip() != ""


def _wordings(paper: Paper) -> list[str]:
    return [text_of([*item.stem, *item.lines]) for item in paper.items]


def _units(text: str) -> int:
    return len(text.encode("utf-16-le", errors="replace")) // 2
