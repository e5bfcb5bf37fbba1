"""Several values that the question wants in order."""

import re
from collections.abc import Mapping

from grading.checkers.finding import Task
from grading.checkers.number.final import Working
from grading.checkers.number.points import Wanted, wanted_by
from grading.checkers.order import asks_for_order, out_of_order


def without_signs(task: Task, text: str) -> str:
    """Turns the signs of "0.1 < 0.2 < 0.3" into commas, if they point the way that the key runs."""
    values = [each.amounts[0].key.value for each in _in_order(task) if each.amounts]
    if len(values) < 2:
        return text
    return re.sub("<" if values[0] < values[-1] else ">", ",", text)


def is_misplaced(task: Task, wanted: Wanted, workings: Mapping[Wanted, Working]) -> bool:
    """Whether this value is out of order.

    Each value counts where it is last given, since an answer may begin by copying the list.
    """
    if wanted not in (items := _in_order(task)):
        return False
    places = [
        [each.span for each in workings[item].offered if each.has_right_value] for item in items
    ]
    given = sorted((spans[-1], number) for number, spans in enumerate(places) if spans)
    is_repeated = len({span for span, _ in given}) < len(given)
    return not is_repeated and items.index(wanted) in out_of_order([number for _, number in given])


def _in_order(task: Task) -> list[Wanted]:
    """The values that are wanted in order. Empty unless only their order tells them apart."""
    items = [each for each in wanted_by(task) if each and not each.is_step]
    is_bare = len(items) > 1 and not any(each.names for each in items)
    return items if is_bare and asks_for_order(task.question) else []
