"""Keys that are isotopes, and equations between them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from grading.checkers.chemistry.asking import Asked
from grading.checkers.chemistry.elements import ATOMIC_NUMBERS, SYMBOLS
from grading.checkers.chemistry.layout import Equation, equations, phrases, whole_equation
from grading.checkers.chemistry.names import standard_name
from grading.checkers.chemistry.reactions import BACKWARDS
from grading.checkers.finding import Finding
from grading.key.key import Demand
from grading.result import Span

_PARTICLES = {
    **dict.fromkeys(["α", "alpha"], (4, 2)),
    **dict.fromkeys(["β", "beta", "e", "electron", "β-", "beta-", "e-", "beta minus"], (0, -1)),
    **dict.fromkeys(["β+", "beta+", "e+", "positron", "beta plus"], (0, 1)),
    **dict.fromkeys(["n", "neutron"], (1, 0)),
    **dict.fromkeys(["p", "p+", "proton"], (1, 1)),
    **dict.fromkeys(["γ", "gamma", "ν", "ν̄", "neutrino", "antineutrino"], (0, 0)),
}
_MASS, _NUMBER = r"(?P<mass>\d{1,3})", r"(?P<number>[+-]?\d{1,3})"
_NAME = r"(?P<name>[^\W\d_]+\u0304?(?: minus| plus|\^?[+-](?!\d))?)(?: particles?| rays?)?"
_COUNT = r"(?:(?P<count>[1-9]) ?(?=[\^_(])|(?P<apart>[1-9]) (?=\d+[ /,]-?\d))?"
_SHAPES = [
    re.compile(shape)
    for shape in (
        rf"{_COUNT}\(?\^?{_MASS}(?:(?: ?[_/,] ?| |(?=[+-])){_NUMBER})?\)? ?{_NAME}",
        rf"{_COUNT}_{_NUMBER} ?\^{_MASS} ?{_NAME}",
        rf"(?P<count>[1-9])? ?{_NAME}(?:[- ]?{_MASS})?",
        rf"(?P<count>[1-9])? ?{_NAME} ?\({_MASS}[,/] ?{_NUMBER}\)",
    )
]


@dataclass(frozen=True)
class Nuclide:
    mass: int
    number: int
    """The atomic number that its symbol implies."""
    count: int = 1
    is_mislabelled: bool = False
    """It was given another atomic number."""
    is_particle: bool = False

    @property
    def identity(self) -> tuple[int, int]:
        return self.mass, self.number

    @property
    def is_possible(self) -> bool:
        is_in_range = self.number <= self.mass <= 3 * self.number + 2
        return (self.is_particle or is_in_range) and not self.is_mislabelled


def read_nuclide(text: str) -> Nuclide | None:
    readings = (_nuclide(found.groupdict()) for s in _SHAPES if (found := s.fullmatch(text)))
    # "3n" is three neutrons, since no neutron has a mass of 3.
    ranked = sorted(filter(None, readings), key=lambda nuclide: not nuclide.is_possible)
    return ranked[0] if ranked else None


def _nuclide(found: dict[str, str | None]) -> Nuclide | None:
    name = (found["name"] or "").replace("^", "")
    count = int(found.get("count") or found.get("apart") or 1)
    mass, number = (int(t) if (t := found.get(part)) else None for part in ("mass", "number"))
    symbol = name if name in ATOMIC_NUMBERS else SYMBOLS.get(standard_name(name))
    if symbol and mass is not None:
        implied = ATOMIC_NUMBERS[symbol]
        return Nuclide(mass, implied, count, is_mislabelled=number not in (None, implied))
    if symbol or not (particle := _PARTICLES.get(name.lower().removesuffix("s"))):
        return None
    if particle == (0, -1) and number == 1 and "-" not in name:
        particle = (0, 1)
    is_mislabelled = mass not in (None, particle[0]) or number not in (None, particle[1])
    return Nuclide(*particle, count, is_mislabelled, is_particle=True)


@dataclass(frozen=True)
class Isotope:
    nuclide: Nuclide
    is_superscript: bool
    formulae = ()

    @classmethod
    def read(cls, text: str) -> Self | None:
        nuclide = read_nuclide(text)
        if not nuclide or not nuclide.is_possible or not re.search(r"\d", text):
            return None
        # C60 and 2H are formulae, and 3n is algebra.
        is_other = re.fullmatch(r"[A-Z][a-z]?\d+|\d ?[Ha-zα-ω][+-]?", text)
        return None if is_other else cls(nuclide, "^" in text)

    def is_unmistakable(self, question: str) -> bool:
        return self.is_superscript

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        return ()

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        given = {nuclide.identity for _, nuclide in _nuclides(asked.question)}
        given = set() if self.nuclide.identity in given else given
        found = _nuclides(text)
        new = [(span, nuclide) for span, nuclide in found if nuclide.identity not in given]
        return [self._judged(nuclide, span) for span, nuclide in new or found]

    def _judged(self, given: Nuclide, span: Span) -> Finding:
        if given.number != self.nuclide.number:
            return Finding.wrong("Check the element.", span)
        if given.mass != self.nuclide.mass:
            return Finding.wrong("Check the mass number.", span)
        if given.is_mislabelled:
            return Finding.wrong("Check the atomic number.", span)
        if given.count != self.nuclide.count:
            return Finding.wrong("Check the number in front.", span)
        return Finding.right(span)


@dataclass(frozen=True)
class NuclearEquation:
    equation: Equation[Nuclide]
    formulae = ()

    @classmethod
    def read(cls, text: str) -> Self | None:
        equation = whole_equation(text, read_nuclide)
        is_nuclear = equation and all(nuclide.is_possible for nuclide in equation.terms)
        return cls(equation) if equation and is_nuclear and not _imbalance(equation) else None

    def is_unmistakable(self, question: str) -> bool:
        return True

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        return ()

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        return [self._judged(given) for given in equations(text, read_nuclide)]

    def _judged(self, given: Equation[Nuclide]) -> Finding:
        sides = [_counted(given.left), _counted(given.right)]
        wanted = [_counted(self.equation.left), _counted(self.equation.right)]
        if not given.is_readable:
            return Finding.wrong("Give each nucleus its symbol and mass number.", given.span)
        if any(nuclide.is_mislabelled for nuclide in given.terms):
            return Finding.wrong("Check that each symbol fits its numbers.", given.span)
        if sides == wanted:
            return Finding.right(given.span)
        other = BACKWARDS if sides == wanted[::-1] else "It balances, but check the particles."
        return Finding.wrong(_imbalance(given) or other, given.span)


def _nuclides(text: str) -> list[tuple[Span, Nuclide]]:
    return list(phrases(text, lambda span: read_nuclide(text[slice(*span)])))


def _counted(side: Iterable[Nuclide]) -> Counter[tuple[int, int]]:
    """Counts the nuclides on a side, other than gamma rays and neutrinos, which may be left out."""
    return Counter(n.identity for n in side for _ in range(n.count) if n.identity != (0, 0))


def _imbalance(equation: Equation[Nuclide]) -> str | None:
    for place, name in enumerate(["mass", "atomic"]):
        left, right = (
            sum(nuclide.identity[place] * nuclide.count for nuclide in side)
            for side in (equation.left, equation.right)
        )
        if left != right:
            return f"Not balanced: add up the {name} numbers on each side."
    return None
