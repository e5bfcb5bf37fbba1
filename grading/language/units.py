"""Reads units of measurement, and converts between them exactly.

Pint loads only when two different units meet, and sees only the names in `unit_names`.
"""

import re
import threading
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from itertools import islice, product
from typing import Any, NamedTuple

from grading.language.stopwords import FUNCTION_WORDS
from grading.language.unit_names import Factors, meanings, slips

_FACTOR = re.compile(
    r"""(?P<shape>(?i:square[ ]|sq\.?[ ]?|cubic[ ]))?
    (?: (?:°|(?i:deg(?:rees?|s)?))[ ]?(?P<scale>(?i:celsius|centigrade|fahrenheit|kelvin|[cfk]))
      | (?P<name>[%°£$€¢¥₹]|(?i:per[ ]?cent|light[ -]years?)|[A-Za-zμΩ]{1,20}) )
    (?:(?<![A-Za-zμΩ])|(?![^\W\d_]))
    (?:(?<![%°£$€¢¥₹])
       (?:\^\(?(?P<power>[-+]?[1-4])(?:(?<=\(.)\)|(?<=\(..)\))?|(?P<bare>-[1-4]|[23]))(?!\d|\.\d)
      | [ ](?P<word>squared|cubed)\b)?""",
    re.VERBOSE,
)
_JOINT = re.compile(r"(?P<per> ?/ ?\(?| (?:per|an?|each|every) )| ?[·*] ?|[ .-]|")
_ENDS_CLAUSE = re.compile(r"(?m) ?(?:$|[.,;)=/^]|[23]\b)")
_POWERS = {"square": 2, "sq": 2, "squared": 2, "cubic": 3, "cubed": 3}
_MOST_FACTORS = 4
_MOST_READINGS = 12
_PINT = threading.Lock()


class _Measure(NamedTuple):
    """A value in this unit is `value * size + offset` in the base units of its dimension."""

    dimension: frozenset[tuple[str, int]]
    size: Fraction
    offset: Fraction = Fraction(0)


# What Pint lacks, or takes for a plain number: its dimension and size.
_BASES = ("GBP", "USD", "EUR", "JPY", "INR", "dB", "percent", "unit", "beat", "revolution")
_OWN = {name: (name, Fraction(1)) for name in _BASES}
_OWN |= {"penny": ("GBP", Fraction(1, 100)), "cent": ("USD", Fraction(1, 100))}
_MONEY = {"GBP", "USD", "EUR", "JPY", "INR", "penny", "cent"}


@dataclass(frozen=True)
class Unit:
    readings: tuple[Factors, ...]
    """What it means as written, likeliest first."""
    slips: tuple[Factors, ...] = ()
    """What else a careless writer may mean by it."""

    def is_a(self, *names: str) -> bool:
        return any(((name, 1),) in self.readings for name in names)

    @property
    def is_money(self) -> bool:
        return self.is_a(*_MONEY)

    @property
    def is_temperature(self) -> bool:
        return self.is_a("degC", "degF", "kelvin")

    def is_same(self, wanted: "Unit") -> bool:
        return any(reading in wanted.readings for reading in (*self.readings, *self.slips))


PERCENT = Unit(((("percent", 1),),))


def unit_at(text: str, start: int) -> tuple[Unit | None, int]:
    """The longest run of words here that is a unit, and where it ends."""
    place = start + text.startswith((" ", "-"), start)
    parts: list[Unit] = []
    end, sign = start, 1
    while len(parts) < _MOST_FACTORS and (factor := _FACTOR.match(text, place)):
        is_divisor = sign < 0
        part = _factor(factor, sign)
        is_spaced = bool(parts) and text[end:place] in (" ", "-", ".")
        if part is None or (is_spaced and not is_divisor and not _multiplies(factor)):
            break
        parts.append(part)
        end = factor.end()
        joint = _JOINT.match(text, end)
        if part.is_money or part == PERCENT or not joint:
            break
        place, sign = joint.end(), -1 if joint["per"] else sign
    if not parts:
        return None, start
    is_open = text.count("(", start, end) > text.count(")", start, end)
    return _product(tuple(parts)), end + (is_open and text.startswith(")", end))


def parse_unit(text: str) -> Unit | None:
    unit, end = unit_at(text, 0)
    return unit if end == len(text) else None


