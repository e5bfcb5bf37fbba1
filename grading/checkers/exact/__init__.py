"""Checks answers that are right only character for character: spelling, grammar, translation,
code, program output, symbols and genotypes."""

from collections.abc import Sequence

from grading.checkers.exact.asking import TEXTS, exercise
from grading.checkers.exact.hinting import hints as hints
from grading.checkers.exact.keyboard import as_meant
from grading.checkers.exact.marking import ONE_ANSWER, Marker
from grading.checkers.exact.recognising import forms_for, sort_of
from grading.checkers.finding import Finding, Task
from grading.key.key import Demand

_LONGEST_KEY = 2000
_ROOM_FOR_OTHER_WORDS = 400


def can_read(wording: str) -> bool:
    return 0 < len(wording.strip()) <= _LONGEST_KEY


def is_asked_for(question: str) -> bool:
    return exercise(question) is not None


def recognises(wording: str, question: str) -> bool:
    return can_read(wording) and sort_of(wording, question) is not None


def demands(instructions: str, wording: str) -> tuple[Demand, ...]:
    return tuple(Demand(code=f.value, text=TEXTS[f]) for f in forms_for(instructions, wording))


def check(task: Task, answer: str) -> Sequence[Finding | None]:
    longest = sum(max(map(len, point.wordings)) for point in task.points)
    if task.is_whole and len(answer.strip()) > 2 * longest + _ROOM_FOR_OTHER_WORDS:
        return [Finding.missed(ONE_ANSWER) for _ in task.points]
    return Marker(task, answer).findings()


def normal_form(task: Task, answer: str) -> str:
    return "\n".join(line.rstrip() for line in as_meant(answer).strip().splitlines())
