"""The sheet that Google Forms and Microsoft Forms export: a row a student, a column a question."""

import re
from collections.abc import Iterator

from grading.files.answers.answer import Answer
from grading.files.answers.index import QuestionIndex
from grading.files.sheets.grid import MAX_COLUMNS, Grid
from grading.files.sheets.table import body, heading
from grading.files.source import Warn, excerpt
from grading.question import Question

_NAME = r"(?:what_is_)?(?:your_|student_|pupil_)?"
# Each finds the columns that together name a student. The first that a row fills is used.
_STUDENT = (
    re.compile(rf"{_NAME}(?:full_)?name|student|pupil|learner"),
    re.compile(rf"{_NAME}name_?\d"),
    re.compile(rf"{_NAME}(?:first|given|last|family|sur)_?name"),
    re.compile(rf"{_NAME}e_?mail(?:_address)?|user_?name|student_(?:id|number)"),
)
_BOOKKEEPING = re.compile(
    r"id|timestamp|(?:start|completion|last_modified|grade_posted)_time|(?:total_)?(?:score|points)"
    r"|quiz_feedback|language"
)
_MARKING = re.compile(r"\A(?:Points|Feedback) - |\[(?:Score|Feedback)\]\s*\Z")


def is_form_header(cells: list[str], index: QuestionIndex) -> bool:
    """Whether the row is a form's header, and not a title or a row of answers."""
    named = {cell for cell in cells if index.named(cell)}
    if any(_is_about_the_response(cell) for cell in cells):
        return bool(named)
    return len([cell for cell in named if not cell.strip().isdigit()]) > 1


def _is_about_the_response(cell: str) -> bool:
    return any(kind.fullmatch(heading(cell)) for kind in (*_STUDENT, _BOOKKEEPING))


def form_answers(
    grid: Grid, index: QuestionIndex, numbers: Iterator[int], warn: Warn
) -> Iterator[Answer]:
    """Yields a form's answers. Each id is the number of its response, then its question's id."""
    names = [heading(cell) for cell in grid.header.cells[:MAX_COLUMNS]]
    students = [[n for n, name in enumerate(names) if kind.fullmatch(name)] for kind in _STUDENT]
    questions = _questions(grid, index, warn)
    for line, number in zip(body(grid), numbers, strict=False):
        given = (" ".join(line.cells[n].strip() for n in kind).strip() for kind in students)
        student = next((name for name in given if name and name != "anonymous"), None)
        for column, question in questions.items():
            text = line.cells[column]
            yield Answer(f"{number}:{question.id}", question.id, text, student, line.place, {})


def _questions(grid: Grid, index: QuestionIndex, warn: Warn) -> dict[int, Question]:
    place = grid.header.place
    questions: dict[int, Question] = {}
    seen = set()
    for column, cell in enumerate(grid.header.cells[:MAX_COLUMNS]):
        if not cell.strip() or _MARKING.search(cell):
            continue
        if question := index.find(cell, place):
            if question.id in seen:
                raise place.error(f"there are two columns for the question {question.id!r}")
            seen.add(question.id)
            questions[column] = question
        elif not _is_about_the_response(cell):
            warn(
                f"{place}: the column “{excerpt(cell)}” is no question in the bank, so is left out"
            )
    return questions
