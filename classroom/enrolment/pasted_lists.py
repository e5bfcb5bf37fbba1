"""Reading a pasted class list. Students see its names, so nothing else may pass for one."""

import csv
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from unicodedata import normalize

from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.privacy.mentions import is_run_on
from grading.files.sheets.grid import TITLE_ROWS
from grading.files.sheets.table import headings

MAX_NAMES = 1000
_MAX_COLUMNS = 30
_MAX_CHOICES = 12
_MAX_CELL = 300
_DELIMITERS = "\t|;,"

_BULLET = re.compile(r"^\s*(?:\d+[.)\s]|[-–•*])\s*")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_NOT_A_NAME = re.compile(
    rf"""(?<!\S)\S*@\S*                                         # an address
    | \b\d\d?(?:st|nd|rd|th)?[ /-]{_MONTH},?[ /-]\d{{2,4}}\b    # 4 March 2011
    | \b{_MONTH}\ \d\d?(?:st|nd|rd|th)?(?:,?\ \d{{4}})\b        # March 4, 2011
    | \+?\d[\d ()./-]{{4,}}\d                                   # a date, or a phone's number
    | (?<!\S)(?=\S*\d{{4}}|\S*[a-z]\d{{3}})\S+                  # an id
    """,
    re.IGNORECASE | re.VERBOSE,
)
_SYNONYMS = {
    "first_name": ("given_name", "forename"),
    "name": ("full_name", "student_name", "pupil_name", "names"),
    "last_name": ("surname", "family_name"),
}


@dataclass(frozen=True)
class Choice:
    """One way to take names from a list: a column, or several joined."""

    # The columns' numbers, such as "2+3".
    key: str
    label: str
    names: list[str]


class WhichColumn(Refusal):
    """The list has several columns, and its teacher has yet to say which holds the names."""

    def __init__(self, choices: list[Choice]) -> None:
        super().__init__(_("Which column has the names? Students see nothing else of the list."))
        # The likeliest first.
        self.choices = choices


@dataclass(frozen=True)
class _Table:
    header: list[str]
    rows: list[list[str]]
    # What joins two columns into a name.
    joint: str = " "

    @property
    def width(self) -> int:
        return min(max(map(len, [self.header, *self.rows])), _MAX_COLUMNS)

    def column(self, place: int) -> list[str]:
        return [row[place].strip() if place < len(row) else "" for row in self.rows]


def names_in(text: str, column: str = "", known: Collection[str] = ()) -> list[str]:
    """The names in the column that a `Choice.key` gives. A line among `known` stays as it is."""
    lines = normalize("NFC", text).replace("\ufeff", "").splitlines()
    lines = [each for each in lines if each.strip()]
    if len(lines) > MAX_NAMES + TITLE_ROWS:
        raise _wrong_size()
    names = [each.strip() for each in lines if each.strip() in known]
    if new := [each for each in lines if each.strip() not in known]:
        names += _chosen(_table(new, is_whole=not names), column)
    if not 0 < len(names) <= MAX_NAMES:
        raise _wrong_size()
    return list(map(courses.checked_name, names))


def name_in_row(row: str) -> str:
    """The name in a row whose columns nobody can be asked about: its first words that can be one.

    A row that is a name already stays as it is. Of one with no name, only the first cell does.
    """
    is_divided = row.count(",") > 1 and not re.search(r"[;|]|,\S", row)
    cells = re.split("," if is_divided else r"[;|]|,(?! )", row)
    pieces = [piece for cell in cells for piece in _NOT_A_NAME.split(cell)]
    if len(pieces) == 1:
        return row
    if not (found := [name for each in pieces if (name := _name_in(each.strip("( )")))]):
        return next(iter(" ".join(cells).split()), row)
    return found[0] if " " in found[0] else " ".join(found[:2])


def _chosen(table: _Table, column: str) -> list[str]:
    if table.width == 1:
        if nameless := next((each for each in table.column(0) if not _name_in(each)), None):
            raise Refusal(
                _("“{line}” has no name in it. Classmates see the list, so give names.").format(
                    line=nameless[:60]
                )
            )
        return _choice(table, (0,)).names
    choices = [_choice(table, places) for places in dict.fromkeys(_candidates(table))]
    if not (choices := [each for each in choices if each.names][:_MAX_CHOICES]):
        raise Refusal(_("No column of that list has names in it."))
    for each in choices:
        if each.key == column:
            return each.names
    raise WhichColumn(choices)


