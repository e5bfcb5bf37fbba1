"""CSV as spreadsheets write it, with any usual delimiter and perhaps a title."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from grading.files.sheets.grid import MAX_COLUMNS, TITLE_ROWS, Grid, Line
from grading.files.sheets.writing import unguarded
from grading.files.source import Source

_DELIMITERS = ",;\t|"


def delimited_grid(
    source: Source, is_header: Callable[[list[str]], bool], max_cells: int
) -> Grid | None:
    opening = islice(io.StringIO(source.text, newline=""), TITLE_ROWS)
    for skipped, first in enumerate(list(opening)):
        try:
            dialect = _dialect(first)
            cells = next(csv.reader(_lines(source, skipped), dialect))
        except csv.Error:
            continue
        if is_header(cells[:MAX_COLUMNS]):
            lines = _records(source, skipped, dialect)
            return Grid(next(lines), lines, max_cells, dialect.delimiter)
    return None


def _dialect(header: str) -> type[csv.Dialect]:
    """Guesses the dialect from the header, less what it quotes: free text misleads the sniffer."""
    sample = re.sub(r'"[^"]*"?|\'', "x", header[:2000])
    sniffer = csv.Sniffer()
    sniffer.preferred = sorted(_DELIMITERS, key=(sample + _DELIMITERS).index)
    dialect = sniffer.sniff(sample, _DELIMITERS)
    dialect.doublequote = True
    return dialect


def _lines(source: Source, skipped: int) -> Iterator[str]:
    return islice(io.StringIO(source.text, newline=""), skipped, None)


def _records(source: Source, skipped: int, dialect: type[csv.Dialect]) -> Iterator[Line]:
    reader = csv.reader(_lines(source, skipped), dialect, strict=True)
    number = skipped + 1
    try:
        for cells in reader:
            if any(cells):
                yield Line(source.line(number), list(map(unguarded, cells)))
            number = skipped + reader.line_num + 1
    except csv.Error as error:
        cause = f"the row cannot be read ({error}). Check its quotation marks"
        raise source.line(number).error(cause) from None
