"""Which kind a wording is."""

import re
from collections.abc import Sequence
from functools import lru_cache

from grading.checkers.exact.code import is_plainly_code
from grading.checkers.items.slots import has_slots
from grading.checkers.kinds import CHECKERS
from grading.key.asked import Asked
from grading.key.errors import KeyFault
from grading.key.key import Kind
from grading.key.other_languages import is_name, is_sentence
from grading.language.alphabets import count_words, is_unspaced
from grading.language.foreign import is_asked_in_another_language, is_foreign
from grading.language.numbers import NUMBER_WORDS
from grading.language.stopwords import STOP_WORDS, word_set

MATHS = frozenset({Kind.NUMBER, Kind.EXPRESSION})
WORDS = frozenset({Kind.TERM, Kind.PROSE})

_NAMES = frozenset({Kind.TERM, Kind.CHEMISTRY})
_STRICT = frozenset({Kind.EXACT, Kind.CHEMISTRY})
_NOTATION = re.compile(r"[\^*\\=]|\w\(")
_PLAIN_WORD = re.compile(r"(?<![\\\w])(?:[^\W\d_]{4,}|is|are|the|and|so)\b(?!\()")
_NO_WORDS_OR_IN_PLACES = re.compile(r"^(?!.*[^\W\d]{2})|[→=]|->|(?:^|\s)\w[):]")
_IN_SYMBOLS = frozenset({*MATHS, Kind.CHEMISTRY})
_WORDS_ALONE = re.compile(r"(?:[A-Za-z][a-z'’]*+(?:-[a-z]{2,}+)?[,;.]?(?: |$)){3,}+")
_SHORT_WORDS = word_set("a an as at be by do go he if in is it me my no of on or so to up us we")
_SAID_FOR_SYMBOLS = word_set(NUMBER_WORDS) | word_set("""
    zero one two six ten dozen century noon midday midnight plus times multiplied divided over per
    equal equals cubed root roots proportional pi sin cos tan log infinity solutions real empty
    january february march april june july august september october november december
""")
_PHRASE = re.compile(r"\b(?:of|to|from|through|across|by|in|into|on|for|with)\b|\S \S+ \S+ \S")


def kind_of(wording: str, asked: Asked) -> Kind:
    """The teacher's choice of kind, else what the question asks for, else what it plainly is."""
    if asked.kind and can_read(asked.kind, wording):
        return asked.kind
    # A phrase is asked about both with its full stop and without.
    bare = wording.removesuffix(".")
    return _own_kind(bare if _is_words(bare) else wording, asked.text)


def kind_of_whole(wording: str, asked: Asked) -> Kind:
    """As `kind_of`, but a list that earns one mark as a whole is prose."""
    kind = kind_of(wording, asked)
    return Kind.PROSE if kind is Kind.LIST else kind


def can_read(kind: Kind, wording: str) -> bool:
    if kind in _IN_SYMBOLS and _is_words(wording):
        return False
    return kind is Kind.PROSE or (kind in CHECKERS and CHECKERS[kind].can_read(wording))


def kinds_of_points(
    points: Sequence[Sequence[str]], asked: Asked, *, is_choice: bool = False
) -> list[Kind]:
    """A kind for each listed point, given its wordings. Points that only name things are a list."""
    texts = [wordings[0] for wordings in points]
    if asked.kind is Kind.LIST and len(points) > 1:
        return [Kind.LIST if can_read(Kind.TERM, text) else Kind.PROSE for text in texts]
    kinds = [_kind_of_point(wordings, asked) for wordings in points]
    if asked.kind or len(points) == 1:
        return kinds
    if has_slots(texts, asked.text) and not (asked.wants_reasons or set(kinds) <= _STRICT):
        return [Kind.LIST] * len(kinds)
    are_names = Kind.TERM in kinds and set(kinds) <= _NAMES
    are_phrases = [bool(_PHRASE.search(text)) for text in texts]
    is_asked_for = is_choice or asked.wants_several or asked.count or not any(are_phrases)
    if are_names and is_asked_for and not asked.wants_reasons:
        return [Kind.LIST] * len(kinds)
    # In an explanation, "movement of water" may come as "the water moves".
    pairs = zip(kinds, are_phrases, strict=True)
    return [Kind.PROSE if kind is Kind.TERM and is_phrase else kind for kind, is_phrase in pairs]


