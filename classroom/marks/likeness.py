"""`grading.grouping`, imported on first use, so that a web server never loads scikit-learn."""

from collections.abc import Sequence

from grading import Grade, MarkedAnswer, Question

Graded = Sequence[tuple[str, Grade]]


def group_similar(question: Question, answers: Graded) -> list[tuple[int, ...]]:
    from grading import grouping

    return grouping.group_similar(question, answers)


def most_worth_marking(
    question: Question, answers: Graded, marked: Sequence[MarkedAnswer], count: int
) -> list[int]:
    from grading import grouping

    return grouping.most_worth_marking(question, answers, marked, count)
