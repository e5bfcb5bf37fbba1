"""Answers that a person has marked, from a sheet."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from grading.errors import InputError
from grading.files.answers.answer import Answer, pair_with_questions
from grading.files.answers.reading import read_answers
from grading.learning.marked import MarkedAnswer
from grading.question import Question

MarkedByQuestion = dict[str, tuple[MarkedAnswer, ...]]


def read_marked(path: str | Path, bank: Iterable[Question]) -> MarkedByQuestion:
    """Reads marked answers by question id, in the file's order, skipping any with no `marks`."""
    found = defaultdict(list)
    for question, answer in pair_with_questions(read_answers(path), bank):
        if marked := as_marked(question, answer):
            found[question.id].append(marked)
    if not found:
        raise InputError(f"{path}: no answer has a person's mark in a column headed 'marks'")
    return {question_id: tuple(marked) for question_id, marked in found.items()}


def as_marked(question: Question, answer: Answer) -> MarkedAnswer | None:
    if (marks := answer.mark("marks", question.marks)) is None:
        return None
    lines = (line.strip() for line in answer.cells.get("highlights", "").splitlines())
    return MarkedAnswer(answer.text, marks, tuple(filter(None, lines)))
