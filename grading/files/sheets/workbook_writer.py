"""Rows as XLSX, with every text stored as text."""

import io
import re
from collections.abc import Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from grading.errors import InputError
from grading.files.sheets.grid import Cell

MAX_CELL_LENGTH = 32_767

_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def write_workbook(name: str, rows: Sequence[Sequence[Cell]]) -> bytes:
    escaped = [[_escaped(name, cell) for cell in row] for row in rows]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Sheet1")
    sheet.freeze_panes = "A2"
    for number, column in enumerate(zip(*rows[:200], strict=False), start=1):
        longest = max(len(str(cell or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(longest + 2, 60)
    for number, row in enumerate(escaped):
        sheet.append([_cell(sheet, value, is_heading=not number) for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def _escaped(name: str, cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = _NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", cell)
    if len(text) > MAX_CELL_LENGTH:
        raise InputError(f"{name}: a cell holds at most {MAX_CELL_LENGTH:,} characters. Use CSV")
    return text or None


def _cell(sheet: Any, value: Cell, *, is_heading: bool) -> Any:
    if not isinstance(value, str) or (value[0].isalpha() and not is_heading):
        return value
    cell: Any = WriteOnlyCell(sheet, value)
    cell.data_type = "s"
    # This keeps it text when someone edits the cell.
    cell.quotePrefix = True
    if is_heading:
        cell.font = Font(bold=True)
    return cell
