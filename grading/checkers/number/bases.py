"""Whole numbers in binary, octal, hexadecimal and other bases."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from grading.checkers.finding import Task
from grading.checkers.number.statements import RIGHT, WRONG, Fit, Statement, Verdict
from grading.key.key import Demand
from grading.result import Span

_NAMES = {"binary": 2, "octal": 8, "hexadecimal": 16, "hex": 16, "denary": 10, "decimal": 10}
_NAMES |= {"two's complement": 2, "twos complement": 2}
_NAMED = rf"(?P<name>{'|'.join(_NAMES)})\b|base[ -]?(?P<base>1[0-6]|[2-9])\b"
_WANTED = re.compile(
    rf"(?i)\b(?P<to>(?:to|into|in|as|is the|give the) (?:\S+ ){{0,2}}?)?(?:{_NAMED})"
)
_PREFIXES = {"0x": 16, "#": 16, "&": 16, "$": 16, "0b": 2, "0o": 8}
_NUMERAL = re.compile(
    r"""(?<![\w.])(?:(?P<prefix>0[xbo]|[#&$])(?=[\da-f]))?
    (?P<digits>[01]{1,4}(?:[ _][01]{4}){1,64}|[01](?:\ [01]){3,64}|[\da-f]{1,256}?)
    (?:(?:_|\ ?\(?base[ -]?)(?P<base>1[0-6]|[2-9])\)?|(?P<suffix>h))?(?!\w|\.\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_WIDTH = re.compile(r"(?i)\b(\d{1,2})[ -]?bits?\b")
_COUNTS = re.compile(r"(?i)\bhow (?:many|much)\b")


@dataclass(frozen=True)
class Numeral:
    span: Span
    digits: str
    base: int

    @classmethod
    def read(cls, text: str, question: str) -> Self | None:
        found = list(_numerals(text))
        if not found:
            return None
        span, digits, own = found[-1]
        is_marked = own and text[span[0]] not in "#&$"
        base = own if is_marked else _wanted_base(question)
        fits = base and base != 10 and _value(digits, base) is not None
        return cls(span, digits, base) if base and fits else None

    @classmethod
    def unmarked(cls, text: str) -> Self | None:
        """Reads unlabelled text as hexadecimal, if its letters show that it is."""
        is_hexadecimal = re.fullmatch(r"(?=.*[A-F])(?!\d+[ACF]$|\d+E\d+$)[\dA-F]{2,64}", text)
        return cls((0, len(text)), text.lower(), 16) if is_hexadecimal else None

    def demands(self, instructions: str) -> Iterator[Demand]:
        name = next((n for n, base in _NAMES.items() if base == self.base), f"base {self.base}")
        yield Demand(code="base", text=f"in {name}", value=str(self.base))
        widths = [int(width) for width in _WIDTH.findall(instructions)]
        if self.base == 2 and len(self.digits) in widths:
            yield Demand(code="bits", text=f"with {len(self.digits)} bits")

    def statements(self, text: str, task: Task) -> list[Statement]:
        return [
            Statement(span, digits.lstrip("0"), self._verdict(digits, base, task))
            for span, digits, base in _numerals(text)
            if not _WIDTH.match(text, span[0])
            and (digits != "a" or self.digits == "a")
            and not (digits.isalpha() and self.base != 16)
        ]

    def _verdict(self, digits: str, base: int | None, task: Task) -> Verdict:
        wanted = _value(self.digits, self.base)
        if base in (None, self.base) and _value(digits, self.base) == wanted:
            widths = [demand.text for demand in task.form if demand.code == "bits"]
            is_short = widths and len(digits) != len(self.digits)
            return Verdict(Fit.FORM, f"Give your answer {widths[0]}.") if is_short else RIGHT
        if _value(digits, base or 10) == wanted:
            return Verdict(Fit.COPIED, f"Give your answer {next(self.demands('')).text}.")
        return WRONG


def _wanted_base(question: str) -> int | None:
    """The base that the question converts to, or else the last one that it names."""
    named = list(_WANTED.finditer(question))
    if _COUNTS.search(question) or not named:
        return None
    last = ([found for found in named if found["to"]] or named)[-1]
    return int(last["base"]) if last["base"] else _NAMES.get(last["name"].lower())


def _numerals(text: str) -> Iterator[tuple[Span, str, int | None]]:
    for found in _NUMERAL.finditer(text):
        marked = _PREFIXES.get((found["prefix"] or "").lower()) or (16 if found["suffix"] else None)
        base = int(found["base"]) if found["base"] else marked
        if not text.endswith(("base ", "base-"), 0, found.start()):
            yield found.span(), re.sub("[ _]", "", found["digits"].lower()), base


def _value(digits: str, base: int) -> int | None:
    is_valid = all(digit in "0123456789abcdef"[:base] for digit in digits)
    return int(digits, base) if is_valid else None
