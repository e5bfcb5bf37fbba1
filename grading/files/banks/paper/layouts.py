"""Find the questions in a test's lines, whether they are numbered or only set out in pairs."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from grading.files.banks.paper.blocks import Block, blocks_in
from grading.files.banks.paper.labels import BARE, Label, number_in
from grading.files.banks.paper.lines import (
    Line,
    asks,
    is_question,
    key_start,
    split_key,
    with_keys_on_new_lines,
    worth_of,
)
from grading.files.banks.paper.options import on_own_lines

UNNUMBERED = "none"
"""The style of a question that is numbered only by its place."""

_QUESTION = re.compile(r"(?:q|question)\s?[:.)]\s*(?!\d+[.)]\s)", re.IGNORECASE)
_COLUMNS = re.compile(r"\t+| \| ")
_TITLES = re.compile(
    r"(?i)questions?(?:\t+| \| )(?:(?:model )?answers?|keys?)(?P<marks>(?:\t+| \| )marks?)?"
)
_ENDS_A_QUESTION = re.compile(r"[?.:)\]]$")
_RUBRIC = re.compile(r"\W*(?:instructions|information|advice)(?: (?:to|for) \w+)?\W*", re.I)
_OPTION_A = re.compile(r"\*?\(?[Aa][.):]?\s")


def questions_in(lines: Sequence[Line], first: int = 1) -> list[Block]:
    """A block for each question. Those that have no numbers are given them, from `first`."""
    if rows := _rows(lines):
        return _by_place(rows, first)
    lines = with_keys_on_new_lines(lines)
    if lines and _QUESTION.match(lines[0].text):
        return _by_place(_groups(lines, [bool(_QUESTION.match(e.text)) for e in lines]), first)
    numbered = _numbered(lines)
    if mostly([asks(block.lines) or key_start(block.lines) is not None for block in numbered]):
        is_in_a_key = split_key(numbered[0].lead)[1] or _is_key_label(numbered[0].lead[-1:])
        if not is_in_a_key and not (numbered[0].lead and numbered[0].lead[-1].text.endswith("?")):
            return numbered
    return _by_place(_labelled(lines) or _alternating(lines) or _spaced(lines), first) or numbered


def mostly(facts: Sequence[bool]) -> bool:
    return any(facts) and 2 * sum(facts) >= len(facts)


def _numbered(lines: Sequence[Line]) -> list[Block]:
    start = _after_rubric(lines)
    labels = (number_in(line.text, dotted=True) for line in lines)
    dotted = {(each.value, each.rest[:3]) for each in labels if each and each.is_dotted}
    is_dotted = any((value, "(a)") in dotted for value, part in dotted if part == "(b)")
    is_dotted |= {(1, "(a)"), (2, "(a)")} <= dotted
    blocks = blocks_in(lines[start:], partial(_question_number, dotted=is_dotted))
    for block in blocks:
        block.lines[0] = block.lines[0].saying(_QUESTION.sub("", block.lines[0].text, count=1))
    for block, following in pairwise(blocks):
        # "Now fill the gaps:" is about the questions under it.
        last = block.lines[-1]
        if block.lines[1:] and not following.lead and last.text.endswith(":") and asks([last]):
            following.lead.append(block.lines.pop())
    if blocks:
        blocks[0].lead[:0] = lines[:start]
    return blocks


def _question_number(text: str, *, dotted: bool) -> Label | None:
    """The line's label, if what follows opens as a sentence does: "2 kg of ice melts" has none."""
    label = number_in(text, dotted=dotted)
    return None if label and label.style == BARE and label.rest[:1].islower() else label


def _after_rubric(lines: Sequence[Line]) -> int:
    """The index of the line after any numbered instructions, where the numbers begin again."""
    ones = [n for n, line in enumerate(lines) if (at := number_in(line.text)) and at.value == 1]
    if len(ones) > 1 and ones[0] and _RUBRIC.fullmatch(lines[ones[0] - 1].text):
        return 0 if asks(lines[ones[0] : ones[0] + 1]) and "?" in lines[ones[0]].text else ones[1]
    return 0


