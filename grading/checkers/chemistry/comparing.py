"""Whether two formulae are one substance, and how they differ if not."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import gcd

from grading.checkers.chemistry.asking import Asked, Form
from grading.checkers.chemistry.organic import is_molecular, is_organic, structure
from grading.checkers.chemistry.species import Parts, Species, Term, read_term, ungrouped

STATES_MISSING = "Add the state symbols."
STATES_WRONG = "Check the state symbols."
CHARGE = "Check the charge."

_TWO_SPELLINGS = [("HO", "OH"), ("HOH", "H2O"), ("H3N", "NH3"), ("OCO", "CO2")]
_TWO_SPELLINGS += [(f"{a}O{b}", f"{a}{b}O") for a in ("", "H", "Na", "K") for b in ("Cl", "Br")]
_USUAL = {
    rare.species.parts: usual.species.parts
    for pair in _TWO_SPELLINGS
    if (rare := read_term(pair[0])) and (usual := read_term(pair[1]))
}


@dataclass(frozen=True)
class Likeness:
    fault: str | None = None
    is_unsure: bool = False


def compare(given: Species, wanted: Species, asked: Asked) -> Likeness:
    if given.atoms != wanted.atoms:
        return Likeness(_miscount(given, wanted))
    if given.charge != wanted.charge:
        return Likeness(CHARGE)
    if given.is_radical != wanted.is_radical:
        return Likeness("Check for a radical's dot.")
    if _usual(given.parts) == _usual(wanted.parts):
        return Likeness()
    if is_organic(wanted):
        return _compare_organic(given, wanted, asked)
    if _has_brackets(given) != _has_brackets(wanted):
        return Likeness("Check the brackets.")
    return Likeness("Check the order of the elements.", is_unsure=True)


def state_fault(pairs: Iterable[tuple[Term, Term]], asked: Asked) -> Likeness:
    """Compares the state symbols of (given, wanted) pairs. One not asked for may be left out."""
    states = [(given.state, wanted.state) for given, wanted in pairs if wanted.species.parts]
    is_demanded = Form.STATES in asked.forms
    if Form.ANY_STATES in asked.forms:
        return Likeness()
    if any(given and wanted and given != wanted for given, wanted in states):
        return Likeness(STATES_WRONG, is_unsure=not is_demanded)
    if not is_demanded:
        return Likeness()
    is_keyed = any(wanted for _, wanted in states)
    if any(not given and (wanted or not is_keyed) for given, wanted in states):
        return Likeness(STATES_MISSING)
    return Likeness(is_unsure=not is_keyed)


def _compare_organic(given: Species, wanted: Species, asked: Asked) -> Likeness:
    if structure(given) and structure(wanted):
        is_same = structure(given) == structure(wanted)
        return Likeness(None if is_same else "The atoms are right, but not how they are joined.")
    if is_molecular(given) and is_molecular(wanted):
        return Likeness()
    if Form.STRUCTURAL in asked.forms and is_molecular(given):
        return Likeness("Write the formula to show how the atoms are joined.")
    if Form.MOLECULAR in asked.forms and is_molecular(wanted):
        return Likeness("Write each element once, with its total.")
    return Likeness(is_unsure=True)


def _miscount(given: Species, wanted: Species) -> str:
    if given.atoms.keys() != wanted.atoms.keys():
        return "Check which elements it has." if len(wanted.atoms) > 1 else "Check the element."
    if _has_brackets(wanted) and _without_brackets(given.parts) == _without_brackets(wanted.parts):
        return "Check the brackets."
    if _ratio(given) == _ratio(wanted) and len(wanted.atoms) > 1:
        return "The ratio is right. Check the number of each atom."
    if given.charge and given.charge != wanted.charge:
        return "Check the subscripts and the charge."
    return "Check the subscripts."


def _usual(parts: Parts) -> Parts:
    return _USUAL.get(ungrouped(parts), ungrouped(parts))


def _has_brackets(species: Species) -> bool:
    return not all(isinstance(part, str) for part, _ in ungrouped(species.parts))


def _without_brackets(parts: Parts) -> str:
    return "".join(
        (part if isinstance(part, str) else _without_brackets(part)) + str(count) * (count > 1)
        for part, count in parts
    )


def _ratio(species: Species) -> dict[str, int]:
    factor = gcd(*species.atoms.values())
    return {symbol: count // factor for symbol, count in species.atoms.items()}
