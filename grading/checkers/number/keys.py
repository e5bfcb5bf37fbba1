"""Reads one wording of a key: the values that it accepts, and the words round them."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from grading.checkers.number import forms
from grading.checkers.number.amount_keys import read_amount
from grading.checkers.number.amounts import Amount
from grading.checkers.number.bases import Numeral
from grading.checkers.number.dates import Date
from grading.checkers.number.ratios import Division, Ratio
from grading.checkers.number.statements import Target
from grading.checkers.number.tidying import tidy
from grading.checkers.number.times import Time
from grading.language.numbers import quantities
from grading.language.stopwords import FUNCTION_WORDS, word_set
from grading.language.units import parse_unit

_LONGEST = 5000
_MOST_ALTERNATIVES = 10
_SORTS = (Numeral, Date, Time, Ratio, Division)
# Mark schemes bracket the digits that may be left off: 12.5(66...), 12(.0). But 0.(3) recurs.
_OPTIONAL_DIGITS = re.compile(r"(\d+\.\d+|\d+(?=\(\.)|\d+\.(?=\(0+\)))\(([\d.]+)(?: recurring)?\)")
_OPTIONAL_SIGN = re.compile(r"\(([-+])\) ?(?=[\d.])")
_BRACKET = re.compile(r"\(([^()]*)\)")
_REMARK = re.compile(
    rf"(?i),? ?\b(?:(?:correct |rounded )?to )?(?:the )?(?:{forms.ROUNDING})"
    r"|\b(?:oe|cao|awrt|isw|soi|only|exactly|inclusive|or better"
    r"|or equivalent|in total|altogether|each)\b"
)
_ALTERNATIVE = re.compile(r"(?i)[,;.]? (?:or|(?:also )?(?:accept|allow):?) ")
_ASIDE = re.compile(r"(?i)(?:or|=|≈|(?:also )?(?:accept|allow):?) ?|(?=[-£$]?\d)")
_OPENING = word_set("""
    about around approx approximately roughly nearly circa c x accept allow any anything value
    values answer answers ans final range between from in the an a on at it it's its number so
    therefore that rounds which to ph
