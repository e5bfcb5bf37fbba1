"""An answer from a file, and the question that it is for."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from grading.files.answers.index import QuestionIndex
from grading.files.source import Place
from grading.language.typography import with_decimal_point
from grading.question import MAX_ANSWER_LENGTH, Question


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

    def __post_init__(self) -> None:
        if len(self.text) > MAX_ANSWER_LENGTH:
            raise self.place.error(f"the answer is longer than {MAX_ANSWER_LENGTH:,} characters")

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


def pair_with_questions(
    answers: Iterable[Answer], bank: Iterable[Question]
) -> list[tuple[Question, Answer]]:
    index = QuestionIndex(bank)
    pairs = []
    for answer in answers:
        if not (question := index.find(answer.question_id, answer.place)):
            advice = index.advice(answer.question_id)
            raise answer.place.error(
                f"the bank has no question {answer.question_id[:80]!r}{advice}"
            )
        pairs.append((question, answer))
    return pairs
