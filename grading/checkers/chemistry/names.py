"""The names of the substances that schools meet."""

import re
from functools import cache, lru_cache
from math import lcm

from grading.checkers.chemistry.elements import DIATOMIC, NAMES
from grading.checkers.chemistry.species import Species, read_term
from grading.language.slips import is_slip

_COMPOUNDS = """
    water H2O, steam H2O, water vapour H2O, hydrogen peroxide H2O2, ozone O3, ammonia NH3,
    carbon dioxide CO2, carbon monoxide CO, sulfur dioxide SO2, sulfur trioxide SO3,
    nitrogen monoxide NO, nitric oxide NO, nitrogen dioxide NO2, nitrous oxide N2O,
    silicon dioxide SiO2, silica SiO2, manganese dioxide MnO2, hydrochloric acid HCl,
    hydrofluoric acid HF, sulfuric acid H2SO4, nitric acid HNO3, phosphoric acid H3PO4,
    carbonic acid H2CO3, ethanoic acid CH3COOH, acetic acid CH3COOH, methanoic acid HCOOH,
    lactic acid C3H6O3, glucose C6H12O6, sucrose C12H22O11, methane CH4, ethane C2H6,
    propane C3H8, butane C4H10, pentane C5H12, hexane C6H14, octane C8H18, ethene C2H4,
    ethylene C2H4, propene C3H6, butene C4H8, ethyne C2H2, benzene C6H6, methanol CH3OH,
    ethanol C2H5OH, table salt NaCl, baking soda NaHCO3, quicklime CaO, hydronium H3O+
"""
_CATIONS = """
    H+ Li+ Na+ K+ Rb+ Cs+ Ag+ Be2+ Mg2+ Ca2+ Sr2+ Ba2+ Zn2+ Ni2+ Co2+ Al3+ Cr3+
    Cu+ Cu2+ Fe2+ Fe3+ Pb2+ Pb4+ Sn2+ Sn4+ Mn2+ Mn4+
"""
_ANIONS = """
    fluoride F-, chloride Cl-, bromide Br-, iodide I-, oxide O2-, sulfide S2-, nitride N3-,
    hydride H-, hydroxide OH-, cyanide CN-, nitrate NO3-, nitrite NO2-, sulfate SO42-,
    sulfite SO32-, carbonate CO32-, hydrogencarbonate HCO3-, hydrogen carbonate HCO3-,
    bicarbonate HCO3-, phosphate PO43-, permanganate MnO4-, dichromate Cr2O72-, thiosulfate S2O32-
"""
_NUMERALS = ["", "i", "ii", "iii", "iv"]
_NUMERAL = re.compile(r"\([iv]+\)")
_SPELLINGS = {"sulph": "sulf", "aluminum": "aluminium", "cesium": "caesium", "vapor": "vapour"}
_SPELLINGS |= {" ions": " ion"}


@lru_cache(maxsize=4096)
def standard_name(name: str) -> str:
    """The name in lower case and British spelling, with a numeral as in "iron(iii) oxide"."""
    name = re.sub("|".join(_SPELLINGS), lambda m: _SPELLINGS[m[0]], " ".join(name.lower().split()))
    return re.sub(r" ?\( ?([iv]+) ?\) ?| ([iv]+)\b ?", lambda m: f"({m[1] or m[2]}) ", name).strip()


def named(name: str) -> frozenset[Species]:
    """What the name can mean. "Iron oxide" is two things, and "oxygen" an atom or a molecule."""
    return frozenset(_substances().get(standard_name(name), ()))


def names_of(species: Species) -> list[str]:
    return _names().get(species, [])


def is_same_name(typed: str, name: str) -> bool:
    """Whether the names match, forgiving a slip but not sulfite for sulfate, or a wrong numeral."""
    typed, name = standard_name(typed), standard_name(name)
    if not (_NUMERAL.search(typed) and _NUMERAL.search(name)):
        typed, name = _NUMERAL.sub("", typed), _NUMERAL.sub("", name)
    if typed.replace(" ", "") == name.replace(" ", ""):
        return True
    if named(typed) or len(typed.split()) != len(name.split()):
        return False
    pairs = zip(typed.split(), name.split(), strict=True)
    return all(a == b or (not named(a) and "(" not in a and is_slip(a, b)) for a, b in pairs)


@cache
def _names() -> dict[Species, list[str]]:
    names: dict[Species, list[str]] = {}
    for name, meanings in _substances().items():
        for species in meanings:
            names.setdefault(species, []).append(name)
    return names


@cache
def _substances() -> dict[str, set[Species]]:
    anions = _table(_ANIONS)
    rows = [*_table(_COMPOUNDS), *anions, *((f"{name} ion", ion) for name, ion in anions)]
    rows += [(name, symbol) for symbol, name in NAMES.items()]
    rows += [(NAMES[symbol], f"{symbol}2") for symbol in DIATOMIC]
    cations = [("ammonium", "NH4+")]
    for ion in _CATIONS.split():
        name = NAMES[ion.rstrip("+234")]
        cations += [(name, ion), (f"{name}({_NUMERALS[_species(ion).charge]})", ion)]
    rows += [(f"{name} ion", ion) for name, ion in cations]
    rows += [(f"{a} {b}", _salt(cation, anion)) for a, cation in cations for b, anion in anions]
    substances: dict[str, set[Species]] = {}
    for name, formula in rows:
        substances.setdefault(name, set()).add(_species(formula))
    return substances


def _table(text: str) -> list[tuple[str, str]]:
    rows = (row.strip().rpartition(" ") for row in text.split(","))
    return [(name, formula) for name, _, formula in rows]


def _species(formula: str) -> Species:
    term = read_term(formula)
    assert term, formula
    return term.species


def _salt(*ions: str) -> str:
    terms = [term for ion in ions if (term := read_term(ion))]
    total = lcm(*(term.species.charge for term in terms))
    counts = (total // abs(term.species.charge) for term in terms)
    return "".join(
        term.formula if count == 1 else f"({term.formula}){count}"
        for term, count in zip(terms, counts, strict=True)
    )
