"""What the readers and writers of CSV and XLSX have in common."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from grading.files.source import Place

Cell = str | float | bool | datetime.date | None

TITLE_ROWS = 20
"""How far down a header may be."""
MAX_COLUMNS = 2000


@dataclass(frozen=True)
class Line:
    place: Place
    cells: list[str]
    dates: Mapping[int, str] = field(default_factory=dict)
    """By column, the cells that hold a date, which a spreadsheet may have made of `1/2`."""


@dataclass(frozen=True)
class Grid:
    header: Line
    body: Iterator[Line]
    max_cells: int
    delimiter: str | None = None
