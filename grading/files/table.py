"""CSV as spreadsheets write it: any usual delimiter, title rows, loosely spelled headings."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grading.errors import InputError
from grading.files.source import Place

_TITLE_LINES = 20


@dataclass(frozen=True)
class Row:
    place: Place
    cells: Mapping[str, str]
    """By heading, in lower case with underscores."""


def read_rows(
    path: Path, text: str, required: Sequence[str], aliases: Mapping[str, str]
) -> Iterator[Row]:
    lines = io.StringIO(text, newline="").readlines()
    skipped, dialect = _find_header(path, lines, required, aliases)
    reader = csv.reader(
        lines[skipped:],
        delimiter=dialect.delimiter,
        skipinitialspace=dialect.skipinitialspace,
        strict=True,
    )
    place = Place(path, skipped + 1)
    try:
        header = next(reader)
        headings = [_heading(cell, aliases) for cell in header]
        if repeated := [name for name in headings if name and headings.count(name) > 1]:
            raise place.error(f"there are two columns for {repeated[0]!r}")
        place = Place(path, skipped + reader.line_num + 1)
        for cells in reader:
            if any(map(str.strip, cells)) and cells != header:
                yield _row(place, headings, cells, dialect.delimiter)
            place = Place(path, skipped + reader.line_num + 1)
    except csv.Error as error:
        raise place.error(f"the row cannot be read ({error}). Check its quotation marks") from None


def _find_header(
    path: Path, lines: list[str], required: Sequence[str], aliases: Mapping[str, str]
) -> tuple[int, type[csv.Dialect]]:
    closest: list[str] = []
    for number, line in enumerate(lines[:_TITLE_LINES]):
        try:
            # Only the header is sniffed: the commas and quotes of free text mislead the sniffer.
            dialect = csv.Sniffer().sniff(line[:2000].replace('"', ""), delimiters=",;\t|")
            cells = next(csv.reader([line], delimiter=dialect.delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        headings = [_heading(cell, aliases) for cell in cells]
        found = [name for name in required if name in headings]
        if len(found) == len(required):
            return number, dialect
        closest = max(closest, found, key=len)
    missing = " or ".join(repr(name) for name in required if name not in closest)
    raise InputError(f"{path}, header row: no column is headed {missing}")


def _heading(cell: str, aliases: Mapping[str, str]) -> str:
    name = re.sub(r"[\W_]+", "_", cell.lower()).strip("_")
    return aliases.get(name, name)


def _row(place: Place, headings: list[str], cells: list[str], delimiter: str) -> Row:
    width = max(number for number, name in enumerate(headings, start=1) if name)
    if any(map(str.strip, cells[width:])):
        raise place.error(
            f"the row has {len(cells)} cells, but the header has {width}. "
            f"Put double quotes round text that holds {delimiter!r}"
        )
    padded = cells + [""] * (width - len(cells))
    return Row(place, {name: cell for name, cell in zip(headings, padded, strict=False) if name})