def convert(
    value: Fraction, given: Unit, wanted: Unit, *, is_difference: bool = False
) -> Fraction | None:
    """The value in the wanted unit, or None if that measures something else.

    A difference of 1 °C is 1 K, though a temperature of 1 °C is not.
    """
    if given.is_same(wanted):
        return value
    for source, target in product((*given.readings, *given.slips), wanted.readings):
        theirs, ours = _measure(source), _measure(target)
        if theirs.dimension == ours.dimension:
            shift = 0 if is_difference else theirs.offset - ours.offset
            return (value * theirs.size + shift) / ours.size
    return None


def _multiplies(factor: re.Match[str]) -> bool:
    """Whether a word after a unit is part of it, as in "N m", and not the sentence going on."""
    name = factor["name"] or ""
    is_plain = bool(meanings(name)) and name not in ("A", "B", "C", "in", "t", "p")
    return is_plain or bool(factor["power"] or factor["bare"])


def _factor(factor: re.Match[str], sign: int) -> Unit | None:
    name = factor["name"] or factor["scale"].upper()
    is_word = name != "A" and name.lower() in FUNCTION_WORDS
    if is_word and not _ENDS_CLAUSE.match(factor.string, factor.end("name")):
        return None
    is_next_label = factor.string[factor.start() - 1 : factor.end() + 2] == f" {name} ="
    if is_next_label and len(name) == 1 and not meanings(name):  # "p = 11 n = 12"
        return None
    word = factor["word"] or (factor["shape"] or "").strip(". ").lower()
    power = int(factor["power"] or factor["bare"] or _POWERS.get(word, 1))
    return _named(name, power, sign, bool(factor["scale"]))


@lru_cache(maxsize=4096)
def _named(name: str, power: int, sign: int, is_scale: bool) -> Unit | None:
    name = re.sub(r"(?i)^per cent$", "percent", re.sub(r"(?i)^light.years?$", "ly", name))
    exact = meanings(name)[:1] if is_scale else meanings(name)
    if exact == [(("degree", 1),)]:  # of an angle, or of whichever scale is meant
        exact = [*exact, (("degC", 1),), (("degF", 1),)]
    careless = [] if is_scale else slips(name)

    def raised(found: list[Factors]) -> list[Factors]:
        """Applies the sign to every symbol, and the power to the last alone: "Nm^2"."""
        powered = ([*rest, (last, times * power)] for *rest, (last, times) in found)
        return [tuple((each, times * sign) for each, times in factors) for factors in powered]

    if power < 0 or (sign < 0 and not exact):
        # Symbols run together: "ms^-1", "J/kgK".
        cuts = ((name[:cut], name[cut:]) for cut in range(1, len(name)))
        pairs = (product(meanings(a) or slips(a), meanings(b) or slips(b)) for a, b in cuts)
        exact = [*(a + b for pair in pairs for a, b in pair), *exact]
    if not exact and not careless:
        return None
    return Unit(tuple(raised(exact or careless)), tuple(raised(careless if exact else [])))


@lru_cache(maxsize=4096)
def _product(parts: tuple[Unit, ...]) -> Unit:
    def multiplied(choices: list[tuple[Factors, ...]]) -> tuple[Factors, ...]:
        return tuple(map(_gathered, islice(product(*choices), _MOST_READINGS)))

    readings = multiplied([part.readings for part in parts])
    careless = multiplied([(*part.readings, *part.slips) for part in parts])
    return Unit(readings, tuple(each for each in careless if each not in readings))


def _gathered(parts: tuple[Factors, ...]) -> Factors:
    powers: Counter[str] = Counter()
    for factors in parts:
        for name, power in factors:
            powers[name] += power
    return tuple(sorted(powers.items()))


@lru_cache(maxsize=4096)
def _measure(factors: Factors) -> _Measure:
    if len(factors) == 1 and factors[0][1] == 1:
        return _measure_of(factors[0][0])
    size = Fraction(1)
    dimensions = []
    for name, power in factors:
        measure = _measure_of(name)
        size *= measure.size**power
        dimensions.append(tuple((base, times * power) for base, times in measure.dimension))
    return _Measure(frozenset(each for each in _gathered(tuple(dimensions)) if each[1]), size)


@cache
def _measure_of(name: str) -> _Measure:
    if name in _OWN:
        dimension, size = _OWN[name]
        return _Measure(frozenset({(dimension, 1)}), size)
    with _PINT:
        zero, one = (_registry().Quantity(Fraction(x), name).to_root_units() for x in (0, 1))
    bases = frozenset((base, int(power)) for base, power in one.unit_items())
    return _Measure(bases, Fraction(one.magnitude - zero.magnitude), Fraction(zero.magnitude))


@cache
def _registry() -> Any:
    import pint  # slow to load, and most answers use the key's own unit

    return pint.UnitRegistry(non_int_type=Fraction)