def _rows(lines: Sequence[Line]) -> list[list[Line]]:
    """Reads questions and keys from two pasted columns. Under titles, a third may hold marks."""
    titles = _TITLES.fullmatch(lines[0].text) if lines else None
    rows = []
    for line in lines[bool(titles) :]:
        label = number_in(line.text)
        cells = _COLUMNS.split(label.rest if label and label.style in ".)" else line.text)
        if titles and titles["marks"] and len(cells) == 3:
            cells = [f"{cells[0]} ({cells[2]} marks)", cells[1]]
        if len(cells) != 2 or (label and label.style == "\t" and asks([line])):
            return []
        rows.append(_pair([line.saying(cells[0])], [line.saying(cells[1])]))
    return rows


def _labelled(lines: Sequence[Line]) -> list[list[Line]]:
    """Groups the lines into questions, where only the keys are labelled.

    A question begins after a key, at a gap or where it asks.
    """
    starts, has_key = [], False
    for place, line in enumerate(lines):
        following = lines[place + 1 : place + 2]
        heads_options = any(_OPTION_A.match(each.text) for each in following)
        opens = line.follows_gap or line.text.endswith("?") or _is_key_label(following)
        is_key = key_start(lines[place : place + 2]) == 0
        starts.append(has_key and not is_key and (opens or heads_options))
        has_key = is_key or (has_key and not starts[-1])
    groups = _groups(lines, starts)
    # A label on the first line leaves no question.
    return groups if mostly([bool(key_start(group)) for group in groups]) else []


def _alternating(lines: Sequence[Line]) -> list[list[Line]]:
    questions, keys = lines[::2], lines[1::2]
    if len(lines) % 2 or any("?" in line.text for line in keys):
        return []
    if not all("?" in line.text for line in questions):
        return []
    if len(keys) == 1 and _may_end_a_question(keys[0]):
        return []
    return [_pair([question], [key]) for question, key in zip(questions, keys, strict=True)]


def _may_end_a_question(line: Line) -> bool:
    """Whether the line could be the end of a question: an instruction, its marks or its options."""
    has_options = len(on_own_lines([line])) > 1
    return line.follows_gap or is_question(line.text) or not worth_of(line.text)[0] or has_options


def _spaced(lines: Sequence[Line]) -> list[list[Line]]:
    """Reads paragraphs that are each a question on one line and then its key."""
    groups = _groups(lines, [line.follows_gap for line in lines])
    if len(groups) < 2 or not all(g[1:] and _ENDS_A_QUESTION.search(g[0].text) for g in groups):
        return []
    return [g if _OPTION_A.match(g[1].text) and g[2:] else _pair(g[:1], g[1:]) for g in groups]


def _pair(question: Sequence[Line], key: Sequence[Line]) -> list[Line]:
    label = [] if _is_key_label(key[:1]) else [key[0].saying("Answer:")]
    return [*question, *label, *key]


def _is_key_label(lines: Sequence[Line]) -> bool:
    return key_start(lines) == 0


def _groups(lines: Sequence[Line], starts: Sequence[bool]) -> list[list[Line]]:
    groups: list[list[Line]] = []
    for line, is_start in zip(lines, starts, strict=True):
        if is_start or not groups:
            groups.append([])
        groups[-1].append(line)
    return groups


def _by_place(groups: Sequence[list[Line]], first: int) -> list[Block]:
    blocks = []
    for number, (opening, *others) in enumerate(groups, start=first):
        label = number_in(opening.text)
        text = label.rest if label and label.style in ".)" else opening.text
        text = text[found.end() :] if (found := _QUESTION.match(text)) else text
        blocks.append(Block(Label(number, UNNUMBERED, text), [opening.saying(text), *others]))
    return blocks
