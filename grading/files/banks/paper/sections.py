"""Part a test's questions from its mark scheme, and match each key to its question by number."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from grading.files.banks.paper.blocks import Block
from grading.files.banks.paper.items import Item, Stray, divided
from grading.files.banks.paper.labels import BARE, number_in
from grading.files.banks.paper.layouts import mostly, questions_in
from grading.files.banks.paper.lines import (
    Line,
    is_question,
    is_questions_heading,
    is_scheme_heading,
    is_section_heading,
    key_start,
    last_sharing,
    lines_of,
    text_of,
)
from grading.files.banks.paper.schemes import keys_in, several_keys

NOT_A_QUESTION = "it is left out, since it is not part of a question or a key"

# A scheme may open with notes for markers.
_LINES_OF_NOTES = 30
_OPENS_A_SOURCE = re.compile(
    r"(?:read|study|look at|use) (?:the|this) (?:following |short )?"
    r"(?:passage|text|extract|poem|source|story|article|table|data|code)\b",
    re.IGNORECASE,
)
_RUBRIC = re.compile(r"\b(?:answer (?:all|every|each)|your name|ink|spaces?)\b", re.IGNORECASE)


@dataclass
class Paper:
    items: list[Item]
    strays: list[Stray]


@dataclass
class _Asked:
    block: Block
    keys: list[Sequence[Line]] = field(default_factory=list)

    @property
    def has_key(self) -> bool:
        return bool(self.keys) or key_start(self.block.lines) is not None

    @property
    def is_dotted(self) -> bool:
        labels = (number_in(line.text, dotted=True) for line in self.block.lines[1:])
        repeats = (line.tail != line.text for line in self.block.lines[1:])
        pairs = zip(labels, repeats, strict=True)
        return self.block.label.is_dotted or any(r and at and at.is_dotted for at, r in pairs)


def read_paper(text: str) -> Paper:
    lines = _with_headings_apart(lines_of(text))
    headings = [place for place, line in enumerate(lines) if is_scheme_heading(line)]
    if headings:
        keys = [line for line in lines[headings[0] :] if not is_scheme_heading(line)]
        if labelled := keys_in_order(lines[: headings[0]], keys):
            lines = [*lines[: headings[0] + 1], *labelled]
    return _paper(lines)


def keys_in_order(questions: Sequence[Line], keys: Sequence[Line]) -> list[Line]:
    """Gives unnumbered keys their questions' labels, if there is a line for each question."""
    labels = [label for line in keys if (label := number_in(line.text)) and label.rest]
    if len(keys) < 2 or any(label.value == 1 or label.style != BARE for label in labels):
        return []
    items = [] if "?" in text_of(keys) else _paper(questions).items
    if len(items) != len(keys) or any(item.has_key for item in items):
        return []
    if not all(item.label[0].isdigit() for item in items):
        return []
    labelled = zip(items, keys, strict=True)
    return [line.saying(f"{item.label}\t{line.text}") for item, line in labelled]


def _paper(all_lines: Sequence[Line]) -> Paper:
    asked: list[_Asked] = []
    strays: list[Stray] = []
    for is_scheme, lines in _sections(all_lines):
        if is_scheme:
            strays += _match(lines, asked)
        elif blocks := questions_in(lines, len(asked) + 1):
            asked += map(_Asked, blocks)
        elif lines:
            strays.append(Stray(lines, NOT_A_QUESTION))
    found = list(_items(asked))
    items = [each for each in found if isinstance(each, Item)]
    if not any(each.keys for each in asked):
        items = _with_unlabelled_keys(items)
    strays += (each for each in found if isinstance(each, Stray))
    return Paper(items, sorted(strays, key=lambda stray: stray.lines[0].number))


def _with_headings_apart(lines: Sequence[Line]) -> list[Line]:
    """Parts "Answers: 1 B, 2 C" into a heading and its keys."""
    parted = []
    for line in lines:
        heading, _colon, keys = line.text.partition(":")
        is_both = is_scheme_heading(line.saying(heading)) and len(several_keys(keys.strip())) > 1
        parted += [line.saying(heading), line.saying(keys.strip())] if is_both else [line]
    return parted


def _sections(lines: Sequence[Line]) -> Iterator[tuple[bool, Sequence[Line]]]:
    """Each run of questions or of keys, and whether it is keys."""
    start, is_scheme, has_questions = 0, False, False
    labels_of_one_key: set[str] = set()
    for place, line in enumerate(lines):
        following = lines[place + 1 : place + 1 + _LINES_OF_NOTES]
        if is_questions_heading(line):
            opens_scheme = False
        elif not is_scheme_heading(line) or line.text in labels_of_one_key:
            continue
        elif _opens_scheme(line, lines[start:place], following, has_questions):
            opens_scheme = True
        else:
            labels_of_one_key |= {line.text} if place > start else set()
            continue
        yield is_scheme, lines[start:place]
        has_questions |= opens_scheme
        start, is_scheme = place + 1, opens_scheme
    cut = None if is_scheme else _unheaded_scheme(lines[start:])
    yield is_scheme, lines[start:][:cut]
    if cut:
        yield True, lines[start + cut :]


