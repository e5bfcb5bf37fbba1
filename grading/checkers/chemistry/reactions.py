"""A key that is a symbol equation."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from grading.checkers.chemistry.asking import Asked, Form, demand, demanded
from grading.checkers.chemistry.comparing import CHARGE, compare, state_fault
from grading.checkers.chemistry.elements import NAMES
from grading.checkers.chemistry.layout import Equation, count_arrows, equations, whole_equation
from grading.checkers.chemistry.species import (
    COEFFICIENT,
    ELECTRON,
    Species,
    Term,
    read_coefficient,
    read_term,
)
from grading.checkers.chemistry.target import unsure
from grading.checkers.finding import Finding
from grading.key.key import Demand
from grading.result import Span

BACKWARDS = "Check which way the reaction goes."

Pairs = list[tuple[Term, Term]]
"""Each given term, with the term of the key that it stands for."""

_ABOUT_NUMBERS = (Form.WHOLE_NUMBERS, Form.NO_MULTIPLES, Form.ANY_MULTIPLES)
_BLANK = re.compile(r"(?:_{2,}|(?<![\w)\]])[_?]|\.{3,}|[□☐▢]|\[ ?\]|\( ?\)) ?(?=[A-Z(\[e])")
_NUMBERS = re.compile(
    rf"(?i)[a-z ']*[:(\[ ]*(?:[a-z] ?= ?)?(?:{COEFFICIENT})"
    rf"(?:(?:[ ,;:+→\n-]|and)++(?:[a-z] ?= ?)?(?:{COEFFICIENT}))+[)\]]?\.?"
)
_NUMBER = re.compile(r"(?:([a-z]) ?= ?)?(\d+/\d+|\d*\.\d+|\d+)")


@dataclass(frozen=True)
class Reaction:
    equation: Equation[Term]

    @classmethod
    def read(cls, text: str) -> Self | None:
        equation = whole_equation(text, read_term)
        # "P = IV" has only elements too.
        if equation and (count_arrows(text) or not _imbalance(equation)):
            return cls(equation)
        return None

    @property
    def formulae(self) -> list[str]:
        return [term.formula for term in self.equation.terms if term.species.parts]

    def is_unmistakable(self, question: str) -> bool:
        left, right = (_totals(side).keys() for side in (self.equation.left, self.equation.right))
        return left == right and len(left) > 0

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        forms = [Form.ANY_STATES, Form.STATES, Form.PART_MARKS, *_ABOUT_NUMBERS]
        if self.equation.is_reversible:
            forms.append(Form.REVERSIBLE)
        if re.search(r"(?i)structural formula", instructions):
            forms.append(Form.STRUCTURAL)
        found = demanded(instructions, *forms)
        left, right = ({t.species for t in s} for s in (self.equation.left, self.equation.right))
        is_change_of_state = left == right and all(term.state for term in self.equation.terms)
        return (demand(Form.STATES),) if is_change_of_state else found

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        given = self._equations(_unfilled(asked.question))
        skeleton = next((e for e in given if self._paired(e, asked)), None)
        if skeleton and (numbers := _read_numbers(text)):
            return [self._filled(skeleton, numbers, (0, len(text)), asked)]
        found = self._equations(_BLANK.sub(lambda blank: " " * len(blank[0]), text))
        return [self._judged(equation, asked, skeleton) for equation in found]

    def _equations(self, text: str) -> list[Equation[Term]]:
        expected = {term.species for term in self.equation.terms}
        if count_arrows(text) == 1:
            text = re.sub(r"(?<= )and(?= \d*[A-Z])", " + ", text)
        return equations(text, lambda typed: read_term(" ".join(typed.split()), expected))

    def _filled(
        self, skeleton: Equation[Term], numbers: list[Fraction], span: Span, asked: Asked
    ) -> Finding:
        """Marks an answer that is only the coefficients, in the order that the question has."""
        wanted = {term.species: term.count for term in self.equation.terms}
        gaps = [term for term in skeleton.terms if wanted.get(term.species) != term.count]
        if len(numbers) == len(gaps) < len(skeleton.terms):  # the ones are left out
            counts = iter(numbers)
            numbers = [next(counts) if term in gaps else term.count for term in skeleton.terms]
        if not (filled := _with_counts(skeleton, numbers)):
            return Finding.wrong("Give a number for each formula, or the whole equation.", span)
        forms = asked.forms - {Form.STATES}
        return self._judged(replace(filled, span=span), replace(asked, forms=forms), skeleton)

    def _paired(self, given: Equation[Term], asked: Asked) -> Pairs | None:
        left = _paired(given.left, self.equation.left, asked)
        right = _paired(given.right, self.equation.right, asked)
        return left + right if left and right and given.is_readable else None

    def _judged(
        self, given: Equation[Term], asked: Asked, skeleton: Equation[Term] | None
    ) -> Finding:
        if not (pairs := self._paired(given, asked)):
            return self._mismatch(given, asked, is_given=skeleton is not None)
        numbers, states = self._miscount(given, pairs, asked), state_fault(pairs, asked)
        faults = [fault for fault in (numbers, states.fault, self._arrow(asked, given)) if fault]
        if not faults:
            is_other_arrow = given.is_reversible != self.equation.is_reversible
            return unsure(Finding.right(given.span), states.is_unsure or is_other_arrow)
        if skeleton and (numbers or _is_copy(given, skeleton)):  # its formulae earn nothing
            return Finding.wrong(faults[0], given.span)
        finding = asked.short_by(len(faults), " ".join(faults), given.span)
        is_slight = states.is_unsure or (given.is_reversible and not self.equation.is_reversible)
        return unsure(finding, is_slight and len(faults) == 1)

    def _arrow(self, asked: Asked, given: Equation[Term]) -> str | None:
        is_lacking = Form.REVERSIBLE in asked.forms and "⇌" not in asked.question
        if given.is_reversible == self.equation.is_reversible:
            return None
        return "Check the arrow." if given.is_reversible or is_lacking else None

    def _miscount(self, given: Equation[Term], pairs: Pairs, asked: Asked) -> str | None:
        ratios = {term.count / wanted.count for term, wanted in pairs}
        if ratios == {1}:
            return None
        if fault := _imbalance(given):
            return fault
        if _imbalance(self.equation):  # the point is for the formulae alone
            return None
        if len(ratios) > 1:
            return "It balances, but check the numbers in front."
        if Form.WHOLE_NUMBERS in asked.forms and any(t.count.denominator > 1 for t in given.terms):
            return "It balances, but use whole numbers."
        if Form.NO_MULTIPLES in asked.forms:
            return "It balances, but check which numbers the question asks for."
        return None

    def _mismatch(self, given: Equation[Term], asked: Asked, is_given: bool) -> Finding:
        """The finding for an equation whose substances are not the key's, with what to check."""
        wanted = self.equation
        if self._paired(replace(given, left=given.right, right=given.left), asked):
            is_both_ways = given.is_reversible and wanted.is_reversible
            return unsure(Finding.wrong(BACKWARDS, given.span), is_both_ways)
        if not given.is_readable:
            return Finding.wrong("Check how each formula is written.", given.span)
        if _paired_without_electrons(given, wanted, asked):
            return Finding.wrong("Check the electrons.", given.span)
        if is_given:
            return Finding.wrong("Change only the numbers in front of the formulae.", given.span)
        sides = [("left", given.left, wanted.left), ("right", given.right, wanted.right)]
        name, terms, others = next(side for side in sides if not _paired(*side[1:], asked))
        likenesses = [compare(t.species, o.species, asked) for t in terms for o in others]
        if any(likeness.fault == CHARGE for likeness in likenesses):
            return Finding.wrong(f"Check the charges on the {name}.", given.span)
        if len(terms) == len(others):
            is_near = any(likeness.fault and likeness.is_unsure for likeness in likenesses)
            return unsure(Finding.wrong(f"Check the formulae on the {name}.", given.span), is_near)
        fault = "is missing from" if len(terms) < len(others) else "does not belong on"
        return Finding.wrong(f"Something {fault} the {name}.", given.span)


