"""Checks quantities, calculations, ratios, times, dates and bases, in exact arithmetic."""

import re

from grading.checkers.finding import Task
from grading.checkers.number.amounts import Amount
from grading.checkers.number.bases import Numeral
from grading.checkers.number.forms import demands_of
from grading.checkers.number.hinting import hints
from grading.checkers.number.keys import read
from grading.checkers.number.marking import check
from grading.checkers.number.ratios import Ratio
from grading.checkers.number.recognising import can_read, is_asked_for, recognises
from grading.checkers.number.tidying import tidy
from grading.checkers.number.times import Time
from grading.key.key import Demand
from grading.language.numbers import Notation, quantities

__all__ = ["can_read", "check", "demands", "hints", "is_asked_for", "normal_form", "recognises"]

_PREAMBLE = re.compile(r"(?i)\A(?:(?:the |my )?answer(?: is|:| =)|it'?s|it is|i think|=) ?")


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    reading = read(wording, instructions)
    target, text = reading.targets[0] if reading else None, tidy(instructions).text
    if isinstance(target, Amount):
        return () if target.calculation else tuple(demands_of(text, target.key))
    return tuple(target.demands(text)) if isinstance(target, Ratio | Time | Numeral) else ()


def normal_form(task: Task, answer: str) -> str:
    """The answer as a value and unit, if it is a lone number in no set form. Else its text."""
    text = _PREAMBLE.sub("", tidy(answer).text).rstrip(".! ")
    numbers = quantities(text)
    readings = [read(point.text, task.question) for point in task.points]
    is_amount = all(each and isinstance(each.targets[0], Amount) for each in readings)
    if len(numbers) != 1 or numbers[0].span != (0, len(text)) or task.form or not is_amount:
        return text
    number = numbers[0]
    if number.notation not in (Notation.DECIMAL, Notation.WORDS):
        return text
    return f"{number.exact_text} {number.unit.readings if number.unit else ''}".strip()
