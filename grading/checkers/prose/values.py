"""Numbers are compared by value, since the model cannot count."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from grading.language.numbers import ROUGHLY, Quantity, is_rough, quantities
from grading.language.rewriting import Edit, Rewritten
from grading.language.stopwords import STOP_WORDS
from grading.language.units import PERCENT, convert

_MARGIN = re.compile(r" ?\(?(?:±|\+/?-) ?(\d{0,9}\.?\d{1,9})( ?%)?")
_ASIDE = re.compile(r"\([^()]*\)|\b(?:e\.g|for example|for instance|such as)\b.*?(?:\. |$)|±.*")
_OR = re.compile(r"(?i)(?: \w+)?[,?.]? ?(?:(?:or|maybe|perhaps|possibly) )+(?:it's |it is |in )?")
_LISTED = re.compile(r"[,;?]? ?/? ?")
_RANGE = re.compile(r" ?(?:to|-|and) ?")
_DOWNWARDS = re.compile(r"(?i)\b(?:fall|fell|drop|down|loss|lost|decreas|less|below|deficit)")


@dataclass(frozen=True)
class KeyNumber:
    """A number in a model answer or point."""

    quantity: Quantity
    numeral: str
    text: str
    tolerance: Fraction
    required: bool
    """It is not an aside, and the question does not give it."""
    neighbours: tuple[str, str]
    range_start: Fraction | None
    downwards: bool

    def tolerates(self, given: Quantity, answer: str) -> bool:
        """Whether the number may be right after all: inside a range, or with its sign in words."""
        value = _in_units_of(self.quantity, given)
        if value is not None and self.range_start is not None:
            return self.range_start <= value <= self.quantity.value
        signed_in_words = self.downwards or _DOWNWARDS.search(answer)
        return value == -self.quantity.value and bool(signed_in_words)

    def accepts(self, given: Quantity) -> bool:
        value = _in_units_of(self.quantity, given)
        if value is None:
            return False
        error = abs(value - self.quantity.value)
        if error <= self.tolerance:
            return True
        # 9.81 is a more exact 9.8, and 0.333 is a third.
        if self.quantity.last_digit and not self.tolerance:
            return error < self.quantity.last_digit / 2
        repeats = (self.quantity.value * 10**6).denominator > 1
        return repeats and error < abs(value) * Fraction(11, 1000)


def keys_of(claim: str, question: str, tolerance: float | None) -> tuple[KeyNumber, ...]:
    found = quantities(claim)
    given = {quantity.value for quantity in quantities(question)}
    asides = [match.span() for match in _ASIDE.finditer(claim)]
    keys = []
    for before, quantity in zip([None, *found], found, strict=False):
        start, end = quantity.span
        ranged = before and _RANGE.fullmatch(claim, before.span[1], start)
        aside = any(first <= start < last for first, last in asides) or _is_pronoun(claim, quantity)
        keys.append(
            KeyNumber(
                quantity,
                claim[slice(*quantity.numeral)],
                claim[start:end],
                Fraction(0)
                if aside or quantity.value in given
                else _tolerance(claim, quantity, tolerance),
                required=not aside and quantity.value not in given,
                neighbours=_neighbours(claim, quantity),
                range_start=before.value if before and ranged else None,
                downwards=quantity.value > 0 and bool(_DOWNWARDS.search(claim)),
            )
        )
    return tuple(keys)


def restate(draft: Rewritten, keys: Sequence[KeyNumber]) -> Rewritten:
    """Writes each right number just as the key writes it."""

    def edits() -> Iterator[Edit]:
        for given in quantities(draft.text):
            fitting = [key for key in keys if key.accepts(given)]
            key = min(fitting, key=lambda key: (key.tolerance, not key.required), default=None)
            if key and (key.required or not _is_pronoun(draft.text, given)):
                if (key.quantity.unit and given.unit) or key.quantity.value != given.value:
                    yield given.span, key.text
                else:
                    yield given.numeral, key.numeral

    return draft.edit(edits()) if keys else draft


@dataclass(frozen=True)
class Tally:
    lacking: bool = False
    """A required number is not in the answer."""
    wrong: bool = False
    """Another stands in its place."""
    guessed: bool = False
    """It is there, as one of several alternatives."""
    unanswered: bool = False
    """No number in the answer is, or may be, right."""


def tally(
    keys: Sequence[KeyNumber], every_key: Sequence[KeyNumber], question: str, answer: str
) -> Tally:
    required = [key for key in keys if key.required]
    if not required:
        return Tally()
    numbers = quantities(answer)
    given = {quantity.value for quantity in quantities(question)}
    right = [n for n in numbers if any(key.accepts(n) for key in required)]
    others = [
        n
        for n in numbers
        if not any(key.accepts(n) for key in every_key)
        and not any(key.tolerates(n, answer) for key in keys)
        and not _is_pronoun(answer, n)
        and not answer.endswith("not ", 0, n.span[0])
    ]
    lacking = [key for key in required if not any(map(key.accepts, right))]

    def replaces(key: KeyNumber, rival: Quantity) -> bool:
        """Whether the rival is given in place of the key's number, and is not just working."""
        same_place = any(
            a and a == b for a, b in zip(key.neighbours, _neighbours(answer, rival), strict=True)
        )
        # "One" and the small numbers of a sentence are often said in other ways.
        alone = len(keys) == 1 and key.quantity.value != 1
        is_figure = key.numeral[-1].isdigit() or alone
        instead = same_place or (is_figure and not right)
        return instead and rival.value not in given and _can_replace(key.quantity, rival)

    def alternatives(first: Quantity, second: Quantity) -> bool:
        between = answer[first.span[1] : second.span[0]]
        listed = _LISTED.fullmatch(between) and (
            len(numbers) > 2 or not re.search("[a-z]{4}", answer)
        )
        one_of_each = (first in right and second in others) or (first in others and second in right)
        offered = _OR.fullmatch(between) or (listed and len(keys) == 1 and "=" not in answer)
        return one_of_each and bool(offered) and _can_replace(first, second)

    return Tally(
        lacking=bool(lacking),
        wrong=any(replaces(key, rival) for key in lacking for rival in others),
        guessed=any(alternatives(*pair) for pair in pairwise(numbers)),
        unanswered=not right and not any(k.tolerates(n, answer) for k in keys for n in numbers),
    )