@dataclass(frozen=True)
class Coefficients:
    """A key that gives only the numbers that balance the question's equation."""

    numbers: tuple[Fraction, ...]
    formulae = ()

    @classmethod
    def read(cls, text: str) -> Self | None:
        numbers = _read_numbers(text) if re.match(r"\(?\d|[a-z] ?=", text) else None
        return cls(tuple(numbers)) if numbers else None

    def is_unmistakable(self, question: str) -> bool:
        return False

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        return demanded(instructions, *_ABOUT_NUMBERS)

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        if reaction := self._reaction(asked.question):
            return reaction.attempts(text, asked)
        if not (numbers := _read_numbers(text)):
            return []
        span = (0, len(text))
        is_right = tuple(numbers) == self.numbers
        return [Finding.right(span) if is_right else Finding.wrong("Check the numbers.", span)]

    def _reaction(self, question: str) -> Reaction | None:
        """The question's equation with these numbers before its formulae or in its blanks.

        None unless that balances it.
        """
        numbers = iter(self.numbers)
        filled = _BLANK.sub(lambda _: f" {next(numbers, '')}", question)
        options = [_with_counts(e, self.numbers) for e in equations(_unfilled(question), read_term)]
        options += equations(filled, read_term)
        balanced = (e for e in options if e and e.is_readable and not _imbalance(e))
        return next(map(Reaction, balanced), None)