def _opens_scheme(
    heading: Line, before: Sequence[Line], after: Sequence[Line], has_questions: bool
) -> bool:
    """Whether the heading opens a mark scheme.

    Its words may also label the key to one question, whose points may be numbered.
    """
    labels = (number_in(several_keys(line.text)[0], dotted=True) for line in after)
    first = next((label for label in labels if label), None)
    if first is None:
        return False
    if has_questions and key_start([heading]) is None:
        return True
    asked = [_Asked(block) for block in questions_in(before)]
    if key_start([heading]) is None or not asked:
        return bool(asked)
    waiting = [each.block.label.value for each in asked if not each.has_key]
    if len(asked) == 1 and not has_questions:
        keys = keys_in(after, waiting, dotted=asked[0].is_dotted)
        numbers = {at.value for line in after if (at := number_in(line.text, dotted=True))}
        return bool(keys) and not keys[0].lead and numbers == set(waiting)
    return has_questions or asked[-1].has_key or (first.value in waiting and waiting[1:] != [])


def _unheaded_scheme(lines: Sequence[Line]) -> int | None:
    """The index at which a scheme with no heading starts, if there is one.

    There the numbers begin again after a gap, on lines that ask nothing.
    """
    ones = [n for n, line in enumerate(lines) if (at := number_in(line.text)) and at.value == 1]
    for place in [n for n in ones[1:] if lines[n].follows_gap][:3]:
        asked = [_Asked(block) for block in questions_in(lines[:place])]
        if len(asked) < 2 or is_section_heading(lines[place - 1]):
            continue
        numbers = {each.block.label.value for each in asked if not each.has_key}
        keys = keys_in(lines[place:], numbers, dotted=False)
        is_about_them = all(key.label.value in numbers for key in keys)
        if is_about_them and 2 * len(keys) > len(asked) and "?" not in text_of(lines[place:]):
            return place
    return None


def _match(lines: Sequence[Line], asked: Sequence[_Asked]) -> Iterator[Stray]:
    """Adds each key to its question, and yields what is left over.

    Numbers may begin again in each section, so a key goes to the next question with its own.
    """
    places: dict[int, list[int]] = {}
    for place, each in enumerate(asked):
        places.setdefault(each.block.label.value, []).append(place)
    keys = keys_in(lines, places, dotted=any(each.is_dotted for each in asked))
    if lines and not keys:
        yield Stray(lines, NOT_A_QUESTION)
    starts = {name: place for place, each in enumerate(asked) for name in _named_in(each.block)}
    last = -1
    for key in keys:
        last = next((starts[name] - 1 for name in _named_in(key) if name in starts), last)
        if notes := [line for line in key.lead if not is_section_heading(line)]:
            yield Stray(notes, NOT_A_QUESTION)
        if not (numbered := places.get(key.label.value)):
            yield Stray(key.lines, f"there is no question {key.label.value} for this key")
            continue
        waiting = (place for place in numbered if place > last and not asked[place].has_key)
        last = next(waiting, next((place for place in numbered if place > last), numbered[-1]))
        asked[last].keys.append(key.lines)


def _named_in(block: Block) -> list[str]:
    """The names of the sections that open with this block: "section b"."""
    headings = filter(is_section_heading, block.lead)
    return [" ".join(re.findall(r"\w+", line.text.casefold())[:2]) for line in headings]


def _items(asked: Sequence[_Asked]) -> Iterator[Item | Stray]:
    numbers = [each.block.label.value for each in asked]
    has_sections = len(set(numbers)) < len(numbers)
    section, stem = 0, list[Line]()
    for place, each in enumerate(asked):
        section += place > 0 and numbers[place] <= numbers[place - 1]
        if lead := each.block.lead:
            stem = _instructions_in(lead)
            left_out = lead[: len(lead) - len(stem)]
            yield from [Stray(left_out, NOT_A_QUESTION)] if left_out else []
        if stem and numbers[place] > (last_sharing(stem[0]) or numbers[place]):
            stem = []
        label = f"{_section_name(section) if has_sections else ''}{numbers[place]}"
        yield from divided(Item(label, each.block.lines, each.keys, stem, each.is_dotted))


def _section_name(place: int) -> str:
    return ascii_uppercase[place] if place < len(ascii_uppercase) else f"{place + 1}-"


def _instructions_in(lead: Sequence[Line]) -> list[Line]:
    """What the questions under a heading need: a passage to read, or "Translate into French"."""
    for place, line in enumerate(lead):
        if last_sharing(line) or (_OPENS_A_SOURCE.match(line.text) and lead[place + 1 :]):
            return list(lead[place:])
    last = lead[-1]
    return [last] if is_question(last.text) and not _RUBRIC.search(last.text) else []


def _with_unlabelled_keys(items: Sequence[Item]) -> list[Item]:
    """Takes what follows each question as its key, if most questions have one.

    A question may instead end with an instruction.
    """
    keyed = [None if item.has_key else item.with_unlabelled_key() for item in items]
    is_habit = len(items) > 1 and mostly([each is not None for each in keyed[:-1]])
    if not is_habit or 3 * sum(each is not None for each in keyed) < 2 * len(items):
        return list(items)
    return [new or item for item, new in zip(items, keyed, strict=True)]
