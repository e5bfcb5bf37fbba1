"""Hints at an item of a list: how many are wanted, and then as for a term."""

from collections.abc import Iterator
from dataclasses import replace

from grading.checkers.hint import Hint, Need, Rung, cue
from grading.checkers.items.slots import label_of
from grading.checkers.term import hinting as term


def hints(need: Need) -> Iterator[Hint]:
    task = need.task
    place = task.points.index(need.point) + 1
    count = f"Give {task.needed or len(task.points)} in all"
    count += f", in order. Think about number {place}." if need.asks_for("order") else "."
    item = need.point.model_copy(update={"text": label_of(need.point.text, task.question)[1]})
    for hint in term.hints(replace(need, point=item)):
        yield cue(count, hint.text) if hint.rung is Rung.CUE else hint
