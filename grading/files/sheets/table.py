"""A sheet's rows under their headings, however those are spelt."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from grading.files.sheets.delimited import delimited_grid
from grading.files.sheets.grid import MAX_COLUMNS, TITLE_ROWS, Grid, Line
from grading.files.source import Notice, Place, Source

Synonyms = Mapping[str, Sequence[str]]
"""For a column's name, the other headings that it goes by, likeliest first."""


@dataclass(frozen=True)
class Row:
    place: Place
    cells: Mapping[str, str]
    """By heading, in lower case with underscores."""
    dates: Mapping[str, str]
    """The cells that a workbook holds as dates."""


def find_grids(
    source: Source, is_header: Callable[[list[str]], bool], max_cells: int
) -> tuple[list[Grid], list[Notice]]:
    """The sheets that have a header near their top, and a notice for each that has none."""
    if not source.is_zip:
        grid = delimited_grid(source, is_header, max_cells)
        return [grid] if grid else [], []
    from grading.files.sheets.workbook import read_workbook  # Slow to import.

    grids, others = [], []
    for lines in read_workbook(source, max_cells):
        for number, line in enumerate(lines[:TITLE_ROWS]):
            if is_header(line.cells[:MAX_COLUMNS]):
                grids.append(Grid(line, iter(lines[number + 1 :]), max_cells))
                break
        else:
            others.append(Notice(lines[0].place, "this sheet has no header row, and is left out"))
    return grids, others


def headings(cells: Sequence[str], synonyms: Synonyms) -> list[str]:
    """The column name for each cell.

    A synonym stands for a column only where the sheet has no better heading for it.
    """
    names = [heading(cell) for cell in cells]
    bare = [name.replace("_", "") for name in names]
    for column, others in synonyms.items():
        for spelling in (name.replace("_", "") for name in (column, *others)):
            if spelling in bare:
                names = [column if b == spelling else n for n, b in zip(names, bare, strict=True)]
                break
    return names


def heading(cell: str) -> str:
    """A cell as a column name: `Model answer (optional)` and `modelAnswer*` are `model_answer`."""
    cell = cell[:200].strip()
    cell = re.sub(r"(?<=\w)\s*(?:\([^()\d]*\)|\((?:out of|max)[^()]*\))\W*$", "", cell)
    cell = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", "_", cell).replace("#", " number ")
    return re.sub(r"[\W_]+", "_", cell.lower()).strip("_")


def rows(grid: Grid, synonyms: Synonyms, is_used: Callable[[str], object]) -> Iterator[Row]:
    names = headings(grid.header.cells[:MAX_COLUMNS], synonyms)
    if repeated := [name for name, count in Counter(names).items() if count > 1 and is_used(name)]:
        raise grid.header.place.error(f"there are two columns for {repeated[0]!r}")
    for line in body(grid):
        cells = {name: cell for name, cell in zip(names, line.cells, strict=False) if name}
        yield Row(line.place, cells, {names[n]: d for n, d in line.dates.items() if n < len(names)})


def body(grid: Grid) -> Iterator[Line]:
    """The rows that hold something, each at least as wide as the header."""
    header = grid.header.cells
    width = max(number for number, cell in enumerate(header, start=1) if cell.strip())
    if width > MAX_COLUMNS:
        raise grid.header.place.error(f"the sheet has over the limit of {MAX_COLUMNS:,} columns")
    for count, line in enumerate(grid.body, start=1):
        if count * width > grid.max_cells:
            raise line.place.error(f"the sheet has over the limit of {grid.max_cells:,} cells")
        cells = line.cells
        if not any(map(str.strip, cells)) or cells == header:
            continue
        # In a workbook, such a cell is only a note in the margin.
        if grid.delimiter and any(map(str.strip, cells[width:])):
            raise line.place.error(
                f"the row has {len(cells)} cells, but the header has {width}. Give each column "
                f"a heading, and put double quotes round text that holds {grid.delimiter!r}"
            )
        yield Line(line.place, cells + [""] * (width - len(cells)), line.dates)
