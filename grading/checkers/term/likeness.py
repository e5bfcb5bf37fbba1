"""Whether a typed word is a word of the key, a slip for it, or another word that looks like it."""

import re
from enum import IntEnum
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, Prefix

from grading.language import kinship
from grading.language.contrasts import are_kept_apart, contrasting
from grading.language.lexicon import load_lexicon
from grading.language.slips import is_slip, sound
from grading.language.stopwords import FUNCTION_WORDS

_SHORTEST_SLIP = 4
_SHORTEST_ROOT = 4
_LONG_ROOT = 6
_BARE_SUFFIXES = [
    *({"e", "ous"}, {"m", "t"}, {"m", "ts"}, {"m", "tic"}),  # "-ism" and "-ist"
    *({"", suffix} for suffix in ("al", "ally", "ly", "ised", "ized")),
]
_SUFFIX = re.compile(r"[aeit]{0,2}(?:on|ve|or|r|al|l|ry|ure|[cs]y|y|n[ct]e?|is[mt]|ship|ic)?e?s?")
_LONGEST_WORD = 45
_ALIKE = 0.7
_MOST_EDITS = 2
# A process or a quality. "-or" and "-ant" would make a thing of it: conduction, conductor.
_SAME_IDEA = re.compile(
    r"(?:[aeiy]?[ts]?(?:ion|ive|ic|is|i[sz])|ic|al|ine|ity|ment|ness|ous|en[ct]|t|c|d|s)?"
    r"(?:al|ation)?(?:e|es|s|ed|ing|ly)?"
)
_NATIONAL_SPELLINGS = {
    "ph": "f",
    "[ao]e": "e",
    "our(?=s?$|ing|ed|ite|ful|less|able)": "or",
    "(?<=[tb])re(?=s?$)": "er",
    "(?<=..[iy])z": "s",
    "(?<=...e)ll(?=ed|ing|er)": "l",
    "neurone": "neuron",
    "minium": "minum",
    "ogue$": "og",
    "ence$": "ense",
    "mme$": "m",
}


class Fit(IntEnum):
    NONE = 0
    LOOK_ALIKE = 1
    """A different term that is spelt nearly the same."""
    UNCLEAR = 2
    """A spelling that may as well be meant for another word."""
    DOUBTFUL = 3
    """A bad misspelling, which most teachers would pass."""
    SLIP = 4
    SAME = 5


@lru_cache(maxsize=50_000)
def fit(word: str, typed: str) -> Fit:
    if word == typed:
        return Fit.SAME
    if not (word.isalpha() and typed.isalpha()) or len(typed) > _LONGEST_WORD:
        return Fit.NONE
    if word in FUNCTION_WORDS or typed in FUNCTION_WORDS or min(len(word), len(typed)) < 3:
        return Fit.NONE
    if word[0] != typed[0] and OSA.normalized_similarity(word, typed) < 0.5:
        return Fit.NONE
    if are_kept_apart(word, typed):
        return Fit.LOOK_ALIKE if _look_alike(word, typed) else Fit.NONE
    if kinship.bases(word) & kinship.bases(typed) or international(word) == international(typed):
        return Fit.SAME
    root = Prefix.similarity(word, typed)
    if root >= _LONG_ROOT and {word[root:], typed[root:]} in _BARE_SUFFIXES:
        return Fit.SAME
    is_real = kinship.is_known(typed) or load_lexicon().starting_with(f"{typed} acid")
    return _real_word(word, typed) if is_real else _misspelling(word, typed)


def have_one_root(word: str, typed: str) -> bool:
    """Whether they are words of one family, as "judicial" and "judiciary" are."""
    root = Prefix.similarity(word, typed)
    if root < _SHORTEST_ROOT or are_kept_apart(word, typed):
        return False
    if kinship.are_derived(word, typed):
        return True
    return root >= _LONG_ROOT - 1 and all(_SUFFIX.fullmatch(each, root) for each in (word, typed))