""")
_LINKS = word_set("is are was were has have had equals takes took costs contains be of in on at")
_NOT_A_VALUE = re.compile(
    r"(?i)\b(?:not|no|never|because|since|than|least|most|over|under|above|below|before|after"
    r"|until|if|when|but|and|or|up to|every|per)\b|n't|[<>≤≥≠±?!{}\[\]\"]"
)
_MOST_WORDS_BEFORE = 9
_MOST_WORDS_AFTER = 3


@dataclass(frozen=True)
class Reading:
    targets: tuple[Target, ...]
    before: str
    """A label, an opening or some working."""
    after: str
    """What it counts, or which way it goes."""

    @property
    def label(self) -> frozenset[str]:
        """What the key calls the value, in stems."""
        name, *rest = re.split("[=:≈]", self.before)
        return stems(name) - stems("answer" if rest else " ".join(_OPENING))

    @property
    def nouns(self) -> frozenset[str]:
        return stems(self.after)


def stems(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]+", text.lower())
    kept = (word for word in words if word not in FUNCTION_WORDS or len(words) == len(word) == 1)
    return frozenset(re.sub(r"(?<=\w{3})(?:ies|es|s|ed|ing|e|y)$", "", word) for word in kept)


@lru_cache(maxsize=2048)
def read(wording: str, question: str | None) -> Reading | None:
    """Reads a wording that is one value, with at most a label or working round it. Else None.

    With no question, bare letters such as FF are taken for hexadecimal.
    """
    if len(wording) > _LONGEST:
        return None
    text = re.sub(r"(?<!\.)\.$", "", tidy(wording).text)
    readings = [_read(variant, question and tidy(question).text) for variant in _variants(text)]
    if not (first := readings[0]):
        return None
    targets = (target for each in readings if each for target in each.targets)
    return replace(first, targets=tuple(dict.fromkeys(targets)))


def _variants(text: str) -> list[str]:
    """The text with and without what is optional: "12.5(66...)", "(-)5"."""
    fuller = _OPTIONAL_DIGITS.sub(r"\1\2", text)
    shorter = _OPTIONAL_DIGITS.sub(lambda found: found[1].rstrip("."), text)
    signed = (_OPTIONAL_SIGN.sub(sign, each) for each in (fuller, shorter) for sign in (r"\1", ""))
    return list(dict.fromkeys(signed))


def _read(text: str, question: str | None) -> Reading | None:
    main, others, has_optional_unit = _without_brackets(text)
    if not re.search(r"(?i)\bor (?:better|equivalent)", main):
        main, *alternatives = _ALTERNATIVE.split(main)
        others += alternatives
    first = _value_in(_REMARK.sub("", main).strip(" ,"), text, question, has_optional_unit)
    if not first:
        return None
    targets = list(first.targets)
    for other in others[:_MOST_ALTERNATIVES]:
        more = _value_in(_REMARK.sub("", other).strip(" ,"), text, question, has_optional_unit)
        if more and _is_same_answer(first.targets[0], more.targets[0], is_allowed=_allows(text)):
            targets.append(_with_unit_of(first.targets[0], more.targets[0]))
        elif f"{other})" not in text:  # two answers, or more than a value
            return None
    return replace(first, targets=tuple(targets))


def _allows(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:accept|allow)\b|\(or ", text))


def _without_brackets(text: str) -> tuple[str, list[str], bool]:
    """The text, the other values that its brackets offer, and whether they held its unit."""
    others: list[str] = []
    units: list[str] = []

    def opened(bracket: re.Match[str]) -> str:
        inside, before, after = bracket[1].strip(), text[: bracket.start()], text[bracket.end() :]
        is_worked = re.search(r"[-+×*/÷^√=.a-z]$|[-+×*/÷=] $", before) or re.match(
            r" ?[-+×*/÷^=(]|\d", after
        )
        if parse_unit(inside) and not before.endswith("/"):
            units.append(inside)
            return inside if before.endswith(" ") or not before[-1:].isdigit() else f" {inside}"
        if inside.endswith("=") or re.match(r"(?i)±|b\.?c|a\.?d|c\.?e|[ap]\.?m\b|base ", inside):
            return inside
        if (is_worked or not before or before[-1].isdigit()) and not re.search("[a-z]{4}", inside):
            return bracket[0]
        if re.match(r" ?[×*/÷^]", after):  # a formula in words
            return bracket[0]
        if opening := _ASIDE.match(inside):
            others.append(inside[opening.end() :])
        return ""

    return re.sub(" +", " ", _BRACKET.sub(opened, text)), others, bool(units)


def _value_in(
    text: str, whole: str, question: str | None, has_optional_unit: bool
) -> Reading | None:
    found = (sort.read(text, question or "") for sort in _SORTS)
    target = (
        (Numeral.unmarked(text) if question is None else None)
        or next(filter(None, found), None)
        or read_amount(text, whole, is_unit_optional=has_optional_unit)
    )
    if not target:
        return None
    before, after = text[: target.span[0]].strip(" +"), text[target.span[1] :].strip(" .")
    is_alone = (
        _is_opening(before) and _is_ending(after) and not text[target.span[1] :][:1].isalpha()
    )
    is_magnification = after == "x" and re.search(r"(?i)magnif", f"{question} {before}")
    return Reading((target,), before, after) if is_alone or is_magnification else None


def _is_opening(before: str) -> bool:
    words = re.findall(r"[^\W\d_]+(?:'s)?", before.lower())
    if _NOT_A_VALUE.search(before):
        return False
    if re.search(r"[=≈] ?(?:about|approx\w*\.?|[×x])?$|[a-z]:$", before):
        return sum(len(word) > 3 for word in words) <= 2 * _MOST_WORDS_BEFORE
    if quantities(before) or re.search(r"[^\w\s.,'×≈-]|\d|-$", before):
        return False
    rest = list(words)
    while rest and rest[-1] in _OPENING - _LINKS:
        rest.pop()
    is_sentence = bool(rest) and rest[-1] in _LINKS and len(words) <= _MOST_WORDS_BEFORE
    return set(words) <= _OPENING or is_sentence


def _is_ending(after: str) -> bool:
    words = after.split()
    nouns = [word for word in words if word not in ("of", "the", "to", "per", "a", "in")]
    is_short = len(nouns) <= _MOST_WORDS_AFTER and all(
        re.fullmatch(r"[^\W\d][\w'/-]+", w) for w in nouns
    )
    return is_short and not any(w.lower() in FUNCTION_WORDS - {"up", "down"} for w in nouns)


def _is_same_answer(first: Target, other: Target, *, is_allowed: bool) -> bool:
    """Whether they are one answer written twice, as "0.33 or 1/3" is and "2 or -3" is not."""
    if not (isinstance(first, Amount) and isinstance(other, Amount)):
        return is_allowed or type(first) is type(other) is Time
    if other.calculation:
        return False
    ours, theirs = first.key, other.key
    is_near = abs(ours.value - theirs.value) <= abs(ours.value) / 20
    is_converted = ours.unit != theirs.unit and theirs.unit is not None
    return is_allowed or is_near or is_converted or bool(other.expected.bounds)


def _with_unit_of(first: Target, other: Target) -> Target:
    if isinstance(first, Amount) and isinstance(other, Amount) and not other.key.unit:
        is_near = abs(first.key.value - other.key.value) <= abs(first.key.value) / 2
        number = replace(other.key, unit=first.key.unit if is_near else None)
        return replace(other, expected=replace(other.expected, number=number))
    return other
