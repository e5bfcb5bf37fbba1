"""Finds the numbers in plain text, however they are written, with their units. All are exact."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from grading.language.rewriting import Rewritten
from grading.language.units import Unit, parse_unit, unit_at
from grading.result import Span

_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= {"trillion": 10**12, "dozen": 12, "bn": 10**9}
_SHORT_SCALES = {"k": 10**3, "m": 10**6}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12}
_PARTS |= {"fifteenth": 15, "sixteenth": 16, "twentieth": 20, "hundredth": 100, "thousandth": 1000}
_SMALL = (
    "zero|nought|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_NUMBER_WORD = rf"(?:{_SMALL}|hundred|thousand|million|billion)\b"
_SPELLED = re.compile(
    rf"\b(?:(?:{_SMALL})\b|an? (?=hundred\b|thousand\b|[mb]illion\b)(?<!half a ){_NUMBER_WORD})"
    rf"(?:(?:[ -]| point |(?:(?<=hundred)|(?<=thousand)|(?<=illion))(?: and|,) )"
    rf"{_NUMBER_WORD}){{0,24}}",
    re.IGNORECASE,
)
_DIGITS = r"""
      [1-9]\d{0,2}(?:(?:,\d{3}){1,40}|(?:,\d\d){1,4},\d{3})(?:\.\d+)?(?!\d)
    | [1-9]\d{0,2}(?:[ ']\d{3}){1,40}(?:[.,]\d+)?(?![\d/])
    | [1-9]\d{0,2}(?:(?:\.\d{3}){2,40}(?:,\d+)?|\.\d{3},\d\d?)(?!\.?\d)
    | 0\.\d{3}(?:\ \d{3}){0,9}\ \d{1,3}(?![\d.,/])
    | \d+(?:\.\d+|(?<!\d,\d)(?<!\d,\d\d),\d+(?!,?\d))? | \.\d+
"""
_NUMBER = re.compile(
    rf"""
    (?P<sign>(?<![\w)^])(?<!\d\ )-|\b(?:minus|negative)\ (?<![\d)]\ minus\ ))?
    (?:(?P<currency>[$£€¥₹])\ ?(?P<debt>-)?)?
    (?:
        (?<![\w.^/])(?:(?P<units>\d{{1,9}})\ (?:and\ )?)?(?P<over>\d{{1,40}})
        (?:\ ?/\ ?|\ out\ of\ (?:every\ )?|\ over\ |(?<=\b1)\ in\ (?=\d{{1,3}}\b))
        (?P<under>[1-9]\d{{0,39}})(?![\d/^]|\.\d|[, ]\d{{3}}\b|e-?\d|\ ?[x×*]\ ?10\^)(?:ths?\b)?
      | \b(?:(?P<whole>\d{{1,9}})\ and\ )?(?P<count>\d{{1,3}}|an?)[ -]
        (?P<part>{"|".join(_PARTS)})s?\b
      | \b(?P<half>half)(?:\ an?\b|\b(?!-))
      | (?<![\w.^])(?P<recurring>\d{{1,9}}\.(?:\(\d{{1,20}}\)|\d{{0,20}}\[\d{{1,20}}\]
        |\d{{1,20}}(?:\.\.\.)?\ ?\(?(?:recurring|repeating|rec|r)\b))
      | (?:(?<![\w.^])(?<!\^-)|(?<=\bx))(?:10\^(?P<power>[-+]?\d{{1,3}}|\([-+]?\d{{1,3}}\))(?!\.?\d)
        | (?P<digits>{_DIGITS})
          (?:(?:e|\ e(?=[-+]?\d)|\ ?exp\ ?|\ ?(?:[x×*·]|times)\ ?10
                (?:\^|\*\*|(?=-\d)|\ to\ the\ (?:power\ (?:of\ )?)?))
             (?P<exponent>[-+]?\d{{1,3}}|\([-+]?\d{{1,3}}\))(?!\.?\d))?)
    )
    (?:\ ?(?P<scale>{"|".join(_SCALES)})s?\b|(?P<short>(?-i:k)|(?(currency)m|(?!)))\b)?
    """,
    re.IGNORECASE | re.VERBOSE,
)
NUMBER_WORDS = """
    three four five seven eight nine eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand
    million billion half third thirds quarter quarters percent degrees squared minus negative
"""
"""For correcting the spelling of a number."""
_BELOW_ZERO = re.compile(r" below (?:0|freezing)\b")
ROUGHLY = Fraction(1, 20)
"""The tolerance of a key that says "about"."""
_ROUGH = re.compile(r"(?i)(?:\b(?:about|around|approx\w*\.?|roughly|nearly)|(?<![\w)] )[~≈]) ?$")
_OF_A = re.compile(r" of an?\b")


class Notation(Enum):
    DECIMAL = auto()
    """Digits, with or without a point."""
    WORDS = auto()
    FRACTION = auto()
    MIXED = auto()
    RECURRING = auto()
    STANDARD = auto()
    """Times a power of ten, whatever the size of the first number."""
    POWER = auto()
    PARTS = auto()
    """In two units or more: 2 h 30 min."""


@dataclass(frozen=True)
class Quantity:
    value: Fraction
    unit: Unit | None
    notation: Notation
    digits: str
    """As written, without sign, separators, whole part of a fraction, or power of ten: "0.50",
    "6/8"."""
    last_digit: Fraction
    """What one in the last written place is worth, or 0 for a whole number or fraction."""
    numeral: Span
    span: Span
    """The numeral and its unit."""

    @property
    def exact_text(self) -> str:
        """The value as a fraction in text. Unlike `str(value)`, it has no limit on digits."""
        return f"{Decimal(self.value.numerator)}/{Decimal(self.value.denominator)}"


class _Magnitude(NamedTuple):
    value: Fraction
    notation: Notation
    digits: str
    last_digit: Fraction = Fraction(0)


@lru_cache(maxsize=1024)
def quantities(text: str) -> tuple[Quantity, ...]:
    return tuple(_quantities(in_digits(text), text))


def in_digits(text: str) -> Rewritten:
    """The text with its number words as digits."""
    return Rewritten.of(text).sub(_SPELLED, lambda match: _digits(match[0]))


def is_rough(text: str, quantity: Quantity) -> bool:
    """Whether the text says "about" of it. "About 1850" is a year, and has no 5% of leeway."""
    is_year = re.fullmatch(r"[12]\d{3}", text[slice(*quantity.span)])
    return bool(_ROUGH.search(text, 0, quantity.span[0])) and not is_year


def _digits(words: str) -> str:
    words = re.sub(r"^an? ", "one ", words.lower()).replace(",", "").replace("nought", "zero")
    decimal, _, scale = words.rpartition(" ")
    if " point " in decimal and scale in _SCALES:
        return f"{_digits(decimal)} {scale}"
    # A year is spoken as two numbers: nineteen forty-five.
    return re.sub(r"^(1\d|20) (\d\d)$", r"\1\2", alpha2digit(words, "en", 0))


def _quantities(draft: Rewritten, typed: str) -> Iterator[Quantity]:
    text, done = draft.text, 0
    while match := _NUMBER.search(text, done):
        value, notation, digits, last_digit = _magnitude(match)
        unit, done = unit_at(text, match.end())
        if match["part"] and (of_a := _OF_A.match(text, done)):  # a quarter of an hour
            unit, end = unit_at(text, of_a.end())
            done = end if unit else done
        if match["currency"]:
            done = done if unit and unit.is_money else match.end()
            unit = parse_unit(match["currency"])
        if below := _BELOW_ZERO.match(text, done):
            done = below.end()
        scale = (_SCALES | _SHORT_SCALES).get((match["scale"] or match["short"] or "").lower(), 1)
        value *= -scale if match["sign"] or match["debt"] or below else scale
        numeral, span = draft.original(match.span()), draft.original((match.start(), done))
        is_spelled = match["scale"] or not re.search(r"\d", typed[slice(*numeral)])
        notation = Notation.WORDS if is_spelled and notation is Notation.DECIMAL else notation
        yield Quantity(value, unit, notation, digits, last_digit * scale, numeral, span)


def _magnitude(match: re.Match[str]) -> _Magnitude:
    if match["over"]:
        return _fraction(match["units"], int(match["over"]), int(match["under"]))
    if match["part"]:
        count = int(match["count"]) if match["count"].isdigit() else 1
        return _fraction(match["whole"], count, _PARTS[match["part"].lower()])
    if match["half"]:
        return _fraction(None, 1, 2)
    if match["recurring"]:
        return _recurring(match["recurring"])
    if match["power"]:
        return _Magnitude(Fraction(10) ** int(match["power"].strip("()")), Notation.POWER, "10")
    digits = _without_separators(match["digits"])
    power = Fraction(10) ** int((match["exponent"] or "0").strip("()"))
    decimals = len(digits.partition(".")[2])
    return _Magnitude(
        Fraction(Decimal(digits)) * power,  # int() refuses over 4,300 digits
        Notation.STANDARD if match["exponent"] else Notation.DECIMAL,
        digits,
        power / 10**decimals if decimals or match["exponent"] else Fraction(0),
    )


def _fraction(whole: str | None, over: int, under: int) -> _Magnitude:
    notation = Notation.MIXED if whole else Notation.FRACTION
    return _Magnitude(int(whole or 0) + Fraction(over, under), notation, f"{over}/{under}")


def _recurring(text: str) -> _Magnitude:
    """The value of a recurring decimal.

    The digits that recur are bracketed, or else the ones that repeat, or else all of them.
    """
    patterns = (r"(\d*)[(\[](\d+)", r"(\d*?)(\d+?)\2+(?!\d)", r"()(\d+)")
    whole, _, decimals = text.partition(".")
    fixed, cycle = next(m for p in patterns if (m := re.match(p, decimals))).groups()
    rest = Fraction(int(cycle), (10 ** len(cycle) - 1) * 10 ** len(fixed))
    start = f"{whole}.{fixed}"
    return _Magnitude(Fraction(Decimal(start)) + rest, Notation.RECURRING, start + cycle)


def _without_separators(digits: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?", digits):
        return digits.replace(",", "")
    if "," in digits or digits.count(".") > 1:
        digits = digits.replace(".", "").replace(",", ".")
    return re.sub(r"[ ']", "", digits)
