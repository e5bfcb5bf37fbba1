"""Ratios, and divisions with a remainder: answers that are several numbers in a fixed order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from grading.checkers.finding import Task
from grading.checkers.number.statements import COPIED, RIGHT, WRONG, Fit, Statement, Verdict
from grading.checkers.number.tidying import tidy
from grading.key.key import Demand
from grading.language.numbers import Quantity, quantities
from grading.language.units import convert
from grading.result import Span

Parts = tuple[Fraction, ...]

ABOUT_RATIOS = re.compile(r"(?i)\b(?:ratios?|scale|odds|simplif|simplest)")
_COLON = re.compile(r"(?: [A-Za-z]+){0,2} ?: ?")
_COLON_OR_TO = re.compile(r"(?: [A-Za-z]+){0,2}(?: ?: ?| to | for every )")
_REMAINDER = re.compile(r"(?i),? ?(?:with (?:an? )?|and )?(?:®|r|rem|remainder)\.? ?(?:of )?")
_SIMPLEST = re.compile(r"(?i)simplest|lowest|simplif")
_UNITARY = re.compile(r"\b(?:1 ?: ?[a-z]|[a-z] ?: ?1)\b")


@dataclass(frozen=True)
class Ratio:
    span: Span
    parts: Parts

    @classmethod
    def read(cls, text: str, question: str) -> Self | None:
        joint = _COLON_OR_TO if ABOUT_RATIOS.search(question) else _COLON
        found = list(_runs(text, joint))
        return cls(*found[-1]) if found else None

    def demands(self, instructions: str) -> Iterator[Demand]:
        if form := _UNITARY.search(instructions):
            yield Demand(code="ratio-form", text=f"in the form {form[0]}")
        elif _SIMPLEST.search(instructions):
            yield Demand(code="ratio-form", text="in its simplest form")

    def statements(self, text: str, task: Task) -> list[Statement]:
        runs = _runs(text, _COLON_OR_TO)
        return [Statement(span, parts, self._verdict(parts, task)) for span, parts in runs]

    def _verdict(self, parts: Parts, task: Task) -> Verdict:
        if parts == self.parts:
            return RIGHT
        if not _in_proportion(parts, self.parts):
            is_reversed = _in_proportion(parts[::-1], self.parts)
            return Verdict(Fit.WRONG, "Check the order of the ratio.") if is_reversed else WRONG
        if any(parts == given for _, given in _runs(tidy(task.question).text, _COLON_OR_TO)):
            return COPIED
        asked = [demand.text for demand in task.form if demand.code == "ratio-form"]
        return Verdict(Fit.FORM, f"Give your answer {asked[0]}.") if asked else RIGHT


@dataclass(frozen=True)
class Division:
    span: Span
    parts: Parts

    @classmethod
    def read(cls, text: str, question: str) -> Self | None:
        found = list(_divisions(text))
        return cls(*found[-1]) if found else None

    def statements(self, text: str, task: Task) -> list[Statement]:
        return [
            Statement(span, parts, RIGHT if parts == self.parts else WRONG)
            for span, parts in _divisions(text)
        ]


def _divisions(text: str) -> Iterator[tuple[Span, Parts]]:
    # A number straight after a letter is not read, so 3r2 becomes 3®2, at the same offsets.
    return _runs(re.sub(r"(?i)(?<=[\d ])r(?=\d)", "®", text), _REMAINDER)


def _runs(text: str, joint: re.Pattern[str]) -> Iterator[tuple[Span, Parts]]:
    run: list[Quantity] = []
    for number in (*quantities(text), None):
        if run and not (number and joint.fullmatch(text, run[-1].span[1], number.span[0])):
            if len(run) > 1:
                parts = tuple(_in_unit_of(run[0], part) for part in run)
                yield (run[0].span[0], run[-1].span[1]), parts
            run = []
        run += [number] if number else []


def _in_unit_of(first: Quantity, part: Quantity) -> Fraction:
    return (first.unit and part.unit and convert(part.value, part.unit, first.unit)) or part.value


def _in_proportion(ours: Parts, theirs: Parts) -> bool:
    if len(ours) != len(theirs) or not sum(ours) or not sum(theirs):
        return False
    return [part / sum(ours) for part in ours] == [part / sum(theirs) for part in theirs]