def is_list(line: str, kinds: Sequence[Kind], asked: Asked) -> bool:
    """Whether items cut from one line are checked as a list. Quantities come with working, which
    a list would take for wrong extras."""
    are_quantities = _is_asked_for(Kind.NUMBER, asked.text) or re.search(r"[^\d\s,;and]", line)
    are_values = set(kinds) == {Kind.NUMBER} and bool(are_quantities)
    return kind_of(line, asked) is Kind.LIST and not are_values


def kind_of_key(kinds: Sequence[Kind], asked: Asked, wording: str) -> Kind:
    if asked.kind and asked.kind not in kinds:
        cause = f"the kind is {asked.kind.value!r}, but {wording[:40]!r} cannot be read as that"
        raise KeyFault(cause, "kind")
    return asked.kind or (Kind.PROSE if Kind.PROSE in kinds else max(kinds, key=kinds.count))


@lru_cache(maxsize=1024)
def _own_kind(wording: str, question: str) -> Kind:
    if is_asked_in_another_language(question, wording) and not is_name(wording):
        if is_plainly_code(wording) and wording.isascii():
            return Kind.EXACT
        if is_sentence(wording):
            return Kind.PROSE
    kind = _kind_in_english(wording, question)
    if kind not in (*WORDS, Kind.LIST) or not is_foreign(question, wording):
        return kind
    if kind is Kind.LIST and _NO_WORDS_OR_IN_PLACES.search(wording):
        return kind
    is_brief = count_words(wording) <= 1 or not Asked(question).wants_reasons
    return (
        Kind.TERM if is_name(wording) and is_brief and can_read(Kind.TERM, wording) else Kind.PROSE
    )


def _kind_in_english(wording: str, question: str) -> Kind:
    # Parsing a sentence as maths or chemistry would be most of the cost of reading a key.
    skipped = _IN_SYMBOLS if _is_words(wording) else ()
    kinds = [kind for kind in CHECKERS if kind not in skipped]
    for kind in kinds:
        if _is_asked_for(kind, question) and can_read(kind, wording):
            return kind
    plainly = (kind for kind in kinds if CHECKERS[kind].recognises(wording, question))
    # The model would pass a near copy of notation that no checker can read.
    is_notation = _NOTATION.search(wording) and not (
        _PLAIN_WORD.search(wording) or is_unspaced(wording)
    )
    return next(plainly, Kind.EXACT if is_notation else Kind.PROSE)


@lru_cache(maxsize=256)
def _is_asked_for(kind: Kind, question: str) -> bool:
    return CHECKERS[kind].is_asked_for(question)


@lru_cache(maxsize=256)
def _is_words(wording: str) -> bool:
    """Whether it is a phrase with no sign, no symbol and no word that stands for a sign."""
    words = re.findall(r"[a-z'’]+", wording.lower())
    has_symbol = any(len(word) < 3 and word not in _SHORT_WORDS for word in words)
    is_phrase = _WORDS_ALONE.fullmatch(wording) and not STOP_WORDS.isdisjoint(words)
    return bool(is_phrase) and not has_symbol and _SAID_FOR_SYMBOLS.isdisjoint(words)


def _kind_of_point(wordings: Sequence[str], asked: Asked) -> Kind:
    kinds = [kind_of_whole(wording, asked) for wording in wordings]
    if len(set(kinds)) == 1 or kinds[0] in MATHS | _STRICT:
        return kinds[0]
    return Kind.PROSE if Kind.PROSE in kinds else Kind.TERM