def _neighbours(text: str, quantity: Quantity) -> tuple[str, str]:
    """The two words before a numeral and the one after it, which say what it counts."""
    start, end = quantity.numeral
    before = re.findall(r"[^\W\d]+", text[max(0, start - 40) : start].lower())[-2:]
    after = re.match(r" ?([^\W\d]+|%)", text[end:].lower())
    return " ".join(before), after[1] if after and after[1] not in STOP_WORDS else ""


def _tolerance(claim: str, quantity: Quantity, stated: float | None) -> Fraction:
    if stated is not None:
        return Fraction(str(stated))
    if margin := _MARGIN.match(claim, quantity.span[1]):
        relative = margin[2] and quantity.unit != PERCENT
        return Fraction(margin[1]) * (abs(quantity.value) / 100 if relative else 1)
    return abs(quantity.value) * ROUGHLY if is_rough(claim, quantity) else Fraction(0)


def _in_units_of(key: Quantity, given: Quantity) -> Fraction | None:
    ours, theirs = key.unit, given.unit
    if ours and theirs:
        return convert(given.value, theirs, ours)
    if ours == PERCENT and given.value != key.value and abs(given.value) < 1:
        return given.value * 100
    return given.value / 100 if theirs == PERCENT and given.value != key.value else given.value


def _can_replace(key: Quantity, other: Quantity) -> bool:
    """Whether the other is an attempt at the same thing: the same kind of unit, or same figure."""
    return key.value == other.value or _in_units_of(key, other) is not None


def _is_pronoun(text: str, quantity: Quantity) -> bool:
    """Whether it is "one" or "half" among other words, as in "the one that", and so no figure."""
    numeral = text[slice(*quantity.span)].lower()
    return numeral in ("one", "half") and numeral != text.lower().strip(" .")
