"""Banks in CSV: a row for each question, or for each of a question's model answers."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from grading.files.entry import Entry
from grading.files.table import Row, read_rows

_COLUMNS = ("id", "question", "scheme", "marks", "tolerance", "hint", "language", "tags")
_ALIASES = {
    "question_id": "id",
    "question_text": "question",
    "mark": "marks",
    "max_marks": "marks",
    "mark_scheme": "scheme",
    "marking_scheme": "scheme",
}
_ANSWER = re.compile(r"(?:model_?|correct_?|reference_?)?answers?(?:_?\d+)?")
_PATTERNS = re.compile(r"(?:patterns?|(?P<unless>unless))(?:_?(?P<point>\d+))?|classes")


def csv_entries(path: Path, text: str) -> list[Entry]:
    entries: list[Entry] = []
    by_id: dict[str, Entry] = {}
    for row in read_rows(path, text, ["question"], _ALIASES):
        if not entries:
            _check_headings(row)
        fields = _fields(row)
        earlier = by_id.get(fields.get("id", ""))
        if earlier and _only_adds_answers(fields, earlier):
            earlier.fields["answers"].extend(fields["answers"])
            continue
        entries.append(Entry(row.place, fields))
        if "id" in fields:
            by_id[fields["id"]] = entries[-1]
    return entries


def _check_headings(row: Row) -> None:
    """Other columns are the instructor's own, unless they look meant for us."""
    for name in row.cells:
        if name in _COLUMNS or _ANSWER.fullmatch(name) or _PATTERNS.fullmatch(name):
            continue
        alike = [
            known
            for known in (*_COLUMNS, "answer", "patterns")
            if known[0] == name[0] and abs(len(known) - len(name)) < 2
        ]
        close = get_close_matches(name, alike, n=1, cutoff=0.8)
        if meant := ["marks", "scheme"] if name == "points" else close:
            advice = " or ".join(map(repr, meant))
            raise row.place.error(f"the column {name!r} is not known. Did you mean {advice}?")


def _fields(row: Row) -> dict[str, Any]:
    cells = {name: text for name, cell in row.cells.items() if (text := _clean(cell))}
    fields: dict[str, Any] = {name: cells[name] for name in _COLUMNS if name in cells}
    fields["answers"] = [text for name, text in cells.items() if _ANSWER.fullmatch(name)]
    if "tags" in fields:
        fields["tags"] = [tag for tag in re.split(r"[,;\n]", fields["tags"]) if tag.strip()]
    for name, text in cells.items():
        if column := _PATTERNS.fullmatch(name):
            lines = [line.strip() for line in text.split("\n") if line.strip()]
            if name == "classes":
                fields[name] = [_class(row, line) for line in lines]
            else:
                by_point = fields.setdefault(column["unless"] or "patterns", {})
                by_point.setdefault(column["point"] or "1", []).extend(lines)
    return fields


def _class(row: Row, line: str) -> dict[str, Any]:
    name, equals, pattern = line.partition("=")
    if not equals:
        raise row.place.error(f"a class is written name = pattern, not {line[:40]!r}")
    return {"name": name.strip(" <>"), "patterns": [pattern]}


def _clean(cell: str) -> str:
    return re.sub(r"\r\n?", "\n", cell).strip()


def _only_adds_answers(fields: dict[str, Any], earlier: Entry) -> bool:
    return all(earlier.fields.get(name) == fields[name] for name in fields.keys() - {"answers"})
