"""XLSX, with each cell as the text that its author sees."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import Decimal
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.utils.escape import unescape

from grading.errors import InputError
from grading.files.archive import unpack
from grading.files.safe_xml import check_xml
from grading.files.sheets.grid import Line
from grading.files.source import Place, Source, excerpt
from grading.language.storable import storable

MAX_CHARACTERS = 50_000_000
"""Cells share their text, so a small file can show a great deal."""
_MAX_BLANKS = 2_000_000

_FIXED = re.compile(r"(?P<grouped>#,##)?(?P<digits>0+)(?:\.(?P<decimals>0+))?(?P<percent>%)?")


def read_workbook(source: Source, max_cells: int) -> list[list[Line]]:
    """The rows that hold something, for each sheet that is neither hidden nor empty."""
    parts = unpack(source, (".xml", ".rels"))
    # Counted before parsing, which takes seconds for each million.
    if sum(data.count(b"<v>") + data.count(b"<is>") for data in parts.values()) > max_cells:
        raise source.error(f"the workbook has over the limit of {max_cells:,} cells")
    checked = io.BytesIO()
    with ZipFile(checked, "w") as archive:
        for name, data in parts.items():
            check_xml(data, source.name, excerpt(name))
            archive.writestr(name, data)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _sheets(source, checked)
    except InputError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a faulty workbook.
        raise source.error("this is not an Excel workbook, or is a damaged one") from error


def _sheets(source: Source, file: io.BytesIO) -> list[list[Line]]:
    rows = list(_rows(source, file, data_only=False))
    if any(cell.data_type == "f" for _, cells in rows for cell in cells):
        results = dict(_rows(source, file, data_only=True))
        rows = [(place, _calculated(cells, results.get(place))) for place, cells in rows]
    sheets: dict[str, list[Line]] = {}
    for place, cells in rows:
        texts = [_text(cell) for cell in cells]
        dates = {n: texts[n] for n, cell in enumerate(cells) if cell.data_type == "d"}
        sheets.setdefault(place.part, []).append(Line(place, texts, dates))
    return list(sheets.values())


def _rows(source: Source, file: io.BytesIO, *, data_only: bool) -> Iterator[tuple[Place, Any]]:
    book: Any = openpyxl.load_workbook(file, read_only=True, data_only=data_only, keep_links=False)
    blanks = characters = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        part = f"sheet {sheet.title!r}"
        for number, cells in enumerate(sheet.iter_rows(), start=1):
            values = [cell.value for cell in cells if cell.value is not None]
            blanks += len(cells) - len(values) if cells else 1
            characters += sum(len(value) for value in values if isinstance(value, str))
            if blanks > _MAX_BLANKS or characters > MAX_CHARACTERS:
                raise source.error(
                    f"the workbook has over the limit of {_MAX_BLANKS:,} blank cells "
                    f"or {MAX_CHARACTERS:,} characters"
                )
            if values:
                yield Place(source.name, number, "row", part), cells


def _calculated(cells: Any, results: Any) -> list[Any]:
    """The cells, with each formula replaced by its result.

    A formula with no result is text that was typed with a leading `=`.
    """
    return [
        cell if result.value is None or result.data_type == "e" else result
        for cell, result in zip(cells, results or cells, strict=True)
    ]


def _text(cell: Any) -> str:
    match value := cell.value:
        case str():
            # An emoji may be escaped as its two halves.
            halves = unescape(value).encode("utf-16-le", "surrogatepass")
            return storable(halves.decode("utf-16-le", "replace"))
        case bool():
            return str(value).upper()
        case int() | float():
            return _number(value, cell.number_format)
        case datetime.datetime():
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case datetime.time():
            return value.isoformat("seconds").removesuffix(":00")
        case datetime.date() | datetime.timedelta():
            return str(value)
    return ""


def _number(value: float, style: str) -> str:
    """The number as text. Its format adds zeros, as in 11.10 and 007, but never rounds it."""
    number = Decimal(f"{value:.15g}")
    if not (fixed := _FIXED.fullmatch(style)):
        return f"{number:f}" if abs(number.adjusted()) < 16 else str(number)
    number = (number * 100 if fixed["percent"] else number).normalize()
    whole, _, decimals = f"{number:f}".partition(".")
    decimals = decimals.ljust(len(fixed["decimals"] or ""), "0")
    return f"{whole.zfill(len(fixed['digits']))}.{decimals}".rstrip(".") + (fixed["percent"] or "")
