"""The symbols and names of the units that schools use, with Pint's name for each."""

import re

_PREFIXES = {"p": "pico", "n": "nano", "μ": "micro", "u": "micro", "m": "milli", "c": "centi"}
_PREFIXES |= {"d": "deci", "h": "hecto", "k": "kilo", "M": "mega", "G": "giga", "T": "tera"}
_PREFIXES |= {"": ""}

# Symbol, Pint's name, and the prefixes in use. With every prefix, many words would be units.
_METRIC = """
    m meter pnμumcdk | g gram nμumk | s second nμm | l liter μmcd | L liter μmcd | mol mole μmk
    N newton mkM | J joule mkMG | W watt μmkMGT | V volt μmkM | A ampere μumM | Ω ohm mkM
    Hz hertz kMGT | Pa pascal hkMG | eV electron_volt kMG | Wh watt_hour kMG | cal calorie k
    C coulomb nμum | F farad pnμum | T tesla μm | Bq becquerel kM | Sv sievert μm | M molar m
    B byte kMGT | Ah ampere_hour m
"""
# Pint's name, then every way of writing it. Plurals in -s need no entry.
_OTHERS = """
    second sec secs | minute min mins | hour h hr hrs | year yr yrs | week wk wks | day | month
    century centuries | inch in inches | foot ft feet | yard yd yds | mile mi
    pound lb lbs | ounce oz | stone | tonne t | hectare ha | acre | imperial_gallon gallon
    imperial_pint pint | milliliter cc | kelvin K | degC C celsius centigrade
    degF F fahrenheit | radian rad rads | atmosphere atm | mmHg mmHg | psi | weber Wb | gray Gy
    ampere amp | light_year ly | astronomical_unit AU | dB dB decibel | kilobyte KB
    kilobit kb Kb kbit | megabit Mb Mbit | gigabit Gb Gbit | kibibyte KiB | mebibyte MiB
    gibibyte GiB | percent % | degree ° deg | GBP £ GBP pound quid | penny p pence pennies
    USD $ USD dollar | cent ¢ | EUR € EUR euro | JPY ¥ yen | INR ₹ rupee
    kilogram kilo | unit | beat breath | revolution rev
"""
# Symbols that stand for several units at once. After a slash, a unit divides.
_COMPOUNDS = """
    mph mile /hour | kph kilometer /hour | kmph kilometer /hour | kmh kilometer /hour
    mps meter /second | Nm newton meter | Ncm newton centimeter | kNm kilonewton meter
    Ns newton second | kgm kilogram meter | Ωm ohm meter | Js joule second | bps bit /second
    bpm beat /minute | rpm revolution /minute
    kbps kilobit /second | Mbps megabit /second | Gbps gigabit /second
"""
_SPELLED_METRIC = re.compile(
    rf"({'|'.join(_PREFIXES.values())})(met(?:er|re)|gram(?:me)?|lit(?:er|re)|second|joule|watt"
    r"|volt|amp(?:ere)?|ohm|newton|pascal|hertz|mole|molar|byte|bit|calorie|coulomb|farad|tesla"
    r"|becquerel|sievert)s?"
)
_RESPELLED = {"metre": "meter", "litre": "liter", "gramme": "gram", "amp": "ampere"}

Factors = tuple[tuple[str, int], ...]
"""Pint's names, each with its power."""


def _rows(table: str) -> list[list[str]]:
    return [row.split() for row in re.split(r"[|\n]", table) if row.strip()]


def _spellings() -> dict[str, list[Factors]]:
    found: dict[str, list[Factors]] = {}
    for name, *spellings in _rows(_OTHERS):
        for spelling in (*spellings, *([name] if name.isalpha() and name.islower() else [])):
            found.setdefault(spelling, []).append(((name, 1),))
    for symbol, name, prefixes in _rows(_METRIC):
        for prefix in ("", *prefixes):
            found.setdefault(prefix + symbol, []).append(((_PREFIXES[prefix] + name, 1),))
    for symbol, *names in _rows(_COMPOUNDS):
        found[symbol] = [tuple((name.lstrip("/"), -1 if "/" in name else 1) for name in names)]
    return found


_SPELLINGS = _spellings()
_SLIPS: dict[str, list[Factors]] = {"m": [(("minute", 1),)], "c": [(("cent", 1),)]}
for _spelling, _meanings in _SPELLINGS.items():
    _SLIPS[_spelling.lower()] = [*_SLIPS.get(_spelling.lower(), []), *_meanings]


def meanings(name: str) -> list[Factors]:
    """What a symbol or name means as it is written: "C" is a temperature or a charge."""
    if name in _SPELLINGS:
        return _SPELLINGS[name]
    word = name.lower()
    if metric := _SPELLED_METRIC.fullmatch(word):
        return [((metric[1] + _RESPELLED.get(metric[2], metric[2]), 1),)]
    singular = word.removesuffix("s")
    is_word = len(singular) > 2 or singular in ("kg", "km", "cm", "ml")
    return (_SPELLINGS.get(word) or _SPELLINGS.get(singular, [])) if is_word else []


def slips(name: str) -> list[Factors]:
    """What it may mean if its case is careless. "mW" is deliberate, so it is never "MW"."""
    exact = meanings(name)
    if exact and len(name) > 1 and not name.islower():
        return []
    found = [meaning for meaning in _SLIPS.get(name.lower(), []) if meaning not in exact]
    return sorted(found, key=lambda meaning: meaning == (("minute", 1),))
