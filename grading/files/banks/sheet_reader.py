"""Banks in a sheet: a row for each question, or for each of a question's model answers."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain
from typing import Any

from grading.files.banks.entry import Entry, Found, Skip
from grading.files.banks.sheet_options import choice_fields
from grading.files.sheets.grid import MAX_COLUMNS, Grid
from grading.files.sheets.table import Row, find_grids, heading, headings, rows
from grading.files.source import Place, Source, excerpt
from grading.key.describing import KIND_NAMES

MAX_CELLS = 500_000
NO_HEADER = "no header row has a column headed 'question' and one headed 'answer' or 'scheme'"

_SYNONYMS = {
    "id": ("question_id", "qid", "item_id", "question_number", "question_no", "number", "no"),
    "question": ("question_text", "questions", "prompt", "stem", "term", "front", "q"),
    "answer": (
        *("model_answer", "correct_answer", "reference_answer", "answers", "answer_key"),
        *("answer_text", "solution", "definition", "back", "key", "response", "correct"),
        *("right_answer", "correct_option", "correct_choice", "correct_letter", "a"),
    ),
    "scheme": ("mark_scheme", "marking_scheme", "key_points", "marking_points", "rubric"),
    "marks": ("mark", "max_marks", "max_mark", "max_points", "max_score", "total_marks", "score"),
    "tolerance": ("margin",),
    "hint": ("hints", "clue"),
    "language": ("lang",),
    "tags": ("tag", "topic", "topics", "category"),
    "choices": ("options", "answer_choices", "answer_options"),
    "explanation": ("explanations", "answer_explanation", "rationale", "general_feedback"),
}
_PLAIN = [*(name for name in _SYNONYMS if name not in ("answer", "choices")), "kind", "detail"]
_SPELLING_CHECKED = {*_SYNONYMS, "patterns"} - {"choices", "explanation"}
_KINDS = {name.lower(): kind for kind, name in KIND_NAMES.items()}
_OF_STUDENTS = {"student", "student_name", "student_id", "student_answer", "answer_id"}
_OF_AN_ANSWER = {"id", "answer", "answers", "answer_text", "response"}
_OF_AN_ANSWER |= {"marks", "mark", "score", "points"}
_ANSWER = re.compile(
    r"(?:(?:model|correct|reference|expected|sample|accepted|alternative|alternate|other)_?)?"
    r"answers?(?:_?\d+)?"
)
_PATTERNS = re.compile(r"(?:patterns?|(?P<unless>unless))(?:_?(?P<point>\d+))?|classes")
_MARKS = re.compile(r"([\d.,]+)\s*(?:marks?|points?|pts?)?", re.IGNORECASE)


def sheet_entries(source: Source) -> Iterator[Found] | None:
    """Reads the questions in a sheet, or gives None if the file has no header row."""
    grids, others = find_grids(source, _is_header, MAX_CELLS)
    return chain(others, *map(_entries, grids)) if grids else None


def has_headings(line: str) -> bool:
    """Whether the line seems meant as a header, though it may not be a whole one."""
    cells = [heading(cell) for cell in re.split(r"[,;\t|]", line[:2000]) if cell.strip()]
    known = {"id", "question_id", "question", "marks", "scheme"}
    return len(cells) > 1 and any(cell in known or _ANSWER.fullmatch(cell) for cell in cells)


def _is_header(cells: list[str]) -> bool:
    names = headings(cells, _SYNONYMS)
    has_key = any(name in ("scheme", "points") or _ANSWER.fullmatch(name) for name in names)
    return "question" in names and has_key


def _is_used(name: str) -> object:
    is_named = name in (*_PLAIN, "points", "choices")
    return is_named or _ANSWER.fullmatch(name) or _PATTERNS.fullmatch(name)


def _entries(grid: Grid) -> Iterator[Found]:
    _check_headings(grid.header.place, grid.header.cells[:MAX_COLUMNS])
    by_id: dict[str, Entry] = {}
    for row in _question_rows(grid):
        cells = {name: text for name, cell in row.cells.items() if (text := _clean(cell))}
        fields = _fields(row, cells)
        earlier = by_id.get(fields.get("id", ""))
        if earlier and _only_adds_answers(fields, earlier):
            answers = earlier.fields["answers"]
            answers += [answer for answer in fields["answers"] if answer not in answers[:100]]
        elif not any(map(fields.get, ("question", "answers", "scheme"))):
            yield Skip(row.place, "the row holds no question", excerpt(" ".join(cells.values())))
        else:
            entry = Entry(
                row.place, fields, warnings=_date_warnings(row), blank=_blank(row, fields)
            )
            if "id" in fields:
                by_id[fields["id"]] = entry
            yield entry


def _question_rows(grid: Grid) -> Iterator[Row]:
    """Yields the rows that are questions.

    A sheet of students' answers is a bank too, if each row repeats its question and key.
    """
    names = list(map(heading, grid.header.cells))
    others = [f"student's {name}" if name in _OF_AN_ANSWER else name for name in names]
    if _OF_STUDENTS.isdisjoint(names) or not _is_header(others):
        yield from rows(grid, _SYNONYMS, _is_used)
        return
    seen = set()
    for row in rows(replace(grid, header=replace(grid.header, cells=others)), _SYNONYMS, _is_used):
        cells = tuple(_clean(cell) for name, cell in row.cells.items() if _is_used(name))
        if cells not in seen:
            seen.add(cells)
            yield row


def _check_headings(place: Place, cells: list[str]) -> None:
    """Refuses a heading that looks like a slip for one of ours. Other columns are ignored."""
    names = headings(cells, _SYNONYMS)
    if "a" not in names and {"a", "b"} <= set(map(heading, cells)):
        raise place.error("A and B are options, so the key needs a column headed 'answer'")
    for name in names:
        if not name or _is_used(name):
            continue
        alike = [
            known
            for known in _SPELLING_CHECKED
            if known not in names and known[0] == name[0] and abs(len(known) - len(name)) < 2
        ]
        if close := get_close_matches(name, alike, n=1, cutoff=0.8):
            raise place.error(f"the column {name!r} is not known. Did you mean {close[0]!r}?")


def _fields(row: Row, cells: Mapping[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = {name: cells[name] for name in _PLAIN if name in cells}
    fields["answers"] = [text for name, text in cells.items() if _ANSWER.fullmatch(name)]
    if points := cells.get("points"):
        # To some "points" is what a question is worth, and to others what an answer should say.
        meant = "marks" if _MARKS.fullmatch(points) else "scheme"
        if fields.setdefault(meant, points) != points:
            raise row.place.error(f"the columns 'points' and {meant!r} disagree. Keep one")
    for name in fields.keys() & {"kind", "detail"}:
        fields[name] = _KINDS.get(word := fields[name].lower(), word)
    if worth := _MARKS.fullmatch(fields.get("marks", "")):
        fields["marks"] = worth[1]
    if "tags" in fields:
        fields["tags"] = [tag for tag in re.split(r"[,;\n]", fields["tags"]) if tag.strip()]
    for name, text in cells.items():
        if column := _PATTERNS.fullmatch(name):
            lines = [line.strip() for line in text.split("\n") if line.strip()]
            if name == "classes":
                fields[name] = _classes(row, lines)
            else:
                by_point = fields.setdefault(column["unless"] or "patterns", {})
                by_point.setdefault(column["point"] or "1", []).extend(lines)
    return fields | choice_fields(fields, cells)


def _blank(row: Row, fields: Mapping[str, Any]) -> frozenset[str]:
    columns = {"answers" if _ANSWER.fullmatch(name) else name for name in row.cells}
    return frozenset(
        name for name in (*_PLAIN, "answers") if name in columns and not fields.get(name)
    )


def _classes(row: Row, lines: list[str]) -> dict[str, list[str]]:
    classes: dict[str, list[str]] = {}
    for line in lines:
        name, equals, pattern = line.partition("=")
        if not equals:
            raise row.place.error(f"a class is written name = pattern, not {line[:40]!r}")
        classes.setdefault(name.strip(" <>"), []).append(pattern)
    return classes


def _date_warnings(row: Row) -> list[str]:
    return [
        f"{name} is the date {date}. If it was typed as something else, format the column as text"
        for name, date in row.dates.items()
        if _is_used(name)
    ]


def _clean(cell: str) -> str:
    return re.sub(r"\r\n?", "\n", cell).replace("\xa0", " ").strip()


def _only_adds_answers(fields: dict[str, Any], earlier: Entry) -> bool:
    return all(earlier.fields.get(name) == fields[name] for name in fields.keys() - {"answers"})
