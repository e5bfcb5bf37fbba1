"""Question banks. A format is a function from a file's text to entries, chosen by its suffix."""

from collections.abc import Callable, Iterable
from pathlib import Path

from grading.errors import InputError
from grading.files.csv_bank import csv_entries
from grading.files.entry import Entry
from grading.files.source import MEGABYTE, read_text
from grading.files.yaml_bank import yaml_entries
from grading.question import Question
from grading.records import RecordError, build_question

MAX_FILE_SIZE = 5 * MEGABYTE
MAX_QUESTIONS = 10_000

FORMATS: dict[str, Callable[[Path, str], Iterable[Entry]]] = {
    ".yaml": yaml_entries,
    ".yml": yaml_entries,
    ".csv": csv_entries,
    ".tsv": csv_entries,
}


def read_bank(path: str | Path) -> list[Question]:
    """A question without an id gets its position in the file, from 1."""
    path = Path(path)
    if not (entries := FORMATS.get(path.suffix.lower())):
        raise InputError(f"{path}: a bank's name should end in one of {', '.join(FORMATS)}")
    questions: list[Question] = []
    lines: dict[str, int] = {}
    for number, entry in enumerate(entries(path, read_text(path, MAX_FILE_SIZE)), start=1):
        if number > MAX_QUESTIONS:
            raise entry.place.error(f"a bank holds at most {MAX_QUESTIONS:,} questions")
        question = _question(number, entry)
        if question.id in lines:
            first = lines[question.id]
            raise entry.place.error(f"the id {question.id!r} is already used on line {first}")
        lines[question.id] = entry.place.line
        questions.append(question)
    if not questions:
        raise InputError(f"{path}: the bank has no questions")
    return questions


def _question(number: int, entry: Entry) -> Question:
    name = entry.fields.get("id") or str(number)
    try:
        return build_question({**entry.fields, "id": name}, entry.classes)
    except RecordError as error:
        cause = f"question {str(name)[:80]!r}: {error}"
        raise entry.place_of(error.location).error(cause) from None
