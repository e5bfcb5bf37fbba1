"""Find each question's key in a mark scheme, which may be a list or a table."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial

from grading.files.banks.paper.blocks import Block, blocks_in
from grading.files.banks.paper.labels import Label, in_one_line, number_in
from grading.files.banks.paper.lines import Line

_NUMBERS = [str(number) for number in range(1, 300)]
_PICK = r"[A-H](?:(?:, ?| ?& ?| and )[A-H]\b)+|[A-Ha-hTF]|(?i:true|false)"
_LETTER = rf"(\d{{1,3}})\s?[-.):=]?\s?({_PICK})\b"
_LETTERS = re.compile(rf"{_LETTER}(?:[,;\s]+{_LETTER})+\.?")
_CELLS = re.compile(r"\t| \| ")
_TITLE = re.compile(
    r"(?:q|qu|question|no|part|answers?|marks?|guidance|notes?|comments?|working|ao|spec|ref"
    r"|number|extra|additional|information|acceptable|expected|correct|marking|points?|\W)+",
    re.IGNORECASE,
)
_LABEL_CELL = re.compile(r"\(?(?:[a-h]|[ivx]{1,4})\)?\.?")
_FIGURE = re.compile(r"[(\[]?([1-9]\d?)[)\]]?(?: marks?)?")
# Boards print the objective and the syllabus reference beside a key.
_REFERENCE = re.compile(r"AO ?\d[\w./ ]{0,30}|\d(?:\.\d{1,2}){2,}")
# Copied from a PDF, a row has only spaces before its marks and its objective.
_RUN_TOGETHER = re.compile(r" (\d) AO ?\d[\w./ ]{0,30}$")
_TOTAL = re.compile(r"\W*total\b[\w\s:=]{0,30}\d\W*(?:marks?\W*)?", re.IGNORECASE)


def keys_in(lines: Sequence[Line], known: Collection[int], *, dotted: bool) -> list[Block]:
    spread = [
        replace(line.saying(text), follows_gap=line.follows_gap and not place)
        for line in lines
        if not _is_furniture(line.text)
        for place, text in enumerate(several_keys(line.text))
    ]
    return blocks_in(spread, partial(_number, dotted=dotted), known)


def several_keys(text: str) -> list[str]:
    """A line such as "1 B, 2 C, 3 A", cut into its keys."""
    if _LETTERS.fullmatch(text):
        return [f"{number}. {letter}" for number, letter in re.findall(_LETTER, text)]
    return in_one_line(text, _NUMBERS)


def from_cells(lines: Sequence[Line]) -> tuple[list[Line], float | None]:
    """One question's key with a line for each cell, and what its table says that it is worth."""
    rows = [(line, *_row(line.text)) for line in lines]
    figures = [figure for _line, _cells, figure in rows if figure]
    spread = []
    for line, cells, figure in rows:
        if figure and cells and len(figures) > 1:
            cells[0] += f" ({figure})"
        spread += [replace(line.saying(cell), indent="") for cell in cells] if figure else []
        spread += [] if figure else map(line.saying, cells)
    return spread, figures[0] if len(figures) == 1 else None


def _number(text: str, *, dotted: bool) -> Label | None:
    """The row's label. A table may give the number and each part a cell of its own."""
    label = number_in(text, dotted=dotted)
    if label is None or label.style != "\t":
        return label
    parts = list(_parts(_CELLS.split(label.rest)))
    rest = "\t".join(_CELLS.split(label.rest)[len(parts) :])
    return number_in(f"{label.value}{''.join(parts)} {rest}") if parts else label


def _parts(cells: Sequence[str]) -> Iterator[str]:
    """Yields the part labels in a row's first cells.

    A key may be a letter too, so a part's cell has a key and its marks after it.
    """
    for place, cell in enumerate(cells):
        has_marks = any(_FIGURE.fullmatch(later.strip()) for later in cells[place + 2 :])
        if not has_marks or not _LABEL_CELL.fullmatch(cell.strip()):
            return
        yield f"({cell.strip('(). ')})"


def _row(text: str) -> tuple[list[str], int | None]:
    cells = [cell.strip(" |") for cell in _CELLS.split(_RUN_TOGETHER.sub(r"\t\1", text))]
    first, *others = [cell for cell in cells if cell] or [""]
    others = [cell for cell in others if not _REFERENCE.fullmatch(cell)]
    for cell in reversed(others):
        if figure := _FIGURE.fullmatch(cell):
            others.remove(cell)
            return [first, *others], int(figure[1])
    # A tab may only part a bullet or a step's code from its words.
    is_prefix = others and re.fullmatch(r"\W|\d[.)]|[A-Z]\d", first)
    return [f"{first} {others[0]}", *others[1:]] if is_prefix else [first, *others], None


def _is_furniture(text: str) -> bool:
    """Whether the line is a table's titles, or a question's total, which its parts add up to."""
    if len(text) > 120:
        return False
    is_titles = text.casefold().startswith(("q", "no", "|")) and _TITLE.fullmatch(text)
    return bool((is_titles and len(text.split()) > 1) or _TOTAL.fullmatch(text))
