"""Units of measurement. Pint sees only names that were vetted here, never a student's text."""

import re
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from grading.language.lexicon import load_lexicon
from grading.language.stopwords import FUNCTION_WORDS

_NAME = r"[A-Za-zμΩ]{1,20}"
_FACTOR = rf"(?:(?:square|cubic) )?({_NAME})(?:\^?(-?[1-4])(?!\d)| (squared|cubed)\b)?"
UNIT = re.compile(
    rf"[ -]?(?:%|per ?cent|(?:°|deg(?:rees?)?) ?(?i:celsius|centigrade|fahrenheit|[cf])?"
    rf"|{_FACTOR}(?:(?: ?/ ?| per | an? |[ ·](?={_NAME}\^?-)){_FACTOR}){{0,2}})"
)
_POWERS = {"square": 2, "squared": 2, "cubic": 3, "cubed": 3}
_SYMBOLS = frozenset(
    [
        "m",
        "km",
        "cm",
        "mm",
        "nm",
        "μm",
        "um",
        "dm",
        "ft",
        "mi",
        "yd",
        "g",
        "kg",
        "mg",
        "μg",
        "lb",
        "lbs",
        "oz",
        "s",
        "ms",
        "ns",
        "sec",
        "secs",
        "min",
        "mins",
        "h",
        "hr",
        "hrs",
        "l",
        "L",
        "ml",
        "mL",
        "cl",
        "cc",
        "mol",
        "mmol",
        "N",
        "kN",
        "J",
        "kJ",
        "MJ",
        "cal",
        "kcal",
        "eV",
        "Wh",
        "kWh",
        "W",
        "kW",
        "MW",
        "V",
        "mV",
        "kV",
        "A",
        "mA",
        "amp",
        "amps",
        "Ω",
        "kΩ",
        "Hz",
        "kHz",
        "MHz",
        "GHz",
        "Pa",
        "kPa",
        "MPa",
        "atm",
        "mmHg",
        "psi",
        "K",
        "mph",
        "kph",
        "dB",
        "rad",
        "kB",
        "MB",
        "GB",
        "TB",
    ]
)
_BY_LOWER_CASE = {symbol.lower(): symbol for symbol in sorted(_SYMBOLS) if symbol != "A"}
_TEMPERATURES = {"c": "degC", "celsius": "degC", "centigrade": "degC", "f": "degF"}
_TEMPERATURES |= {"fahrenheit": "degF"}
# Pint also knows points, counts, turns, cups and many more that are seldom meant as units.
_FULL_NAME = re.compile(
    r"(?:kilo|centi|milli|micro|nano|mega|giga|deci|tera)?(?:met(?:er|re)|gram|lit(?:er|re)|second"
    r"|joule|watt|volt|amp|ampere|ohm|newton|pascal|hertz|mole|byte|bit|calorie|coulomb|kelvin)s?"
    r"|(?:minute|hour|day|week|month|year|mile|yard|ounce|tonne|gallon|hectare|radian)s?"
    r"|inch(?:es)?|foot|feet|decades?|century"
)
_PINT = threading.Lock()


@dataclass(frozen=True)
class Unit:
    """A value in this unit is `value * size + offset` in the base units of its dimension."""

    dimension: str
    size: float
    offset: float = 0


PERCENT = Unit("ratio", 0.01)
DEGREES = Unit("degrees", 1)
"""Of an angle, or of whichever temperature scale is meant."""


@lru_cache(maxsize=4096)
def parse_unit(text: str) -> Unit | None:
    if re.fullmatch(r"%|per ?cent", text):
        return PERCENT
    scale = re.sub(r"^(?:°|deg(?:rees?)?) ?", "", text.lower())
    if not scale:
        return DEGREES
    if scale in _TEMPERATURES:
        return _measure(((_TEMPERATURES[scale], 1),))
    factors = []
    for place, part in enumerate(re.split(r" ?/ ?| per | an? ", text)):
        for factor in re.finditer(_FACTOR, part):
            if (name := _vetted(factor[1])) is None:
                return None
            power = int(factor[2] or _POWERS.get(factor[3] or factor[0].partition(" ")[0], 1))
            factors.append((name, -power if place else power))
    return _measure(tuple(factors)) if factors else None


def _vetted(name: str) -> str | None:
    form = name.lower()
    if name in _SYMBOLS:
        return name
    if _FULL_NAME.fullmatch(form):
        return form if form == "hertz" else load_lexicon().lemma(form, "n").removesuffix("s")
    return None if form in FUNCTION_WORDS else _BY_LOWER_CASE.get(form)


def _measure(factors: tuple[tuple[str, int], ...]) -> Unit | None:
    import pint  # slow to load, and most questions have no units

    with _PINT:
        registry = _registry()
        try:
            unit = registry.Unit("*".join(f"{name}**{power}" for name, power in factors))
            zero, one = (registry.Quantity(x, unit).to_base_units() for x in (0.0, 1.0))
        except pint.PintError:
            return None
    return Unit(str(one.units), one.magnitude - zero.magnitude, zero.magnitude)


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()
