"""How alike a row is to a question, and so how much else must show that it is the same one."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from unicodedata import normalize

from rapidfuzz.distance import OSA, LCSseq

from grading import Question
from grading.language.contrasts import are_kept_apart
from grading.language.lexicon import load_lexicon
from grading.language.slips import is_slip
from grading.language.stopwords import STOP_WORDS, word_set

# The share of a file's other rows that must agree with the question's source.
NONE, SOME, HALF, NEVER = 0.0, 1 / 3, 1 / 2, math.inf

Words = tuple[str, ...]

_WORD = re.compile(r"""\d+(?:[.,]\d+)*|[^\W\d]+|[^\w\s.,;:!?'"‘’“”…¿¡。、]""")
# What opens a question and is no part of it: its number and its type.
_LABELS = re.compile(r"(?i)^(?:q?\d+[.)] +|true or false\W+)+(?=\w)")
_MINUS = re.compile(r"-(?= ?(?:\d|\w\b))")
_ASKING = word_set("""
    define describe explain state name give list identify calculate find work write say mean means
    meant meaning definition term word called many much please briefly ( )
""")
_UNTELLING = (STOP_WORDS | _ASKING) - {"no", "not"}
_VERDICTS = word_set("yes no true false")
_ARTICLES = word_set("a an the")
_MOST_WORDS_PAIRED = 400
_SENSES = 3


class Alike(IntEnum):
    UNLIKE = 0
    SWAPPED = 1
    """They share a subject word, and each has one that the other lacks."""
    REWORDED = 2
    """One has all the subject words of the other."""
    SLIP = 3
    """They differ by misspellings, or by a word or two left out."""
    SAME = 4


@dataclass(frozen=True)
class Wording:
    """A question's words, without case or punctuation."""

    text: Words
    key: Words
    choices: frozenset[Words]

    @classmethod
    def of(cls, question: Question) -> "Wording":
        choices = frozenset(map(_words, question.key.choices))
        text = _LABELS.sub("", question.question)
        return cls(_words(text), _words(question.model_answer), choices)

    @cached_property
    def subject(self) -> set[str]:
        return _subject(self.text)


@dataclass(frozen=True)
class Likeness:
    text: Alike
    key: Alike
    key_words: int
    """How many words of the row's key tell it from others. A number or "true" has none."""
    figures_changed: int
    """How many numbers and signs of the text are new."""
    is_about_another: bool
    """The text asks the same of something else: "Why does ice float?", "Why does oil float?"."""

    @classmethod
    def of(cls, row: Wording, known: Wording, *, is_key_common: bool = False) -> "Likeness":
        text, key = _compare(row.text, known.text), _compare(row.key, known.key)
        is_like_a_typo = len(row.subject) == len(known.subject) and len(row.text) > 3
        if (text, key) == (Alike.SLIP, Alike.UNLIKE) and not is_like_a_typo:
            # The new key shows that the small change matters: "second largest", "le poison".
            text = Alike.REWORDED
        if known.choices and len(row.choices & known.choices) * 2 < len(row.choices):
            text = min(text, Alike.SWAPPED)
        words = [word for word in row.key if len(word) > 1 and not _is_figure(word)]
        key_words = 0 if is_key_common else len(set(words) - _VERDICTS)
        figures = [[word for word in each.text if _is_figure(word)] for each in (row, known)]
        changed = LCSseq.distance(*figures) if all(figures) else 0
        is_about_another = text is Alike.SWAPPED and not changed and _share_frame(row, known)
        return cls(text, key, key_words, changed, is_about_another)

    @classmethod
    def best(cls, row: Wording, wordings: Iterable[Wording], *, is_key_common: bool) -> "Likeness":
        """A row's likeness to the nearest of the wordings that a question has had."""
        return max(
            (cls.of(row, each, is_key_common=is_key_common) for each in wordings),
            key=lambda each: (each.support_needed(shares_id=True) < NEVER, each.text, each.key),
        )

    def support_needed(self, *, shares_id: bool) -> float:
        """The share of the file that must agree before the row is taken for a correction."""
        if self.text is Alike.SAME:
            return SOME
        if self.figures_changed > (self.key is Alike.SAME):
            return NEVER
        if self.is_about_another:
            return HALF if shares_id and self.key is Alike.SAME and self.key_words else NEVER
        if self.key is Alike.SAME:
            return self._needed_with_same_key(shares_id)
        lesser, greater = sorted([self.text, self.key])
        is_close = self.text is Alike.SLIP or (lesser > Alike.UNLIKE and greater >= Alike.REWORDED)
        return HALF if shares_id and is_close else NEVER

    @property
    def is_near_twin(self) -> bool:
        """Whether it is worth asking about, whatever file it comes from."""
        if self.key is Alike.SAME and self.key_words:
            return self.text > Alike.UNLIKE or self.key_words > 2
        return self.text >= (Alike.REWORDED if self.key > Alike.UNLIKE else Alike.SLIP)

    @property
    def is_another_question(self) -> bool:
        return self.text + self.key <= Alike.SWAPPED

    def _needed_with_same_key(self, shares_id: bool) -> float:
        is_backed = self.key_words or (shares_id and not self.figures_changed)
        if self.text is Alike.SLIP or (self.text is Alike.REWORDED and is_backed):
            return SOME
        if self.key_words > 2:
            return SOME if self.text is Alike.SWAPPED and not self.figures_changed else HALF
        is_related = self.text is Alike.SWAPPED or self.key_words > 0
        return HALF if self.text is Alike.REWORDED or (shares_id and is_related) else NEVER


def are_different(one: Question, other: Question) -> bool:
    """Whether two versions have too little in common to be one question."""
    return Likeness.of(Wording.of(one), Wording.of(other)).is_another_question


def _compare(one: Words, other: Words) -> Alike:
    if one == other:
        return Alike.SAME
    if _differ_by_slips(one, other):
        return Alike.SLIP
    ours, theirs = _subjects(one, other)
    lost, gained = ours - theirs, theirs - ours
    if len(lost) * len(gained) <= _MOST_WORDS_PAIRED:
        kin = [(a, b) for a in lost for b in gained if _are_one_word(a, b)]
        lost, gained = lost - {a for a, _ in kin}, gained - {b for _, b in kin}
    if lost == ours:
        return Alike.UNLIKE
    return Alike.SWAPPED if lost and gained else Alike.REWORDED


def _subjects(one: Words, other: Words) -> tuple[set[str], set[str]]:
    """Each text's subject words. Set against "vitamin C" or "the median", the "a" of "vitamin A"
    and the "mean" of "the mean" are among them."""
    aligned = list(zip(one, other, strict=True))[1:] if len(one) == len(other) else []
    opposed = [
        (a, b) for a, b in aligned if a != b and (len(a + b) == 2 or STOP_WORDS.isdisjoint([a, b]))
    ]
    return _subject(one) | {a for a, _ in opposed}, _subject(other) | {b for _, b in opposed}


def _share_frame(one: Wording, other: Wording) -> bool:
    """Whether the texts are the same, once the subject words that they do not share are out."""
    unshared = set.symmetric_difference(*_subjects(one.text, other.text)) | _ARTICLES
    ours, theirs = ([word for word in each.text if word not in unshared] for each in (one, other))
    return ours == theirs


def _differ_by_slips(one: Words, other: Words) -> bool:
    if len(one) == len(other):
        return all(a == b or _is_misspelt(a, b) for a, b in zip(one, other, strict=True))
    shorter, longer = sorted([one, other], key=len)
    extra = len(longer) - len(shorter)
    if any(map(_is_figure, set(one) ^ set(other))):
        return False
    is_cut = extra <= min(2, len(shorter) // 4) and LCSseq.distance(one, other) == extra
    return is_cut or "".join(one) == "".join(other)


def _is_misspelt(one: str, other: str) -> bool:
    """Whether one word is a slip for the other. Real words, like Austria and Australia, are not."""
    if _is_figure(one) or _is_figure(other) or OSA.distance(one, other, score_cutoff=2) > 2:
        return False
    if _lemmas(one) and _lemmas(other):
        return not _lemmas(one).isdisjoint(_lemmas(other))
    return is_slip(one, other) or is_slip(other, one)


def _are_one_word(one: str, other: str) -> bool:
    """Whether two words differ only by a slip or an ending, or are synonyms."""
    are_kin = not _kin(one).isdisjoint(_lemmas(other)) or not _kin(other).isdisjoint(_lemmas(one))
    return (are_kin and not are_kept_apart(one, other)) or _is_misspelt(one, other)


@lru_cache(maxsize=8192)
def _lemmas(word: str) -> frozenset[str]:
    """A word's dictionary forms, if it is English. Numerals and letters have none here."""
    return frozenset(load_lexicon().lemmas(word) if word.isalpha() and len(word) > 2 else ())


@lru_cache(maxsize=8192)
def _kin(word: str) -> frozenset[str]:
    lexicon, lemmas = load_lexicon(), _lemmas(word)
    links = (lexicon.synonyms, lexicon.related)
    return lemmas.union(*(link(lemma, senses=_SENSES) for lemma in lemmas for link in links))


def _is_figure(word: str) -> bool:
    return word[0].isdigit() or word in "+*/^=<>×÷−%"


def _subject(words: Words) -> set[str]:
    return set(words) - _UNTELLING or set(words)


def _words(text: str) -> Words:
    return tuple(_WORD.findall(_MINUS.sub("−", normalize("NFKC", text).casefold())))