def _table(lines: list[str], *, is_whole: bool) -> _Table:
    for number, line in enumerate(lines[:TITLE_ROWS]):
        delimiter = next((mark for mark in _DELIMITERS if mark in line), "\t")
        if _named_by(header := _cells(line, delimiter)):
            rows = [_cells(each, delimiter) for each in lines[number + 1 :] if each != line]
            return _Table(header, rows)
    if is_whole and len(lines) == 1 and "\t" not in lines[0] and is_run_on(lines[0]):
        names = [each for each in _cells(lines[0], ";" if ";" in lines[0] else ",") if each.strip()]
        if all(map(_name_in, names)):
            return _Table([], [[each] for each in names])
    if all("  " in each.strip() and "\t" not in each for each in lines):
        lines = [re.sub(" {2,}", "\t", each.strip()) for each in lines]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in each for each in lines))
    rows = [_cells(each.rstrip(f" {delimiter}"), delimiter) for each in lines]
    if _starts_with_headings(rows):
        return _Table(rows[0], rows[1:])
    is_surname_first = delimiter == "," and max(map(len, rows)) == 2 and ", " in "".join(lines)
    return _Table([], rows, ", " if is_surname_first else " ")


def _named_by(header: list[str]) -> tuple[int, ...]:
    """The columns that a header calls names, in the order of a name's parts."""
    header = headings(header[:_MAX_COLUMNS], _SYNONYMS)
    # In any later column, such a word may be someone's role.
    if header and header[0] in ("student", "students", "pupil", "pupils"):
        header[0] = "name"
    parts = [part for part in _SYNONYMS if part in header]
    if len(parts) == len(_SYNONYMS):
        parts.remove("name")
    return tuple(map(header.index, parts))


def _starts_with_headings(rows: list[list[str]]) -> bool:
    """Whether the first row is all words, above a column of ids, dates or addresses."""
    columns = list(zip(*rows[1:], strict=False))
    return (
        len(rows[0]) == len(columns) > 1
        and all(map(_name_in, rows[0]))
        and any(any(column) and not any(map(_name_in, column)) for column in columns)
    )


def _candidates(table: _Table) -> Iterator[tuple[int, ...]]:
    if headed := _named_by(table.header):
        yield headed
    wordy = [place for place in range(table.width) if _has_names(table.column(place))]
    for place in wordy:
        pair = [(place, place + 1)] * (place + 1 in wordy)
        names = [_name_in(each) for each in table.column(place) if each]
        are_whole = sum(" " in each for each in names) >= 0.8 * len(names)
        yield from [(place,), *pair] if are_whole else [*pair, (place,)]


def _has_names(column: list[str]) -> bool:
    return 2 * sum(bool(_name_in(each)) for each in column) > sum(map(bool, column))


def _choice(table: _Table, places: tuple[int, ...]) -> Choice:
    rows = zip(*map(table.column, places), strict=True)
    names = [table.joint.join(filter(None, map(_name_in, row))) for row in rows]
    titles = dict(enumerate(each.strip() for each in table.header))
    label = " + ".join(titles.get(n) or _("Column {n}").format(n=n + 1) for n in places)
    return Choice("+".join(str(n + 1) for n in places), label, list(filter(None, names)))


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, strict=True))
    except csv.Error:
        return line.split(delimiter)


def _name_in(cell: str) -> str:
    """The cell without a bullet, an address, a date or an id. Empty if that leaves no letter."""
    name = _BULLET.sub("", _NOT_A_NAME.sub(" ", cell[:_MAX_CELL]))
    name = " ".join(re.sub(r"\(\s*\)", "", name).split()).strip(" ,;-–")
    return name if any(map(str.isalpha, name)) else ""


def _wrong_size() -> Refusal:
    return Refusal(_("A class list has 1 to {limit} names.").format(limit=MAX_NAMES))
