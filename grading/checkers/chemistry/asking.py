"""What the words of a question ask for."""

import re
from dataclasses import dataclass
from enum import StrEnum
from math import floor

from grading.checkers.chemistry.elements import SYMBOLS
from grading.checkers.finding import Finding
from grading.key.key import Demand
from grading.result import Span


class Form(StrEnum):
    FORMULA = "formula"
    MOLECULAR = "molecular-formula"
    STRUCTURAL = "structural-formula"
    STATES = "state-symbols"
    ANY_STATES = "any-state-symbols"
    WHOLE_NUMBERS = "whole-numbers"
    NO_MULTIPLES = "no-multiples"
    ANY_MULTIPLES = "any-multiples"
    PART_MARKS = "part-marks"
    REVERSIBLE = "reversible-arrow"
    FULL = "full-configuration"
    SHORT = "short-configuration"


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})(?!\w)", re.IGNORECASE | re.MULTILINE)


_STATES = r"(?:state symbols?|(?<!oxidation )states|phases?(?: labels| symbols)?)"
_FORMS = {
    Form.FORMULA: ("a formula or symbol, not a name", r"formulae?|formulas|symbols?|equation"),
    Form.MOLECULAR: ("a molecular formula", r"(?:molecular|empirical) formulae?"),
    Form.STRUCTURAL: ("a structural formula", r"(?:structural|condensed) formulae?|structure"),
    Form.ANY_STATES: (
        "state symbols are ignored",
        rf"(?:ignor\w+|without|no|omit|(?:not|n't|no) (?:need|have|include|required)[\w ]{{0,20}})"
        rf"(?: \w+){{0,3}} {_STATES}|{_STATES} (?:\w+ )?(?:not|optional|unnecessary)",
    ),
    Form.STATES: (
        "with state symbols",
        rf"state symbols?|(?:includ\w+|with|show\w*|giv\w+|add\w*)(?: \w+){{0,2}} {_STATES}",
    ),
    Form.WHOLE_NUMBERS: ("balanced with whole numbers", r"whole[- ]numbers?|integers?"),
    Form.NO_MULTIPLES: (
        "with the key's numbers, not a multiple of them",
        r"(?:lowest|smallest|simplest)(?: possible)? (?:whole|integer|coefficient|ratio|number|"
        r"form|term|set)\w*|(?:one|1) mole? of|enthalpy(?: change)? of|ioni[sz]ation energy"
        r"|(?:no|not|reject)(?: \w+)? multiples",
    ),
    Form.ANY_MULTIPLES: (
        "multiples are allowed",
        r"(?<!not )(?:allow|accept|or)(?: \w+){0,2} multiples?|^(?:correct )?multiples",
    ),
    Form.PART_MARKS: (
        "the right formulae earn part marks without the balancing",
        r"marks? for(?: \w+){0,2} (?:formula|species|balanc)\w*",
    ),
    Form.REVERSIBLE: ("with a reversible arrow", r"reversible|equilibrium|weak (?:acid|base)"),
    Form.FULL: ("in full", r"full|unabbreviated|long(?:hand| form)"),
    Form.SHORT: (
        "with a noble gas in brackets",
        r"noble[- ]gas (?:notation|core|config\w+|form)|shorthand|abbreviated|condensed",
    ),
}
_WAIVERS = {Form.STATES: Form.ANY_STATES, Form.NO_MULTIPLES: Form.ANY_MULTIPLES}
_PATTERNS = {form: _words(pattern) for form, (_, pattern) in _FORMS.items()}

_ELEMENT = "|".join([*SYMBOLS, "aluminum", "sulphur", "cesium"])
_CHEMICAL = _words(
    rf"chemi\w+|elements?|compounds?|molecul\w+|(?:cat|an)?ions?|ionic|atoms?|atomic|isotopes?"
    rf"|gas(?:es)?|metals?|acids?|alkal\w+|salts?|\w*oxid\w+|react\w*|periodic|halogens?"
    rf"|combustion|electrolysis|decay\w*|{_ELEMENT}"
)
_WRITING = _words(
    r"(?:write|give|state|complete|what(?: is| are|'s)?|which|deduce|find|construct|suggest)"
    r"(?: [\w-]+){0,4} (?:formulae?|formulas|symbols?|equations?)|chemical symbols?|symbols? for"
)
_CHEMISTRY_ONLY = _words(
    r"(?:word|half|symbol|nuclear|decay)[- ]equations?|(?<!the )(?<!a )balances?"
    r"|(?:which|what|name the|identify the|(?:symbol|notation) (?:of|for) \w+) (?:nuclide|isotope)"
    r"|electron(?:ic)? (?:configuration|structure|arrangement)s?|formulae? (?:of|for)"
)
_ANOTHER_SUBJECT = _words(
    r"calculate|work out|solve|how (?:many|much)|formula mass|spreadsheet|excel|cells? [a-z]\d+"
    r"|(?:for|of) (?:the |electrical )?(?:area|volume|power|speed|force|work|current|unit|energy)"
    r"|bank|account|nth|perimeter|which (?:letter|option|row|diagram)"
)
_A_NAME = _words(r"name|identify|gas|substance|compound|product|metal|element")


@dataclass(frozen=True)
class Asked:
    question: str
    """In plain notation."""
    forms: frozenset[str]
    marks: float

    @property
    def accepts_name(self) -> bool:
        return Form.FORMULA not in self.forms

    @property
    def wants_name(self) -> bool:
        """Whether the question is about which substance it is, and not how to write it."""
        return self.accepts_name and bool(_A_NAME.search(self.question))

    def short_by(self, marks: float, reason: str, span: Span) -> Finding:
        """The finding for an answer that is right but for faults that cost this many marks."""
        earned = floor(self.marks - marks + 1e-9)
        if earned <= 0:
            return Finding.wrong(reason, span)
        return Finding.partly(earned / self.marks, reason, span)


def is_about_chemistry(question: str) -> bool:
    return bool(_CHEMICAL.search(question))


def asks_for_chemistry(question: str) -> bool:
    if _ANOTHER_SUBJECT.search(question):
        return False
    is_written = _WRITING.search(question) and is_about_chemistry(question)
    return bool(is_written or _CHEMISTRY_ONLY.search(question))


def demanded(instructions: str, *forms: Form) -> tuple[Demand, ...]:
    """Those of the forms that the instructions ask for."""
    found = [form for form in forms if _PATTERNS[form].search(instructions)]
    found = [form for form in found if _WAIVERS.get(form) not in found]
    if Form.MOLECULAR in found and Form.STRUCTURAL in found:
        # One is given and the other wanted, and the key shows which.
        found = [form for form in found if form not in (Form.MOLECULAR, Form.STRUCTURAL)]
    return tuple(map(demand, found))


def demand(form: Form) -> Demand:
    return Demand(code=form.value, text=_FORMS[form][0])
