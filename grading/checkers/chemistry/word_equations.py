"""A key that is an equation in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from grading.checkers.chemistry.asking import Asked, Form, demanded
from grading.checkers.chemistry.layout import Equation, count_arrows, equations, whole_equation
from grading.checkers.chemistry.names import is_same_name, named
from grading.checkers.chemistry.reactions import BACKWARDS
from grading.checkers.chemistry.species import Species, read_term
from grading.checkers.chemistry.target import unsure
from grading.checkers.finding import Finding
from grading.key.key import Demand
from grading.language.stopwords import FUNCTION_WORDS, word_set

_NAME = re.compile(r"[^\W\d_]{3,}(?:[ -]?(?:[^\W\d_]+|\((?i:[iv]+)\))|-\d-[a-z]+){0,4}+")
_DETAIL = re.compile(
    r"(?i)^(?:an?|dilute|solid|aqueous) | (?:gas|solution|metal|ribbon|powder|\((?:aq|s|l|g)\))$"
)
_OTHER_WORDS = FUNCTION_WORDS | word_set("equation answer reaction its think maybe")
_JOINING = re.compile(r"(?<= )(?:and|reacts with|&)(?= )")


@dataclass(frozen=True)
class WordEquation:
    equation: Equation[str]
    formulae = ()

    @classmethod
    def read(cls, text: str) -> Self | None:
        equation = whole_equation(text, _read_name)
        is_sum = equation and "=" in text and "+" in text and any(map(named, equation.terms))
        return cls(equation) if equation and (count_arrows(text) or is_sum) else None

    def is_unmistakable(self, question: str) -> bool:
        names = self.equation.terms
        return len(names) > 2 and any(map(named, names))

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        return demanded(instructions, Form.REVERSIBLE) if self.equation.is_reversible else ()

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        text = _JOINING.sub(lambda word: "+".ljust(len(word[0])), text)
        return [self._judged(given, asked) for given in equations(text, _read_substance)]

    def _judged(self, given: Equation[str | Species], asked: Asked) -> Finding:
        wanted, span = self.equation, given.span
        sides = [_is_same(given.left, wanted.left), _is_same(given.right, wanted.right)]
        formulae = [term for term in given.terms if isinstance(term, Species)]
        if _is_same(given.left, wanted.right) and _is_same(given.right, wanted.left):
            return Finding.wrong(BACKWARDS, span)
        if len(formulae) == len(given.terms):
            return unsure(Finding.wrong("Write the names, not the formulae.", span), all(sides))
        if not any(sides) or (all(sides) and not given.is_readable):
            return Finding.wrong("Check the reactants and the products.", span)
        if not all(sides):
            reason = f"Check the {'products' if sides[0] else 'reactants'}."
            names = wanted.left if sides[0] else wanted.right
            is_copied = all(name.lower() in asked.question.lower() for name in names)
            lost = asked.marks if is_copied else asked.marks / 2
            return asked.short_by(lost, reason, span)
        if Form.REVERSIBLE in asked.forms and not given.is_reversible:
            return asked.short_by(1, "Check the arrow.", span)
        is_other_arrow = given.is_reversible != wanted.is_reversible
        return unsure(Finding.right(span), bool(formulae) or is_other_arrow)


def _read_name(text: str) -> str | None:
    name = _DETAIL.sub("", " ".join(text.split()))
    is_name = _NAME.fullmatch(name) and _OTHER_WORDS.isdisjoint(name.lower().split())
    return name if is_name and not read_term(name) else None


def _read_substance(text: str) -> str | Species | None:
    term = read_term(text) or (read_term(text.upper()) if re.search(r"\d", text) else None)
    return term.species if term else _read_name(text)


def _is_same(given: Sequence[str | Species], wanted: Sequence[str]) -> bool:
    return len(given) == len(wanted) and all(
        any(_means(term, name) for term in given) for name in wanted
    )


def _means(term: str | Species, name: str) -> bool:
    if isinstance(term, Species):
        return term in named(name)
    return is_same_name(term, name) or (len(named(name)) == 1 and named(term) == named(name))
