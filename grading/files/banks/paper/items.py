"""Divide a numbered question into its parts, and give each its text, marks, options and key."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase
from typing import Any

from grading.files.banks.paper.blocks import Block, blocks_in
from grading.files.banks.paper.labels import BARE, ROMANS, Label, Reader, letter_in, roman_in
from grading.files.banks.paper.lines import (
    Line,
    asks,
    is_question,
    key_start,
    split_key,
    text_of,
    worth_of,
)
from grading.files.banks.paper.options import on_own_lines, opens_options, options_in
from grading.files.banks.paper.schemes import from_cells

Lines = Sequence[Line]
Level = tuple[Reader, Sequence[str]]

_SEPARATOR = re.compile(r"^\s*(?:[-–—=→]|[-=]>)\s+")
_LEVELS: Sequence[Level] = ((letter_in, ascii_lowercase), (roman_in, ROMANS))
_NOTE = re.compile(r"(explanation|feedback|rationale|hint)\s?:\s*", re.IGNORECASE)
_TOTAL = re.compile(r"[(\[]\s?total\b", re.IGNORECASE)


@dataclass(frozen=True)
class Stray:
    """Text that is in no question and no key."""

    lines: Lines
    reason: str


@dataclass(frozen=True)
class Item:
    """What a student gives one answer to."""

    label: str
    lines: Lines
    keys: Sequence[Lines] = ()
    """Each key that was given for it, in order. The last counts."""
    stem: Lines = ()
    """What it shares with the other parts of its question."""
    is_dotted: bool = field(default=False, repr=False)

    @property
    def has_key(self) -> bool:
        return bool(self.keys or ((options := options_in(self.lines)) and options.ticked))

    def with_unlabelled_key(self) -> "Item | None":
        """A copy with whatever follows the question as its key, or None if nothing does."""
        asked, mark, answer = self.lines[0].text.rpartition("? ")
        if mark and not self.lines[1:] and worth_of(answer)[0] and not is_question(answer):
            lines = [self.lines[0].saying(f"{asked}?")]
            key = [self.lines[0].saying(_SEPARATOR.sub("", answer))]
            return replace(self, lines=lines, keys=[key])
        end = _end_of_question(self.lines)
        if end is None and is_question(self.lines[0].text):
            end = 1
        key = [line for line in self.lines[end:] if worth_of(line.text)[0]] if end else []
        return replace(self, lines=self.lines[:end], keys=[key]) if key else None

    def fields(self) -> dict[str, Any]:
        lines, marks = _without_marks(self.lines)
        key, notes = _without_notes(self.keys[-1] if self.keys else [])
        lines, more_notes = _without_notes(lines)
        key, tabled = from_cells(key)
        fields: dict[str, Any] = {"answer": text_of(key), "marks": marks or tabled}
        for name, note in [*more_notes.items(), *notes.items()]:
            fields[name] = f"{fields.get(name, '')}\n{note}".strip()
        if options := options_in(lines):
            lines = [*lines[: options.start], *lines[options.end :]]
            fields["choices"] = options.texts
            fields["answer"] = fields["answer"] or ", ".join(options.ticked)
        return fields | {"question": text_of([*self.stem, *lines])}


def divided(whole: Item, levels: Sequence[Level] = _LEVELS) -> Iterator[Item | Stray]:
    """Yields the item's parts, or itself if it has none.

    Its lines may still hold a labelled key.
    """
    asked, own_key = split_key(whole.lines)
    for depth, (read, names) in enumerate(levels):
        before, every = _parts(asked, read), _parts(whole.lines, read)
        # Where the first label of a key follows the last part, it is the key to them all.
        is_shared = len(before) > 1 and len(every) == len(before) and _has_one_key(whole.lines)
        parts = before if is_shared else every
        keys = [own_key, *whole.keys] if is_shared and own_key else whole.keys
        keyed = [_keyed(key, read, parts) for key in keys]
        if before and parts and _are_parts(parts, keyed):
            yield from _each_part(whole, parts, keys, keyed, names, levels[depth + 1 :])
            return
    keys = [key for key in (own_key, *whole.keys) if text_of(key)]
    yield replace(whole, lines=on_own_lines(asked) or whole.lines[:1], keys=keys)


def _parts(lines: Lines, read: Reader) -> list[Block]:
    def bracketed(text: str) -> Label | None:
        label = read(text)
        return None if label and label.style == BARE and not label.rest[:1].isupper() else label

    parts = blocks_in(on_own_lines(lines), bracketed)
    is_in_order = all(part.label.value == n for n, part in enumerate(parts, start=1))
    return parts if is_in_order or (parts[0].label.value == 1 and len(parts) > 2) else []


def _keyed(key: Lines, read: Reader, parts: Sequence[Block]) -> list[Block]:
    def clear(text: str) -> Label | None:
        """The line's label, unless that is only the "a" of a sentence or of algebra."""
        label = read(text)
        is_word = label and label.style == BARE and (label.rest[:1] in "=+-−" or not is_bare)
        return None if is_word else label

    bare = {label.value for line in key if (label := read(line.tail)) and label.style == BARE}
    is_bare = len(bare & {part.label.value for part in parts}) > 1
    return blocks_in(on_own_lines(key), clear, {part.label.value for part in parts} or {0})


