"""Banks as a sheet, with a row for each question."""

import re
from collections.abc import Iterable, Sequence

from grading.files.sheets.grid import Cell
from grading.files.sheets.writing import write_sheet
from grading.key.writing import scheme_text
from grading.question import Question

_ALWAYS = ("id", "question", "answer", "scheme", "marks")
_ORDER = (*_ALWAYS, "tolerance", "hint", "tags", "language", "patterns", "unless", "classes")


def write_bank_sheet(name: str, questions: Sequence[Question]) -> bytes:
    records = list(map(_record, questions))
    used = {name for record in records for name, cell in record.items() if cell not in (None, "")}
    columns = sorted(used.union(_ALWAYS), key=_rank)
    return write_sheet(name, [columns, *([record.get(c) for c in columns] for record in records)])


def _record(question: Question) -> dict[str, Cell]:
    scheme = question.scheme or scheme_text(question.points, question.marks)
    record: dict[str, Cell] = {
        "id": question.id,
        "question": question.question,
        "scheme": scheme,
        "marks": question.marks,
        "tolerance": question.tolerance,
        "hint": question.hint,
        "tags": ", ".join(re.sub(r"[,;\n]", " ", tag) for tag in question.tags),
        "language": None if question.language == "en" else question.language,
        "classes": _lines(f"{c.name} = {text}" for c in question.classes for text in c.patterns),
    }
    answers = question.answers or (() if scheme else (question.model_answer,))
    for number, answer in enumerate(answers, start=1):
        record["answer" if number == 1 else f"answer {number}"] = answer
    for number, point in enumerate(question.points if scheme else (), start=1):
        record[f"patterns {number}"] = _lines(point.patterns)
        record[f"unless {number}"] = _lines(point.unless)
    return record


def _lines(patterns: Iterable[str]) -> str:
    return "\n".join(re.sub(r"[\r\n]+", " ", pattern) for pattern in patterns)


def _rank(column: str) -> tuple[int, int]:
    name, _, number = column.partition(" ")
    return _ORDER.index(name), int(number or 0)
