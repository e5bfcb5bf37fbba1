"""Hints at a formula or an equation: how to build it, a part of it, and miscounted ones."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from grading.checkers.chemistry.configurations import Configuration
from grading.checkers.chemistry.elements import NAMES
from grading.checkers.chemistry.formulae import Formula
from grading.checkers.chemistry.layout import count_arrows
from grading.checkers.chemistry.notation import plain
from grading.checkers.chemistry.nuclear import Isotope, NuclearEquation
from grading.checkers.chemistry.reactions import Coefficients, Reaction
from grading.checkers.chemistry.reading import targets
from grading.checkers.chemistry.species import Species, Term
from grading.checkers.chemistry.word_equations import WordEquation
from grading.checkers.hint import (
    BLANK,
    Hint,
    Need,
    Rung,
    cue,
    filled,
    last_piece_out,
    miscounted,
    options,
)

_BALANCE = "Count each element's atoms on both sides. Change only the numbers in front."
_CUES = {
    Coefficients: _BALANCE,
    Configuration: "Count the electrons, allowing for any charge. Fill the lowest level first.",
    Isotope: "The mass number counts protons and neutrons. The protons alone fix the element.",
    NuclearEquation: "The mass numbers add up alike on both sides, and so do the atomic numbers.",
    WordEquation: "What you start with goes before the arrow, and what is made goes after it.",
}


def hints(need: Need) -> Iterator[Hint]:
    text = plain(need.point.text).text
    target = next(iter(targets(need.point.text)), None)
    if isinstance(target, Formula):
        yield from _formula(need, target.term.species)
    elif isinstance(target, Reaction):
        yield from _reaction(need, target.equation.left, target.equation.right)
    else:
        yield cue(_CUES.get(type(target), "Write it in chemical symbols, and mind the capitals."))
    if not (need.is_guarded or isinstance(target, Formula)):
        yield from last_piece_out(text)
    right, *wrong = (plain(each).text.replace("_", "") for each in (need.point.text, *need.wrong))
    rivals = _unbalanced(right) if isinstance(target, Reaction) else miscounted(right)
    rivals = rivals or _other_symbols(right) or _with_numbers(right)
    yield options(replace(need, wrong=tuple(wrong)), *rivals, right=right)


def _formula(need: Need, species: Species) -> Iterator[Hint]:
    if species.charge:
        yield cue("It is an ion, so show its charge. Were electrons lost or gained, and how many?")
    elif len(species.atoms) > 1:
        yield cue("Find which elements are in it, then how many atoms of each. Any charges cancel.")
    else:
        yield cue("A symbol begins with a capital, and some come from an old Latin name.")
    if len(species.atoms) > 1 and need.is_guarded:
        yield Hint(Rung.GAP, f"It has {len(species.atoms)} different elements in it.")
    elif len(species.atoms) > 1:
        names = ", ".join(f"{NAMES[symbol]} ({symbol})" for symbol in species.atoms)
        yield Hint(Rung.GAP, f"Its elements are {names}. How many atoms of each?")


def _reaction(need: Need, left: tuple[Term, ...], right: tuple[Term, ...]) -> Iterator[Hint]:
    if not count_arrows(plain(need.task.question).text):
        yield cue("Write the formula of everything that reacts and is made. Balance it last.")
        shape = " → ".join(" + ".join(BLANK for _term in side) for side in (left, right))
        yield Hint(Rung.GAP, f"The equation goes: {shape}")
        return
    yield cue(_BALANCE)
    before, after = (sum((t.species.atoms for t in side), Counter[str]()) for side in (left, right))
    if uneven := next((symbol for symbol in before if before[symbol] != after[symbol]), None):
        yield Hint(Rung.GAP, f"Start with the {NAMES[uneven]}, and then count the others again.")


def _unbalanced(equation: str) -> list[str]:
    """The equation with one more of a substance."""
    counts = re.finditer(r"(?:^|(?<=[+→⇌] ))\d{0,3}(?=[A-Z])", equation)
    return [filled(equation, str(int(each[0] or 1) + 1), each.span()) for each in counts]


def _other_symbols(symbol: str) -> list[str]:
    """For an element's symbol, others that begin as it or its name does."""
    initials = (symbol[0], NAMES[symbol][0].upper()) if symbol in NAMES else ()
    return [each for each in NAMES if each != symbol and each.startswith(initials)]


def _with_numbers(formula: str) -> list[str]:
    """Wrong ones for a formula that has no number to change."""
    last = [each.end() for each in re.finditer("[A-Z][a-z]?", formula)][-1:]
    return [f"{formula[:end]}{count}{formula[end:]}" for end in last for count in (2, 3)]
