"""A file of answers. The usual layout has a row for each, and `forms` reads the other."""

from collections.abc import Iterable, Iterator
from itertools import count

from grading.files.answers.answer import Answer
from grading.files.answers.forms import form_answers, is_form_header
from grading.files.answers.index import QuestionIndex
from grading.files.sheets.grid import Grid
from grading.files.sheets.table import find_grids, headings, rows
from grading.files.source import MEGABYTE, File, Source, Warn
from grading.question import Question

MAX_FILE_SIZE = 50 * MEGABYTE
MAX_CELLS = 5_000_000

_SYNONYMS = {
    "question_id": ("qid", "question_number", "question_no", "item_id", "question", "item"),
    "answer": ("student_answer", "response", "student_response", "answer_text", "answers", "text"),
    "answer_id": ("response_id", "submission_id"),
    "student": ("student_name", "name", "full_name", "student_id", "pupil", "learner", "email"),
    "marks": ("mark", "teacher_marks", "teacher_mark", "score", "points", "grade"),
    "highlights": ("highlight",),
}
_USED = {*_SYNONYMS, "label", "grader1", "grader2"}


def read_answers(
    file: File, bank: Iterable[Question] = (), warn: Warn = lambda _: None
) -> list[Answer]:
    """Reads a file of answers.

    Given the `bank`, it also reads a form's sheet, whose headings are the questions. An answer
    without an `answer_id` gets its position in the file, from 1.
    """
    source = Source.read(file, MAX_FILE_SIZE)
    index = QuestionIndex(bank)
    grids, others = find_grids(source, _is_header, MAX_CELLS)
    answers: list[Answer] = []
    numbers = count(1)
    for grid in grids:
        answers += _answers(grid, numbers, warn)
    if not grids:
        grids, others = find_grids(source, lambda cells: is_form_header(cells, index), MAX_CELLS)
        for grid in grids:
            answers += form_answers(grid, index, numbers, warn)
    if not grids:
        raise source.error(
            "no header row has the columns 'question_id' and 'answer', "
            "or a column headed by the text or id of one of the bank's questions"
        )
    if not answers:
        raise source.error("there are no answers below the header")
    for notice in others:
        warn(str(notice))
    return answers


def _is_header(cells: list[str]) -> bool:
    return {"question_id", "answer"} <= set(headings(cells, _SYNONYMS))


def _answers(grid: Grid, numbers: Iterator[int], warn: Warn) -> Iterator[Answer]:
    for row in rows(grid, _SYNONYMS, _USED.__contains__):
        cells = row.cells
        if not (question_id := cells["question_id"].strip()):
            if cells["answer"].strip():
                raise row.place.error("question_id is empty")
            warn(f"{row.place}: the row has no question and no answer, so is left out")
            continue
        number = next(numbers)
        yield Answer(
            id=cells.get("answer_id", "").strip() or str(number),
            question_id=question_id,
            text=cells["answer"],
            student=cells.get("student", "").strip() or None,
            place=row.place,
            cells=cells,
        )
