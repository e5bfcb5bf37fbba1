"""Rows as CSV, TSV or XLSX, in which text stays text whatever it starts with."""

import csv
import datetime
import io
import re
from collections.abc import Iterable, Sequence

from grading.errors import InputError
from grading.files.sheets.grid import Cell
from grading.files.source import suffix_of

SUFFIXES = (".csv", ".tsv", ".xlsx")

# Apostrophes count, so that text which starts with one is told from text that was guarded.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def write_sheet(name: str, rows: Iterable[Sequence[Cell]]) -> bytes:
    """Writes the rows in the format that the name's ending says. The first is the header."""
    if (suffix := suffix_of(name)) not in SUFFIXES:
        raise InputError(f"{name}: a sheet's name should end in one of {', '.join(SUFFIXES)}")
    if suffix == ".xlsx":
        from grading.files.sheets.workbook_writer import write_workbook  # Slow to import.

        return write_workbook(name, [list(map(_plain, row)) for row in rows])
    # Without the byte-order mark, Excel reads UTF-8 as a local code page.
    return csv_text(rows, "\t" if suffix == ".tsv" else ",").encode("utf-8-sig")


def csv_text(rows: Iterable[Sequence[Cell]], delimiter: str = ",") -> str:
    """The rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(map(_guarded, row) for row in rows)
    return out.getvalue()


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _guarded(cell: Cell) -> Cell:
    if not isinstance(cell := _plain(cell), str):
        return cell
    cell = cell.replace("\0", "\ufffd")
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _plain(cell: Cell) -> Cell:
    if isinstance(cell, datetime.datetime):
        # A spreadsheet knows no time zones, so a time is written as its own clock shows it.
        return cell.replace(tzinfo=None, microsecond=0)
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell
