"""A key that is one formula, symbol or ion."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from grading.checkers.chemistry.asking import Asked, Form, demanded, is_about_chemistry
from grading.checkers.chemistry.comparing import compare, state_fault
from grading.checkers.chemistry.elements import HALOGENS, PLAIN_WORDS
from grading.checkers.chemistry.layout import phrases
from grading.checkers.chemistry.names import is_same_name, named, names_of
from grading.checkers.chemistry.organic import is_molecular, is_organic
from grading.checkers.chemistry.species import Species, Term, read_term
from grading.checkers.chemistry.target import unsure
from grading.checkers.finding import Finding
from grading.key.key import Demand
from grading.language.chatter import is_shrug
from grading.language.stopwords import word_set
from grading.result import Span

_ROMAN = re.compile("[IV]{2,}")
_OPENS_WORKING = re.compile(r" ?[:=] ?\d| \d[\d.]* ?[/÷]")
_OPENS_A_CLAUSE = re.compile(r"'| (?!(?:is|because|or|and|for|which|as|i)\b)[a-z]")

# Formulae that mean nothing else, though they are short, and others that usually do.
_SYMBOLS_ONLY = word_set("Na Mg Cl Fe Cu Zn Ag Pb Hg Sn Mn Br Ca Li Co Ni Cr H2 O2 N2 O3 Cl2 Br2")
_CODES = word_set("NaN HS2 PS2 PS3 PS4 PS5 SN2 H3N2 H2N2 B2B B2C B+ B- O+ O- C+ C- C++")
_NON_METALS = HALOGENS | word_set("H O N S")


@dataclass(frozen=True)
class Formula:
    term: Term

    @classmethod
    def read(cls, text: str) -> Self | None:
        term = read_term(text)
        return cls(term) if term and not _ROMAN.fullmatch(text) and text not in "eE" else None

    @property
    def formulae(self) -> list[str]:
        return [self.term.formula]

    def is_unmistakable(self, question: str) -> bool:
        formula, species = self.term.formula, self.term.species
        if self.term.state or species.is_radical:
            return True
        if species.charge:
            signs = "+" * species.charge + "-" * -species.charge
            return formula + signs not in _CODES or is_about_chemistry(question)
        if formula in PLAIN_WORDS or formula in _CODES or len(formula) == 1:
            return False
        if len(species.atoms) == 1:
            is_real = formula.istitle() and (names_of(species) or not formula.isalpha())
            return formula in _SYMBOLS_ONLY or bool(is_real and is_about_chemistry(question))
        # An acronym has capitals only, and perhaps a plural s.
        has_detail = re.search(r"[2-9]|\d\d|[a-rt-z]|s[A-Z]", formula)
        is_code = re.search(r"(?<!\d)1(?![\d/])", formula) or _NON_METALS.isdisjoint(species.atoms)
        return bool(names_of(species) or (has_detail and not is_code))

    def demands(self, instructions: str) -> tuple[Demand, ...]:
        forms = [Form.FORMULA]
        if is_organic(self.term.species):
            forms.append(Form.MOLECULAR if is_molecular(self.term.species) else Form.STRUCTURAL)
        if self.term.state:
            forms += [Form.ANY_STATES, Form.STATES]
        return demanded(instructions, *forms)

    def attempts(self, text: str, asked: Asked) -> list[Finding]:
        written = list(self.terms(text))
        given = _given(self, asked.question)
        if any(term.species not in given for _, term in written):
            written = [(span, term) for span, term in written if term.species not in given]
        findings = [self._judged(term, span, asked) for span, term in written]
        if asked.accepts_name or not findings:
            findings += self._names(text, asked)
        elif any(finding.earned for finding in findings):  # its own name is no rival to it
            names = self._names(text, replace(asked, forms=frozenset()))
            findings += [unsure(name) for name in names if name.earned]
        return sorted(findings, key=lambda finding: finding.evidence)

    def _judged(self, term: Term, span: Span, asked: Asked) -> Finding:
        likeness = compare(term.species, self.term.species, asked)
        if likeness.fault:
            return unsure(Finding.wrong(likeness.fault, span), likeness.is_unsure)
        if term.count != self.term.count:
            is_part_of_equation = "→" in asked.question and self.term.count == 1
            return unsure(Finding.wrong("Check the number in front.", span), is_part_of_equation)
        states = state_fault([(term, self.term)], asked)
        if states.fault:
            return unsure(asked.short_by(1, states.fault, span), states.is_unsure)
        return unsure(Finding.right(span), likeness.is_unsure)

    def terms(self, text: str) -> Iterator[tuple[Span, Term]]:
        return phrases(text, lambda span: self._term_at(text, span))

    def _term_at(self, text: str, span: Span) -> Term | None:
        typed = text[slice(*span)]
        if typed in ("e", "E"):
            return None
        is_element_of_key = typed in self.term.species.atoms and typed != self.term.formula
        if is_element_of_key and _OPENS_WORKING.match(text, span[1]):
            return None
        if typed in PLAIN_WORDS and text.strip(" .") != typed:
            is_wanted = typed == self.term.formula
            if not is_wanted or is_shrug(text) or _OPENS_A_CLAUSE.match(text, span[1]):
                return None
        expected = {self.term.species}
        if not (re.fullmatch(r"[a-z]+\d[a-z\d]*", typed)):
            return read_term(typed, expected)
        # "h2so3" is still an attempt. The right formula in small letters is a slip, found later.
        term = read_term(typed.upper())
        return None if not term or term.species in expected else term

    def _names(self, text: str, asked: Asked) -> Iterator[Finding]:
        names = names_of(self.term.species)

        def meanings(span: Span) -> frozenset[Species] | None:
            typed = text[slice(*span)]
            if named(typed) or not any(is_same_name(typed, name) for name in names):
                return named(typed) or None
            return frozenset({self.term.species})

        for span, meant in phrases(text, meanings):
            if not asked.accepts_name:
                yield Finding.wrong("Give the formula or symbol, not the name.", span)
            elif self.term.species in meant:
                # "Iron oxide" does not say which.
                is_vague = len(meant) > 1 and len(self.term.species.atoms) > 1
                yield unsure(Finding.right(span), is_vague)
            else:
                yield unsure(Finding.wrong(None, span), not names)


@lru_cache(maxsize=256)
def _given(formula: Formula, question: str) -> frozenset[Species]:
    """The species that an answer may repeat from the question: none, if the key is one of them."""
    given = frozenset(term.species for _, term in formula.terms(question))
    return frozenset() if formula.term.species in given else given