def _real_word(word: str, typed: str) -> Fit:
    if have_one_root(word, typed):
        root = Prefix.similarity(word, typed)
        is_same_idea = all(_has_ending(form, root) for form in (word, typed))
        return Fit.SAME if is_same_idea and kinship.are_derived(word, typed) else Fit.NONE
    is_heard_alike = sound(word) == sound(typed) and OSA.distance(word, typed) <= 3
    if not (_look_alike(word, typed) or (is_heard_alike and len(word) > _SHORTEST_SLIP)):
        return Fit.NONE
    if kinship.may_mean(word, typed):
        return Fit.SLIP if is_heard_alike else Fit.NONE
    # "Vain" and "currant" are no answer to any question that "vein" and "current" answer.
    is_slip_of_the_pen = is_heard_alike or sorted(word) == sorted(typed)
    is_slip_of_the_pen |= len(word) > _LONG_ROOT and Indel.distance(word, typed) == 1
    is_unclear = is_slip_of_the_pen and not kinship.are_rivals(word, typed)
    return Fit.UNCLEAR if is_unclear else Fit.LOOK_ALIKE


def _misspelling(word: str, typed: str) -> Fit:
    distance, nearest = min((OSA.distance(form, typed), form) for form in _forms(word))
    if any(base in contrasting(nearest) for base in kinship.bases(typed)):
        return Fit.LOOK_ALIKE
    opens_alike = typed[0] in nearest[:2] or sound(typed)[0] == sound(nearest)[0]
    is_near = opens_alike and is_slip(typed, nearest)
    is_alike = _look_alike(nearest, typed) and len(word) > _SHORTEST_SLIP
    if not (is_near or is_alike):
        root = Prefix.similarity(word, typed)
        is_a_try = root >= _SHORTEST_ROOT and root >= min(len(typed), len(word) / 2)
        return Fit.UNCLEAR if is_a_try else Fit.NONE
    others = [(other, far) for other, far in _words_near(typed, distance) if _differs(word, other)]
    rivals = [far for other, far in others if kinship.are_rivals(word, other)]
    nearer = [other for other, far in others if far < distance and sound(typed) != sound(nearest)]
    if rivals and min(rivals) < distance and min(rivals) <= 1:
        return Fit.LOOK_ALIKE
    if rivals or any(not is_near or kinship.are_of_one_sort(word, other) for other in nearer):
        return Fit.UNCLEAR
    is_plain = distance <= _MOST_EDITS or sound(typed) == sound(nearest)
    return Fit.SLIP if is_near and is_plain and not nearer else Fit.DOUBTFUL


@lru_cache(maxsize=4096)
def _forms(word: str) -> frozenset[str]:
    bases = kinship.bases(word)
    related = (other for base in bases for other in load_lexicon().related(base))
    derived = [other for other in related if fit(word, other) is Fit.SAME]
    return frozenset([*bases, *derived, *(f"{base}s" for base in bases)])


def _words_near(typed: str, distance: int) -> list[tuple[str, float]]:
    words = _words_from(typed[0])
    found = process.extract(typed, words, scorer=OSA.distance, score_cutoff=distance, limit=20)
    return [(word, far) for word, far, _ in found]


@lru_cache(maxsize=64)
def _words_from(initial: str) -> list[str]:
    """WordNet's single words with this initial. It has "hydrofluoric" only before "acid"."""
    lemmas = (lemma.removesuffix(" acid") for lemma in load_lexicon().starting_with(initial))
    return [lemma for lemma in dict.fromkeys(lemmas) if lemma.isalpha()]


def _differs(word: str, other: str) -> bool:
    return fit(word, other) < Fit.SLIP and not kinship.may_mean(word, other)


def _has_ending(form: str, root: int) -> bool:
    return any(_SAME_IDEA.fullmatch(form, start) for start in range(root - 2, root + 1))


def _look_alike(word: str, typed: str) -> bool:
    is_long = min(len(word), len(typed)) >= _SHORTEST_SLIP
    return is_long and OSA.normalized_similarity(word, typed) >= _ALIKE


def international(word: str) -> str:
    """One spelling for British and American. A short word is kept, so "four" is not "for"."""
    if len(word) <= _SHORTEST_SLIP:
        return word
    for spelling, plain in _NATIONAL_SPELLINGS.items():
        word = re.sub(spelling, plain, word)
    return word
