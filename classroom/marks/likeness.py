"""Answers that can share a mark.

`grading.grouping` is imported on first use, so that a web server never loads scikit-learn.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence

from classroom.marks import findings
from classroom.models import Submission
from grading import Grade, MarkedAnswer, Question
from grading.learning.sameness import same_answer

Graded = Sequence[tuple[str, Grade]]
Copies = list[Submission]


def copies(answers: Iterable[Submission]) -> list[Copies]:
    """Answers to one version, with those that are the same answer put together."""
    found: dict[str, Copies] = defaultdict(list)
    for answer in answers:
        found[same_answer(answer.exercise.version.content, answer.text)].append(answer)
    return list(found.values())


def groups(answers: Iterable[Submission]) -> Iterator[list[Copies]]:
    """Similar answers to one version, with one mark and set of ticks, that wait for one reason."""
    kinds: dict[Hashable, list[Submission]] = defaultdict(list)
    for answer in answers:
        version, review = answer.exercise.version, answer.open_review
        ticks = findings.ticks_in(version.content, answer.findings_to_review)
        waits = review and (review.reason, review.proposed)
        kinds[version.id, answer.marks, waits, *ticks].append(answer)
    for alike in kinds.values():
        question, wordings = alike[0].exercise.version.content, copies(alike)
        graded = [(first.text, first.grade.result) for first, *_same in wordings if first.grade]
        if len(graded) < len(wordings) or findings.is_open(question):
            yield from ([each] for each in wordings)
        else:
            yield from ([wordings[n] for n in group] for group in group_similar(question, graded))


def group_similar(question: Question, answers: Graded) -> list[tuple[int, ...]]:
    from grading import grouping

    return grouping.group_similar(question, answers)


def most_worth_marking(
    question: Question, answers: Graded, marked: Sequence[MarkedAnswer], count: int
) -> list[int]:
    from grading import grouping

    return grouping.most_worth_marking(question, answers, marked, count)