def _unfilled(question: str) -> str:
    """The question without the blanks or letters that stand for its coefficients."""
    return re.sub(r"\b[a-z] ?(?=[A-Z])", "", _BLANK.sub("", question))


def _read_numbers(text: str) -> list[Fraction] | None:
    if not _NUMBERS.fullmatch(text):
        return None
    lettered = sorted(_NUMBER.findall(text), key=lambda found: found[0])
    return [read_coefficient(number) for _, number in lettered]


def _with_counts(equation: Equation[Term], counts: Sequence[Fraction]) -> Equation[Term] | None:
    if len(counts) != len(equation.terms):
        return None
    terms = tuple(replace(t, count=count) for t, count in zip(equation.terms, counts, strict=True))
    return replace(equation, left=terms[: len(equation.left)], right=terms[len(equation.left) :])


def _paired(given: Iterable[Term], wanted: Iterable[Term], asked: Asked) -> Pairs | None:
    pairs, unpaired = [], _merged(wanted)
    for term in _merged(given):
        same = [
            other for other in unpaired if not compare(term.species, other.species, asked).fault
        ]
        if not same:
            return None
        pairs.append((term, same[0]))
        unpaired.remove(same[0])
    return None if unpaired else pairs


def _paired_without_electrons(given: Equation[Term], wanted: Equation[Term], asked: Asked) -> bool:
    def bare(side: Iterable[Term]) -> list[Term]:
        return [term for term in side if term.species != ELECTRON]

    sides = [(given.left, wanted.left), (given.right, wanted.right)]
    return all(_paired(bare(terms), bare(others), asked) for terms, others in sides)


def _merged(terms: Iterable[Term]) -> list[Term]:
    """Adds like terms together: Na + Na is 2Na."""
    merged: dict[tuple[Species, str | None], Term] = {}
    for term in terms:
        earlier = merged.get((term.species, term.state))
        count = term.count + (earlier.count if earlier else 0)
        merged[term.species, term.state] = replace(term, count=count)
    return list(merged.values())


def _is_copy(given: Equation[Term], skeleton: Equation[Term]) -> bool:
    return Counter(given.terms) == Counter(skeleton.terms)


def _totals(side: Iterable[Term]) -> dict[str, Fraction]:
    totals: dict[str, Fraction] = {}
    for term in side:
        for symbol, count in term.species.atoms.items():
            totals[symbol] = totals.get(symbol, 0) + count * term.count
    return totals


def _imbalance(equation: Equation[Term]) -> str | None:
    left, right = _totals(equation.left), _totals(equation.right)
    for symbol in left | right:
        if left.get(symbol) != right.get(symbol):
            return f"Not balanced: count the {NAMES[symbol]}."
    before, after = (
        sum(term.count * term.species.charge for term in side)
        for side in (equation.left, equation.right)
    )
    return None if before == after else "Not balanced: add up the charge on each side."
