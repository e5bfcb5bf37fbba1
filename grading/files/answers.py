"""Students' answers, from CSV."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from grading.errors import InputError
from grading.files.source import MEGABYTE, Place, read_text
from grading.files.table import Row, read_rows
from grading.question import Question
from grading.records import with_decimal_point

MAX_FILE_SIZE = 50 * MEGABYTE
MAX_ANSWER_LENGTH = 20_000

_ALIASES = {"questionid": "question_id", "answerid": "answer_id", "mark": "marks"}


@dataclass(frozen=True)
class Answer:
    id: str
    question_id: str
    text: str
    """Exactly as typed, since evidence counts its characters."""
    student: str | None
    place: Place
    cells: Mapping[str, str]
    """The whole row. People's marks stay text until asked for, so grading never depends on them."""

    def mark(self, column: str, out_of: float) -> float | None:
        """A person's mark, or None where the cell is blank."""
        if not (cell := self.cells.get(column, "").strip()):
            return None
        try:
            mark = float(with_decimal_point(cell))
        except ValueError:
            mark = math.nan
        if not 0 <= mark <= out_of:
            raise self.place.error(
                f"{column} should be a number from 0 to {out_of:g}, not {cell[:40]!r}"
            )
        return mark


def read_answers(path: str | Path) -> list[Answer]:
    """An answer without an `answer_id` gets its position in the file, from 1."""
    path = Path(path)
    rows = read_rows(path, read_text(path, MAX_FILE_SIZE), ["question_id", "answer"], _ALIASES)
    if not (answers := [_answer(number, row) for number, row in enumerate(rows, start=1)]):
        raise InputError(f"{path}: there are no answers below the header")
    return answers


def pair_with_questions(
    answers: Iterable[Answer], bank: Iterable[Question]
) -> list[tuple[Question, Answer]]:
    questions = {question.id: question for question in bank}
    pairs = []
    for answer in answers:
        if answer.question_id not in questions:
            raise answer.place.error(f"the bank has no question {answer.question_id[:80]!r}")
        pairs.append((questions[answer.question_id], answer))
    return pairs


def _answer(number: int, row: Row) -> Answer:
    cells = row.cells
    if not (question_id := cells["question_id"].strip()):
        raise row.place.error("question_id is empty")
    if len(cells["answer"]) > MAX_ANSWER_LENGTH:
        raise row.place.error(f"the answer is longer than {MAX_ANSWER_LENGTH:,} characters")
    return Answer(
        id=cells.get("answer_id", "").strip() or str(number),
        question_id=question_id,
        text=cells["answer"],
        student=cells.get("student", "").strip() or None,
        place=row.place,
        cells=cells,
    )