def _has_one_key(lines: Lines) -> bool:
    start = key_start(lines)
    return start is not None and key_start(lines[start + 1 :]) is None


def _are_parts(parts: Sequence[Block], keyed: Sequence[Sequence[Block]]) -> bool:
    """Whether the lettered blocks are parts, and not options or a question with one key."""
    if any(key_start(part.lines) is not None for part in parts[:-1]):
        return True
    options = {part.label.value: part.lines[0].text.casefold() for part in parts}
    answers = [
        [b for b in key if worth_of(text_of(b.lines))[0].casefold() not in _echoes(options, b)]
        for key in keyed
    ]
    if any(len(key) > 1 for key in answers):
        return True
    # Marks after the last option are the question's own.
    are_asked = any(asks(part.lines) for part in parts[:-1]) or is_question(
        text_of(parts[-1].lines)
    )
    return are_asked and (any(answers) or not keyed)


def _echoes(options: dict[int, str], key: Block) -> tuple[str, ...]:
    """The texts that a key may have if it only picks an option: none, or the option's own."""
    return ("", worth_of(options.get(key.label.value, ""))[0])


def _each_part(
    whole: Item,
    parts: Sequence[Block],
    keys: Sequence[Lines],
    keyed: Sequence[Sequence[Block]],
    names: Sequence[str],
    levels: Sequence[Level],
) -> Iterator[Item | Stray]:
    def label_of(block: Block) -> str:
        value = block.label.value
        return f"{whole.label}.{value}" if whole.is_dotted else f"{whole.label}({names[value - 1]})"

    for key, blocks in zip(keys, keyed, strict=True):
        if text_of(lead := blocks[0].lead if blocks else key):
            yield Stray(lead, f"it is not said which part of question {whole.label} this answers")
        for block in blocks:
            if all(part.label.value != block.label.value for part in parts):
                yield Stray(block.lines, f"there is no question {label_of(block)} for this key")
    stem = [*whole.stem, *_without_marks(parts[0].lead)[0]]
    for part in parts:
        own = [b.lines for key in keyed for b in key if b.label.value == part.label.value]
        lines = [line for line in part.lines if not _is_total(line)] or part.lines
        is_last = part is parts[-1] or (levels and _parts(lines, levels[0][0]))
        end = len(lines) if is_last else _start_of_scene(lines)
        yield from divided(Item(label_of(part), lines[:end], own, stem), levels)
        stem = [*stem, *lines[end:]]


def _is_total(line: Line) -> bool:
    return bool(_TOTAL.match(line.text)) and not worth_of(line.text)[0]


def _start_of_scene(lines: Lines) -> int:
    """The index of the statements after a part's marks, which set the scene for later parts."""
    if key_start(lines) is not None or not any(worth_of(line.text)[1] for line in lines):
        return len(lines)
    start, end = len(lines), _end_of_question(lines) or len(lines)
    while start > end and lines[start - 1].text.endswith(".") and not asks([lines[start - 1]]):
        start -= 1
    return start


def _end_of_question(lines: Lines) -> int | None:
    """The index after a question's options, marks or last line that asks, whichever is latest."""
    marked = [n for n, line in enumerate(lines, start=1) if worth_of(line.text)[1]]
    asking = [n for n, line in enumerate(lines, start=1) if line.text.endswith("?")]
    options = options_in(lines)
    return max([*marked[:1], *asking[-1:], *([options.end] if options else [])], default=None)


def _without_marks(lines: Lines) -> tuple[list[Line], float | None]:
    read = [(line, *worth_of(line.text)) for line in lines]
    totals = [worth for line, _text, worth in read if worth and _TOTAL.search(line.text)]
    worths = totals[-1:] or [worth for _line, _text, worth in read if worth]
    return [line.saying(text) for line, text, _worth in read if text], sum(worths) or None


def _without_notes(lines: Lines) -> tuple[list[Line], dict[str, str]]:
    """Splits the explanation and the hint from the lines.

    Each runs from its label to the end, or to the other's label.
    """
    kept: list[Line] = []
    notes: dict[str, list[Line]] = {}
    current = kept
    for place, line in enumerate(lines):
        if kept and (label := _NOTE.match(line.text)):
            current = notes.setdefault("hint" if label[1].lower() == "hint" else "explanation", [])
            line = line.saying(line.text[label.end() :])
        elif current is notes.get("hint") and opens_options(lines[place : place + 4]):
            current = kept
        current.append(line)
    return kept, {name: text_of(note) for name, note in notes.items()}
