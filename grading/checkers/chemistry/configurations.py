"""A key that is an electron configuration, by shells (2,8,1) or subshells (1s2 2s2 2p6 3s1)."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Self

from grading.checkers.chemistry.asking import Asked, Form, demanded
from grading.checkers.chemistry.target import unsure
from grading.checkers.finding import Finding
from grading.key.key import Demand
from grading.result import Span

_CORES = {
    "he": "1s2",
    "ne": "[He] 2s2 2p6",
    "ar": "[Ne] 3s2 3p6",
    "kr": "[Ar] 4s2 3d10 4p6",
    "xe": "[Kr] 5s2 4d10 5p6",
    "rn": "[Xe] 6s2 4f14 5d10 6p6",
}
_CORE = rf"[\[(] ?({'|'.join(_CORES)}) ?[\])]"
# In "2p63s1" the 3 belongs to the next subshell.
_SUBSHELL = r"([1-7][spdf])_?[xyz]?(?:\^?\(?(\d\d?(?![spdf]))\)?| (\d\d?)(?![spdf\d]))?"
_SUBSHELLS = re.compile(
    rf"(?<!\w)(?:{_CORE}|{_SUBSHELL})(?:[ ,.;]{{0,2}}{_SUBSHELL})*(?![^\W\d])", re.IGNORECASE
)
_SHELLS = re.compile(r"(?<![\w.])\d\d?(?:(?: ?[,.:;-] ?| )(?:and )?\d\d?)+(?!\w)")


@dataclass(frozen=True)
class Configuration:
    shells: tuple[int, ...]
    subshells: frozenset[tuple[str, int]] = frozenset()
    """Empty where only the shells were written."""
    has_core: bool = False
    formulae = ()

    @classmethod
    def read(cls, text: str) -> Self | None:
        if _SUBSHELLS.fullmatch(text) and re.search(r"[spdf]\^?\d|\]", text):
            return cls._of_subshells(text)
        bare = re.sub(r"^[\[(]|[\])](?:\^?\d?[+-])?$", "", text)
        if not _SHELLS.fullmatch(bare):
            return None
        read = cls._of_shells(bare)
        *inner, outer = read.shells
        is_filled = inner[0] == 2 and all(8 <= n <= 32 for n in inner[1:]) and 0 < outer <= 18
        return read if is_filled else None

    @classmethod
    def _of_shells(cls, text: str) -> Self:
        shells = [int(number) for number in re.findall(r"\d+", text)]
        return cls(tuple(shells[:-1] if len(shells) > 2 and not shells[-1] else shells))

    @classmethod
    def _of_subshells(cls, text: str) -> Self:
        full = text.lower()
        while core := re.match(_CORE, full):
            full = f"{_CORES[core[1]].lower()} {full[core.end() :]}"
        electrons: Counter[str] = Counter()
        for name, joined, apart in re.findall(_SUBSHELL, full):
            electrons[name] += int(joined or apart or 1)
        shells = (sum(electrons[f"{shell}{kind}"] for kind in "spdf") for shell in range(1, 8))
        has_core = text[0] in "[("
        return cls(tuple(filter(None, shells)), frozenset((+electrons).items()), has_core)

    def is_unmistakable(self, question: str) -> bool:
        return len(self.subshells) > 1

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        if not self.subshells:
            return ()
        return demanded(instructions, Form.SHORT if self.has_core else Form.FULL)

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        found = [(m.span(), self._of_subshells(m[0])) for m in _SUBSHELLS.finditer(text)]
        found = found or [(m.span(), self._of_shells(m[0])) for m in _SHELLS.finditer(text)]
        return [self._judged(given, span, asked) for span, given in found]

    def _judged(self, given: Self, span: Span, asked: Asked) -> Finding:
        if sum(given.shells) != sum(self.shells):
            return Finding.wrong("Count the electrons.", span)
        if self.subshells and not given.subshells:
            return Finding.wrong("Show the subshells.", span)
        if given.shells != self.shells or self.subshells not in (given.subshells, frozenset()):
            return Finding.wrong("The total is right. Check where the electrons go.", span)
        if Form.FULL in asked.forms and given.has_core:
            return Finding.wrong("Write it in full.", span)
        if Form.SHORT in asked.forms and not given.has_core:
            return Finding.wrong("Shorten it with a noble gas.", span)
        return unsure(Finding.right(span), given.subshells != self.subshells)
