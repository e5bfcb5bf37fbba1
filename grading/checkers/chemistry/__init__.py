"""Checks formulae, ions, equations, isotopes and electron configurations."""

import re
from collections.abc import Sequence

from grading.checkers.chemistry.answer import Answer
from grading.checkers.chemistry.asking import asks_for_chemistry
from grading.checkers.chemistry.hinting import hints as hints
from grading.checkers.chemistry.notation import plain
from grading.checkers.chemistry.reading import targets
from grading.checkers.chemistry.target import unsure
from grading.checkers.finding import Finding, Task
from grading.key.key import Demand

_LONGEST_ANSWER = 1500
# Before a sign, a low number and a plain one can differ: O₂- is not O2-.
_PLAIN_SUBSCRIPT = re.compile(r"(?<=[A-Za-z)\]])_(?=\d++(?![+-]))")


def can_read(wording: str) -> bool:
    return bool(targets(wording))


def is_asked_for(question: str) -> bool:
    return asks_for_chemistry(question)


def recognises(wording: str, question: str) -> bool:
    return any(target.is_unmistakable(question) for target in targets(wording))


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    found = (demand for target in targets(wording) for demand in target.demands(instructions))
    return tuple(dict.fromkeys(found))


def check(task: Task, answer: str) -> Sequence[Finding | None]:
    if len(answer) > _LONGEST_ANSWER:
        return [unsure(Finding.missed("Give only the answer.")) for _ in task.points]
    marked = Answer(task, answer)
    return [marked.finding(point) for point in task.points]


def normal_form(task: Task, answer: str) -> str:
    text = _PLAIN_SUBSCRIPT.sub("", plain(answer).text).strip().removesuffix(".")
    return re.sub(" ?([→←⇌]) ?", r"\1", text)
