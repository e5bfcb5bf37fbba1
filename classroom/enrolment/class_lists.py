"""The names in a pasted class list. Students see them, so an address or an id is left out."""

import csv
import re
from unicodedata import normalize

from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from grading.files.sheets.grid import TITLE_ROWS
from grading.files.sheets.table import headings

MAX_NAMES = 1000

_BULLET = re.compile(r"^\s*(?:\d+[.)\s]|[-–•*])\s*")
_ADDRESS = re.compile(r"<?(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+>?")
_SYNONYMS = {
    "first_name": ("given_name", "forename"),
    "name": ("full_name", "student_name", "pupil_name", "names"),
    "last_name": ("surname", "family_name"),
}


def names_in(text: str) -> list[str]:
    lines = normalize("NFC", text).replace("\ufeff", "").strip(" \r\n").splitlines()
    found = _under_a_header(lines)
    names = filter(None, map(_name_in, _listed(lines) if found is None else found))
    checked = list(map(courses.checked_name, names))
    if not 0 < len(checked) <= MAX_NAMES:
        raise Refusal(_("A class list has 1 to {limit} names.").format(limit=MAX_NAMES))
    return checked


def _under_a_header(lines: list[str]) -> list[str] | None:
    """The columns of a sheet that name a student. None if no row heads them."""
    for number, line in enumerate(lines[:TITLE_ROWS]):
        delimiter = next((mark for mark in "\t;," if mark in line), "\t")
        header = headings(_cells(line, delimiter), _SYNONYMS)
        # In any later column, such a word may be someone's role.
        if header and header[0] in ("student", "students", "pupil", "pupils"):
            header[0] = "name"
        parts = [part for part in _SYNONYMS if part in header]
        if len(parts) == len(_SYNONYMS):
            parts.remove("name")
        if parts:
            rows = (_cells(each, delimiter) for each in lines[number + 1 :] if each != line)
            named = (dict(zip(header, cells, strict=False)) for cells in rows)
            return [" ".join(row.get(part, "") for part in parts) for row in named]
    return None


def _listed(lines: list[str]) -> list[str]:
    # On lines of their own, a comma parts a surname from a first name.
    if len(lines) == 1 and (";" in lines[0] or lines[0].count(",") > 1):
        return _cells(lines[0], ";" if ";" in lines[0] else ",")
    return [" ".join(c for c in _cells(line, "\t") if not c.strip().isdigit()) for line in lines]


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, strict=True))
    except csv.Error:
        return line.split(delimiter)


def _name_in(entry: str) -> str:
    entry = _BULLET.sub("", entry)
    # A list may be of addresses alone.
    return _ADDRESS.sub("", entry).strip(" ,;") or entry.strip(" ,;")
