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
    found: dict[Hashable, Copies] = defaultdict(list)
    for answer in answers:
        wording = same_answer(answer.exercise.version.content, answer.text)
        found[wording, _apart(answer)].append(answer)
    return list(found.values())


def in_one_state(answers: Iterable[Submission]) -> list[list[Submission]]:
    """Answers put together by all that a marker is shown of them, but for their words."""
    found: dict[Hashable, list[Submission]] = defaultdict(list)
    for answer in answers:
        version, review, given = answer.exercise.version, answer.open_review, answer.latest_mark
        ticks = findings.ticks_in(version.content, answer.findings_to_review)
        waits = review and (review.reason, review.proposed)
        by_person = given and (given.marker_id, given.teaches, given.comment)
        by_whom = by_person, answer.is_by_second_reader
        state = version.id, answer.marks, answer.set_aside, waits, by_whom, *ticks
        found[state, _apart(answer)].append(answer)
    return list(found.values())


def groups(answers: Iterable[Submission]) -> Iterator[list[Copies]]:
    """Similar answers that are in one state."""
    for alike in in_one_state(answers):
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


def _apart(answer: Submission) -> int | None:
    """A value of its own for an answer with a photo or a voice note, which is like no other."""
    return answer.id if answer.has_files else None
