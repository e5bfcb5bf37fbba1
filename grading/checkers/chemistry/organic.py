"""Which atoms a condensed formula joins, so that isomers differ and C2H5OH is HOCH2CH3."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from grading.checkers.chemistry.elements import HALOGENS
from grading.checkers.chemistry.species import Parts, Species, read_term

_PHENYL = "Db"
"""A benzene ring is one atom here. It borrows a symbol that no organic formula has."""
_VALENCES = {"C": 4, "N": 3, "O": 2, "S": 2, _PHENYL: 1, **dict.fromkeys(HALOGENS, 1)}
_MOST_ATOMS = 150
_SHORTHANDS = [
    (r"(?<!C)O[O2]C(?![a-z])", "OC(O)"),
    (r"^OHC(?=[C(])", "CH(O)"),
    (r"C6H5(?!\d)", _PHENYL),
    (r"^(?:C2H5|H5C2)(?!\d)", "CH3CH2"),
    (r"C2H5(?!\d)", "CH2CH3"),
]


@dataclass(eq=False)
class _Atom:
    symbol: str
    hydrogens: int = 0
    neighbours: list["_Atom"] = field(default_factory=list)
    is_closed: bool = False

    @property
    def free(self) -> int:
        used = self.hydrogens + len(self.neighbours)
        return 0 if self.is_closed else _VALENCES[self.symbol] - used

    def join(self, other: "_Atom") -> None:
        self.neighbours.append(other)
        other.neighbours.append(self)

    def outline(self, parent: "_Atom | None" = None) -> str:
        branches = sorted(atom.outline(self) for atom in self.neighbours if atom is not parent)
        return f"{self.symbol}{self.hydrogens}({''.join(branches)})"


class _UnreadableError(Exception):
    """The formula does not show how its atoms are joined."""


def is_organic(species: Species) -> bool:
    is_carbonate = "CO3" in _written(species.parts)
    return "C" in species.atoms and "H" in species.atoms and not is_carbonate


def is_molecular(species: Species) -> bool:
    """Whether each element is written once, as in C2H6O."""
    parts = species.parts
    return len(parts) == len(species.atoms) and all(isinstance(part, str) for part, _ in parts)


@lru_cache(maxsize=512)
def structure(species: Species) -> str | None:
    """A text that is equal for two ways to write one molecule. None if the formula hides that."""
    if is_molecular(species) or species.atoms.total() > _MOST_ATOMS:
        return None
    formula = _written(species.parts)
    for shorthand, spelled in _SHORTHANDS:
        formula = re.sub(shorthand, spelled, formula)
    term = read_term(formula)
    try:
        atoms = _chain(term.species.parts) if term else []
    except _UnreadableError:
        return None
    return min((atom.outline() for atom in atoms), default=None)


def _written(parts: Parts) -> str:
    return "".join(
        (part if isinstance(part, str) else f"({_written(part)})") + str(count) * (count > 1)
        for part, count in parts
    )


def _chain(parts: Parts, root: _Atom | None = None) -> list[_Atom]:
    """Joins each atom to the latest that has a bond to spare. Bond orders follow from hydrogens."""
    atoms: list[_Atom] = []
    chain = [root] if root else []
    leading: list[Parts] = []
    hydrogens = 0
    units = list(_units(parts))
    for place, (unit, count) in enumerate(units):
        latest = next((atom for atom in reversed(chain) if atom.free > 0), None)
        if unit == "H" and not chain:
            hydrogens += count
        elif unit == "H":
            (latest or chain[-1]).hydrogens += count
        elif not isinstance(unit, str) and not chain:
            leading.append(unit)
        elif chain and not latest:
            raise _UnreadableError
        elif not isinstance(unit, str):
            atoms += _chain(unit, latest)
        else:
            atom = _Atom(unit, hydrogens)
            if latest:
                is_hydroxyl = units[place + 1 : place + 2] == [("H", 1)]
                atom.is_closed = unit == "O" and latest.free >= 3 and not is_hydroxyl
                latest.join(atom)
            for group in leading:
                atoms += _leading_branch(group, atom)
            chain.append(atom)
            atoms.append(atom)
            leading, hydrogens = [], 0
    if leading:
        raise _UnreadableError
    return atoms


def _leading_branch(group: Parts, atom: _Atom) -> list[_Atom]:
    """Joins a group written before its atom, as in (CH3)2CHOH, by its far end."""
    branch = _chain(group)
    end = next((last for last in reversed(branch) if last.free > 0), None)
    if not end:
        raise _UnreadableError
    end.join(atom)
    return branch


def _units(parts: Parts) -> Iterator[tuple[str | Parts, int]]:
    """Yields the atoms and groups one at a time, but hydrogens with their count.

    A run of CH2 is part of the chain, and metals are left out.
    """
    for part, count in parts:
        if part == "H":
            yield part, count
        elif part == "C" and count > 1:
            raise _UnreadableError
        elif part == (("C", 1), ("H", 2)):
            yield from [("C", 1), ("H", 2)] * count
        elif not isinstance(part, str) or part in _VALENCES:
            yield from [(part, 1)] * count
