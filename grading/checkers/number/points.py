"""One point of a key, read for the question that it belongs to."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import lru_cache

from grading.checkers.finding import Task
from grading.checkers.number.amounts import Amount
from grading.checkers.number.final import Working
from grading.checkers.number.keys import Reading, read, stems
from grading.checkers.number.statements import Fit, Statement, Target
from grading.checkers.number.tidying import tidy
from grading.key.key import KeyPoint
from grading.language.spans import overlaps

_MINUS = re.compile(r"(?<=\d) [-−–] (?=[\d.]+$)")
_COUNTED = re.compile(r"(?i)\b(?:how many|number of) ((?:\w+ ?){1,2})")


@dataclass(frozen=True, eq=False)
class Wanted:
    point: KeyPoint
    task: Task
    reading: Reading
    """Of its first wording."""
    targets: tuple[Target, ...]
    is_step: bool
    given: frozenset[Hashable]
    """The values of its own sort that the question holds."""

    @property
    def amounts(self) -> list[Amount]:
        return [target for target in self.targets if isinstance(target, Amount)]

    @property
    def has_unit(self) -> bool:
        return any(amount.key.unit for amount in self.amounts)

    @property
    def names(self) -> frozenset[str]:
        return self.reading.label | self.reading.nouns

    def working(self, text: str) -> Working:
        """A tidied answer, as this point sees it."""
        first, *others = (target.statements(text, self.task) for target in self.targets)
        found = [*first, *(each for more in others for each in more)]
        # Where wordings read the same words differently, the kindest reading stands.
        kept: list[Statement] = []
        for each in sorted(found, key=_merit, reverse=True):
            if not others or not overlaps([each.span], [other.span for other in kept]):
                kept.append(each)
        counted = _COUNTED.search(self.task.question)
        topic = self.names | stems(counted[1] if counted else "")
        topic = topic or stems(re.split(r"[.?] ", self.task.question)[-1])
        return Working(text, sorted(kept, key=lambda each: each.span), self.given, topic)


@lru_cache(maxsize=1024)
def wanted_by(task: Task) -> tuple[Wanted | None, ...]:
    """What each point wants, or None for a point that holds no value."""
    return tuple(_wanted(point, task) for point in task.points)


def _wanted(point: KeyPoint, task: Task) -> Wanted | None:
    # In a step, "20 - 35" is a subtraction and no range.
    wordings = (_MINUS.sub(" + -", each) if point.is_step else each for each in point.wordings)
    found = (read(wording, task.question) or read(wording, None) for wording in wordings)
    if not (readings := [reading for reading in found if reading]):
        return None
    targets = tuple(target for reading in readings for target in reading.targets)
    is_calculation = isinstance(targets[0], Amount) and targets[0].calculation is not None
    is_step = point.is_step or (is_calculation and point is not task.points[-1])
    task = replace(task, form=(), tolerance=None) if is_step else task
    asked = [each for t in targets for each in t.statements(tidy(task.question).text, task)]
    given = frozenset(each.value for each in asked if each.is_result)
    given = given.union(*(each.operands for each in asked))
    return Wanted(point, task, readings[0], targets, is_step, given)


def _merit(statement: Statement) -> tuple[Fit, bool, int]:
    return statement.fit, not statement.verdict.is_unsure, statement.span[1] - statement.span[0]
