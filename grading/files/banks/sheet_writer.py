"""Banks as a sheet, with a row for each question."""

import re
from collections.abc import Iterable, Sequence

from grading.checkers.choice import letter
from grading.files.banks.options import options_of
from grading.files.sheets.grid import Cell
from grading.files.sheets.writing import write_sheet
from grading.key.key import Kind
from grading.key.writing import scheme_text
from grading.question import Question

_ALWAYS = ("id", "question", "answer", "scheme", "marks")
_ORDER = (
    *("id", "question", "option", "answer", "scheme", "marks", "kind", "detail", "tolerance"),
    *("hint", "explanation", "feedback", "tags", "language", "patterns", "unless", "classes"),
)


def write_bank_sheet(name: str, questions: Sequence[Question]) -> bytes:
    records = list(map(_record, questions))
    used = {name for record in records for name, cell in record.items() if cell not in (None, "")}
    columns = sorted(used.union(_ALWAYS), key=_rank)
    return write_sheet(name, [columns, *([record.get(c) for c in columns] for record in records)])


def _record(question: Question) -> dict[str, Cell]:
    answers, scheme = _keys(question)
    record: dict[str, Cell] = {
        "id": question.id,
        "question": question.question,
        "scheme": scheme,
        "marks": question.marks,
        "kind": question.kind and question.kind.value,
        "detail": question.detail,
        "tolerance": question.tolerance,
        "hint": question.hint,
        "explanation": question.explanation,
        "tags": ", ".join(re.sub(r"[,;\n]", " ", tag) for tag in question.tags),
        "language": None if question.language == "en" else question.language,
        "classes": _lines(f"{c.name} = {text}" for c in question.classes for text in c.patterns),
    }
    for number, answer in enumerate(answers, start=1):
        record["answer" if number == 1 else f"answer {number}"] = answer
    for number, point in enumerate(question.key.listed if scheme else (), start=1):
        record[f"patterns {number}"] = _lines(point.patterns)
        record[f"unless {number}"] = _lines(point.unless)
    options = zip(question.choices, options_of(question), strict=False)
    for place, (text, option) in enumerate(options):
        record[f"option {letter(place)}"] = text
        record[f"feedback {letter(place)}"] = option.feedback
    return record


def _keys(question: Question) -> tuple[Sequence[str], str | None]:
    """The cells of the `answer` columns, and that of `scheme`."""
    if question.scheme or not question.points:
        return question.answers, question.scheme
    if question.key.kind is Kind.CHOICE and question.choices:
        options = options_of(question)
        right = [option.text for option in options if option.is_right]
        letters = [letter(place) for place, option in enumerate(options) if option.share > 0]
        return right or [", ".join(letters)], None
    scheme = scheme_text(question.points, question.marks)
    return question.answers or (() if scheme else (question.model_answer,)), scheme


def _lines(patterns: Iterable[str]) -> str:
    return "\n".join(re.sub(r"[\r\n]+", " ", pattern) for pattern in patterns)


def _rank(column: str) -> tuple[int, int, str]:
    name, _, label = column.partition(" ")
    return _ORDER.index(name), len(label), label
