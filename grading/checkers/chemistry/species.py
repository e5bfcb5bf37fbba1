"""Reads one substance, with the number in front of it, its charge and its state."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from grading.checkers.chemistry.elements import DIATOMIC, HALOGENS, NAMES

Parts = tuple[tuple["str | Parts", int], ...]
"""Elements and bracketed groups in the order written, each with its subscript."""

LONGEST_TERM = 80
COEFFICIENT = r"(?:\d{1,3} )?\d{1,3}/[1-9]\d?|\(\d{1,3}/[1-9]\d?\)|\d{0,3}\.\d{1,3}|[1-9]\d{0,2}"
STATE = r"\( ?(?P<state>(?i:aq(?:ueous)?\.?|s(?:olid)?|l(?:iquid)?|g(?:as)?|ℓ)) ?\)"

_TERM = re.compile(rf"(?:(?P<count>{COEFFICIENT}) ?)?(?P<rest>[A-Z(\[e·].*?)(?: ?_?{STATE})?")
_SIGNED = r"[1-9]? ?[+-]|[+-][1-9]|\+{2,4}|-{2,4}"
_CHARGE = re.compile(
    r"(?P<body>.*?[\w)\]])"
    rf"(?:(?P<apart> ?\^ ?| )?(?P<charge>{_SIGNED})| ?\^?\((?P<held>{_SIGNED})\))"
)
_PIECE = re.compile(
    r"(?:(?P<symbol>[A-Z][a-z]?)|(?P<close>[)\]]))(?:_?(?P<count>[1-9]\d{0,3}))?"
    r"|(?P<open>[(\[])|[-=≡#](?=[A-Z(])"
)
# A full stop could end a sentence, so it joins only water.
_ADDUCT = re.compile(
    r"(?P<host>.+?) ?(?:·|[.*](?=[\d/. ]*H_?2O$)) ?"
    r"(?:(?P<half>1/2|0\.5)|(?P<count>[1-9]\d?))? ?(?P<guest>[A-Z]\w*)"
)
_CLOSING = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Species:
    parts: Parts
    charge: int = 0
    is_radical: bool = False

    @cached_property
    def atoms(self) -> Counter[str]:
        return _atoms(self.parts)


ELECTRON = Species((), -1)


@dataclass(frozen=True)
class Term:
    species: Species
    count: Fraction
    state: str | None
    """Its first letter."""
    formula: str
    """As typed, without its charge."""


def read_term(text: str, expected: Collection[Species] = ()) -> Term | None:
    """Reads the text as one term, or gives None.

    Where it can be read two ways, as O2- can, an expected reading is preferred.
    """
    if len(text) > LONGEST_TERM or not (term := _TERM.fullmatch(text)):
        return None
    readings = list(_readings(term["rest"]))
    if not readings:
        return None
    species, formula = next((r for r in readings if r[0] in expected), readings[0])
    state = term["state"][0].lower() if term["state"] else None
    return Term(species, read_coefficient(term["count"] or "1"), state, formula)


def read_coefficient(text: str) -> Fraction:
    return sum(map(Fraction, text.strip("()").split()), Fraction())


def _readings(text: str) -> Iterator[tuple[Species, str]]:
    if re.fullmatch(r"[eE](?:\^?(?:1?-|-1|\(-\))| -)?", text):
        yield ELECTRON, "e"
        return
    bare = re.sub(r"^·|\^?·$", "", text)
    for formula, charge in _charges(bare):
        if parts := _parts(formula):
            yield Species(parts, charge, is_radical=bare != text), formula.replace("_", "")


def _charges(text: str) -> list[tuple[str, int]]:
    """The ways to divide the text into a formula and a charge, the likeliest first."""
    if not (ion := _CHARGE.fullmatch(text)):
        return [(text, 0)]
    body, sign = ion["body"], (ion["charge"] or ion["held"]).replace(" ", "")
    as_charge = body, _size(sign)
    if ion["apart"] or ion["held"] or not sign[0].isdigit():
        return [as_charge]
    digit = sign[0]
    as_subscript = body + digit, _size(sign[1])
    if body in NAMES:  # Fe3+ and O2-, but I3- and N2+
        is_molecule = (body in DIATOMIC and sign == "2+") or (body in HALOGENS and sign == "3-")
        is_charge = not is_molecule
    else:  # SO42- and [CuCl4]2-, but NO3- and C4H10+
        is_charge = bool(re.search(r"\]$|^\([^()]*\)$|(?:[2-9]|\d\d)$", body))
    if body[-1] == "_":
        return [as_subscript]
    return [as_charge, as_subscript] if is_charge or digit == "1" else [as_subscript, as_charge]


def _size(charge: str) -> int:
    size = int(charge.strip("+-") or len(charge))
    return -size if "-" in charge else size


def _parts(formula: str) -> Parts | None:
    if adduct := _ADDUCT.fullmatch(formula):
        host, guest = _parts(adduct["host"]), _parts(adduct["guest"])
        hosts = 2 if adduct["half"] else 1  # CaSO4·½H2O is (CaSO4)2·H2O
        return host and guest and ((host, hosts), (guest, int(adduct["count"] or 1)))
    groups: list[list[tuple[str | Parts, int]]] = [[]]
    closings: list[str] = []
    place = 0
    while piece := _PIECE.match(formula, place):
        place, count = piece.end(), int(piece["count"] or 1)
        if piece["open"]:
            groups.append([])
            closings.append(_CLOSING[piece["open"]])
        elif piece["close"]:
            if not closings or closings.pop() != piece["close"] or not (group := groups.pop()):
                return None
            # Brackets round one element change nothing.
            only, each = group[0]
            groups[-1].append((only, each * count) if len(group) == 1 else (tuple(group), count))
        elif piece["symbol"]:
            if piece["symbol"] not in NAMES:
                return None
            groups[-1].append((piece["symbol"], count))
    return tuple(groups[0]) if place == len(formula) and not closings else None


def _atoms(parts: Parts) -> Counter[str]:
    atoms: Counter[str] = Counter()
    for part, count in parts:
        for symbol, each in ({part: 1} if isinstance(part, str) else _atoms(part)).items():
            atoms[symbol] += each * count
    return atoms


def ungrouped(parts: Parts) -> Parts:
    """Removes the brackets that have no subscript: Na(OH) is NaOH."""
    flat: list[tuple[str | Parts, int]] = []
    for part, count in parts:
        if isinstance(part, str):
            flat.append((part, count))
        else:
            flat += ungrouped(part) if count == 1 else [(ungrouped(part), count)]
    return tuple(flat)
