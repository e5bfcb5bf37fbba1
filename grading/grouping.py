"""Where an instructor's time goes furthest: answers to mark together, and answers to mark next."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

import numpy as np

from grading.learning.marked import MarkedAnswer
from grading.learning.resemblance import Resemblance, sketch
from grading.question import Question
from grading.result import Grade

Graded = tuple[str, Grade]

ALIKE = 0.55
# Memory grows with the square of the different answers that are compared at once.
_MOST_COMPARED = 2000


def group_similar(question: Question, answers: Sequence[Graded]) -> list[tuple[int, ...]]:
    """Groups answers that can be marked together, as indexes into `answers`.

    The largest group comes first, and the most typical answer first in each. Answers share a group
    only if the grader gave them the same result, and they agree in their numbers and in whether
    they deny something. A few letters can reverse an answer.
    """
    by_result: dict[Hashable, list[list[int]]] = defaultdict(list)
    for copies in _copies(answers):
        by_result[_result(answers[copies[0]])].append(copies)
    groups = [
        group
        for alike in by_result.values()
        for start in range(0, len(alike), _MOST_COMPARED)
        for group in _around_leaders(question, answers, alike[start : start + _MOST_COMPARED])
    ]
    return sorted(groups, key=lambda group: (-len(group), group[0]))


def most_worth_marking(
    question: Question,
    answers: Sequence[Graded],
    marked: Sequence[MarkedAnswer] = (),
    count: int = 10,
) -> list[int]:
    """The indexes of the answers to mark next. Each settles the most doubt that is left."""
    done = {sketch(answer.text) for answer in marked}
    doubts = {
        copies[0]: sum(1.01 - answers[place][1].confidence for place in copies)
        for copies in _copies(answers)
        if sketch(answers[copies[0]][0]) not in done
    }
    if not (places := sorted(doubts, key=lambda place: -doubts[place])[:_MOST_COMPARED]):
        return []
    resemblance = Resemblance([answers[place][0] for place in places], question)
    settles = resemblance.among_known() ** 2
    settled = np.zeros(len(places))
    if marked:
        settled = resemblance.to([answer.text for answer in marked]).max(0) ** 2
    doubt = np.array([doubts[place] for place in places])
    chosen: list[int] = []
    for _ in range(min(count, len(places))):
        gains = (np.maximum(settles - settled, 0) * doubt).sum(1)
        gains[chosen] = -1
        chosen.append(int(gains.argmax()))
        settled = np.maximum(settled, settles[chosen[-1]])
    return [places[row] for row in chosen]


def _copies(answers: Sequence[Graded]) -> list[list[int]]:
    copies: dict[Hashable, list[int]] = defaultdict(list)
    for place, answer in enumerate(answers):
        copies[sketch(answer[0]), _result(answer)].append(place)
    return list(copies.values())


def _result(answer: Graded) -> Hashable:
    text, grade = answer
    points = tuple((point.id, point.status) for point in grade.points)
    wrong = tuple(idea.id for idea in grade.wrong)
    return grade.marks, points, wrong, sketch(text).denies, sketch(text).numbers


def _around_leaders(
    question: Question, answers: Sequence[Graded], copies: Sequence[list[int]]
) -> Iterator[tuple[int, ...]]:
    """Groups the answers so that each resembles its group's first, which an instructor reads."""
    likeness = Resemblance([answers[first][0] for first, *_ in copies], question).among_known()
    near = likeness >= ALIKE
    pull = (likeness * near * [len(each) for each in copies]).sum(1)
    free = np.ones(len(copies), dtype=bool)
    for leader in np.argsort(-pull, kind="stable").tolist():
        if free[leader]:
            free[leader] = False
            followers = np.flatnonzero(near[leader] & free).tolist()
            free[followers] = False
            rows = [leader, *sorted(followers, key=lambda row: -likeness[leader, row])]
            yield tuple(place for row in rows for place in copies[row])
