"""The table of checkers. Prose is what is left over, and the only kind that needs the model."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from grading.checkers import chemistry, choice, exact, expression, items, number, term
from grading.checkers import open as open_ended
from grading.checkers.finding import Finding, Task
from grading.checkers.hint import Hint, Need
from grading.key.key import Demand, Kind


class Checker(Protocol):
    """A module of plain functions. Every front end reads keys and groups answers, so only
    `check` may load SymPy, and only it and `hints` WordNet."""

    def can_read(self, wording: str) -> bool:
        """Whether answers could be checked against this wording, if the teacher chose the kind."""

    def is_asked_for(self, question: str) -> bool:
        """Whether the question's own words call for this kind: "spell", "balance"."""

    def recognises(self, wording: str, question: str) -> bool:
        """Whether the wording is plainly of this kind, though nothing calls for it."""

    def demands(self, instructions: str, wording: str) -> tuple[Demand, ...]:
        """The form that the question and the key's remarks ask for."""

    def check(self, task: Task, answer: str) -> Sequence[Finding | None]:
        """A finding for each point. None leaves that point to be read for its meaning."""

    def normal_form(self, task: Task, answer: str) -> str:
        """The answer in a form that two share only if any teacher would give them the same mark."""

    def hints(self, need: Need) -> Iterator[Hint]:
        """Hints at one point, the faintest first."""


CHECKERS: dict[Kind, Checker] = {
    Kind.OPEN: open_ended,
    #
    Kind.CHOICE: choice,
    #
    Kind.NUMBER: number,
    #
    Kind.CHEMISTRY: chemistry,
    #
    Kind.EXPRESSION: expression,
    #
    Kind.EXACT: exact,
    #
    Kind.LIST: items,
    #
    Kind.TERM: term,
}

IN_NOTATION = (Kind.NUMBER, Kind.EXPRESSION, Kind.CHEMISTRY)
"""The kinds whose answers may come with working."""
