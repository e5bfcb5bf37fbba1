"""Where in a text the single words and numbers of a pattern stand."""

from fnmatch import fnmatchcase
from fractions import Fraction
from functools import lru_cache

from grading.language.numbers import quantities
from grading.language.spelling import look_alike
from grading.patterns.inflection import inflections, same_family, same_word
from grading.patterns.nodes import Number, Reach, Tagged, Wildcard, Word
from grading.patterns.roles import Role
from grading.patterns.tags import TAGS
from grading.patterns.text import Places, Slot, Text

Leaf = Word | Wildcard | Number | Tagged
Starts = dict[int, Places]
"""For each length in words, the places where a match of that length starts."""

_ANY_NEGATION = ("not", "n't", "no")
_ROLES = {
    TAGS["noun"]: Role.NOUN,
    TAGS["verb"]: Role.VERB,
    TAGS["adjective"]: Role.ADJECTIVE,
    TAGS["adverb"]: Role.ADVERB,
}


def starts_of(leaf: Leaf, text: Text) -> Starts:
    match leaf:
        case Number(value=value):
            return _number(value, text)
        case Wildcard(shape=shape):
            return {1: text.where(lambda slot: _fits(slot, shape))}
        case Tagged(tags=tags, parts=(Word() | Wildcard() | Number() as part,)):
            tagged = text.where(lambda slot: _is_tagged(slot, tags))
            return {length: places & tagged for length, places in starts_of(part, text).items()}
    assert isinstance(leaf, Word)
    return _word(leaf.form, leaf.reach, text)


def _word(form: str, reach: Reach, text: Text) -> Starts:
    if reach is Reach.EXACT:
        return {1: text.where(lambda slot: _is_exactly(slot, form))}
    same = same_family if reach is Reach.FAMILY else same_word

    def is_wanted(slot: Slot) -> bool:
        if same(form, slot.typed):
            return True
        # "sulphite" is as near as a slip to "sulphated", but it contrasts with "sulphate".
        return same(form, slot.token.form) and not any(
            look_alike(meant, slot.typed) for meant in (form, *inflections(form))
        )

    places = text.where(is_wanted) | (text.negations if form in _ANY_NEGATION else 0)
    starts = {} if (value := _value(form)) is None else _number(value, text)
    return starts | {1: places | starts.get(1, 0)}


def _is_exactly(slot: Slot, form: str) -> bool:
    # Typography aside: "x²" is read as "x^2", in the answer and the pattern alike.
    return slot.typed == form or (slot.token.form == form and not slot.typed.isalpha())


def _fits(slot: Slot, shape: str) -> bool:
    return slot.token.is_word and any(fnmatchcase(f, shape) for f in (slot.typed, slot.token.form))


def _is_tagged(slot: Slot, tags: frozenset[str]) -> bool:
    return _ROLES[tags] in slot.roles if tags in _ROLES else slot.token.tag in tags


def _number(value: Fraction, text: Text) -> Starts:
    starts: Starts = {}
    for given, (start, end) in text.numbers:
        if given == value:
            starts[end - start] = starts.get(end - start, 0) | 1 << start
    return starts


@lru_cache(maxsize=20_000)
def _value(form: str) -> Fraction | None:
    whole = (found for found in quantities(form) if found.numeral == (0, len(form)))
    return next((found.value for found in whole), None)
