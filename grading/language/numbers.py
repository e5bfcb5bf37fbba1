"""Finds the numbers in plain text, however they are written, with their units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from text_to_num import alpha2digit  # type: ignore[import-untyped]

from grading.language.rewriting import Rewritten
from grading.language.units import UNIT, Unit, parse_unit
from grading.result import Span

_SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SCALES |= {"dozen": 12, "bn": 1e9}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "hundredth": 100}
_SMALL = (
    "zero|nought|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    "|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)
_NUMBER_WORD = rf"(?:{_SMALL}|hundred|thousand|million|billion)\b"
_SPELLED = re.compile(
    rf"\b(?:(?:{_SMALL})\b|an? (?=hundred\b|thousand\b|[mb]illion\b){_NUMBER_WORD})"
    rf"(?:(?:[ -]| point |(?:(?<=hundred)|(?<=thousand)|(?<=illion))(?: and|,) )"
    rf"{_NUMBER_WORD}){{0,24}}",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    rf"""
    (?P<sign>(?<![\w)])(?<!\d\ )-|\b(?:minus|negative)\ (?<![\d)]\ minus\ ))?[$£€]?
    (?:
        (?<![\w.^/])(?:(?P<units>\d{{1,9}})\ )?(?P<over>\d{{1,9}})
        (?:\ ?/\ ?|\ out\ of\ (?:every\ )?|\ over\ |(?<=\b1)\ in\ (?=\d{{1,3}}\b))
        (?P<under>[1-9]\d{{0,8}})(?![\d/]|\.\d)
      | \b(?:(?P<whole>\d{{1,9}})\ and\ )?(?P<count>\d{{1,3}}|an?)[ -]
        (?P<part>{"|".join(_PARTS)})s?\b
      | \b(?P<half>half)(?:\ an?\b|\b(?!-))
      | (?:(?<![\w.^])|(?<=\bx))(?:10\^\(?(?P<power>[-+]?\d{{1,2}})\)?
        | (?P<digits>[1-9]\d{{0,2}}(?:(?:,\d{{3}}){{1,8}}|(?:[ ']\d{{3}}){{1,8}})(?:\.\d+)?(?!\d)
          | [1-9]\d{{0,2}}(?:\.\d{{3}}){{2,8}}(?![\d.]\d)
          | 0,\d{{1,30}} | \d{{1,30}}(?:\.\d{{1,30}}|,\d{{1,2}}(?![\d,]))?(?!\d) | \.\d{{1,30}})
          (?:(?:e|\ ?(?:[x×*·]|times)\ ?10(?:\^|\*\*|\ to\ the\ (?:power\ (?:of\ )?)?)\(?)
             (?P<exponent>[-+]?\d{{1,2}})\)?)?)
    )
    (?:\ ?(?P<scale>{"|".join(_SCALES)})\b|(?P<k>(?-i:k))\b)?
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


@dataclass(frozen=True)
class Quantity:
    value: float
    unit: Unit | None
    last_digit: float
    """What one in the last written place is worth, or 0 for a whole number or fraction."""
    numeral: Span
    span: Span
    """The numeral and its unit."""


@lru_cache(maxsize=1024)
def quantities(text: str) -> tuple[Quantity, ...]:
    draft = Rewritten.of(text).sub(_SPELLED, lambda match: _digits(match[0]))
    return tuple(_quantities(draft))


def _digits(words: str) -> str:
    digits = alpha2digit(re.sub(r"^an? ", "one ", words.lower()).replace(",", ""), "en", 0)
    # A year is spoken as two numbers: nineteen forty-five.
    return re.sub(r"^(1\d|20) (\d\d)$", r"\1\2", digits)


def _quantities(draft: Rewritten) -> Iterator[Quantity]:
    done = 0
    for match in _NUMBER.finditer(draft.text):
        if match.start() < done:
            continue
        value, last_digit = _magnitude(match)
        unit, done = _unit_after(draft.text, match.end())
        if below := _BELOW_ZERO.match(draft.text, done):
            done = below.end()
        scale = _SCALES[match["scale"].lower()] if match["scale"] else 1000 if match["k"] else 1
        value *= -scale if match["sign"] or below else scale
        spans = draft.original(match.span()), draft.original((match.start(), done))
        yield Quantity(value, unit, last_digit * scale, *spans)


def _magnitude(match: re.Match[str]) -> tuple[float, float]:
    if match["over"]:
        return int(match["units"] or 0) + int(match["over"]) / int(match["under"]), 0
    if match["part"]:
        count = int(match["count"]) if match["count"].isdigit() else 1
        return int(match["whole"] or 0) + count / _PARTS[match["part"].lower()], 0
    if not match["digits"]:
        return (0.5 if match["half"] else 10.0 ** int(match["power"])), 0
    digits = re.sub(r"[ ']|(?<!^0),(?=\d{3})", "", match["digits"]).replace(",", ".")
    power = 10.0 ** int(match["exponent"] or 0)
    digits = digits.replace(".", "") if digits.count(".") > 1 else digits
    decimals = len(digits.partition(".")[2])
    return float(digits) * power, power / 10**decimals if decimals or match["exponent"] else 0


def _unit_after(text: str, start: int) -> tuple[Unit | None, int]:
    """The longest run of words here that is a unit, and where it ends."""
    end = start + 48
    while match := UNIT.match(text, start, end):
        whole_word = not text[match.end() : match.end() + 1].isalpha()
        if whole_word and (unit := parse_unit(match[0].strip(" -"))):
            return unit, match.end()
        end = match.end() - 1
    return None, start
