"""A text's words, and how one text's words meet another's."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from grading.language.lexicon import load_lexicon
from grading.language.spelling import look_alike
from grading.language.stopwords import FUNCTION_WORDS
from grading.language.words import Token, stem, tokenize

DENIALS = {"not", "n't", "no", "never", "cannot", "neither", "nor", "without", "nothing", "none"}
# Stop words for a search engine, but often the very point of an answer.
_TELLING = {"more", "most", "same", "before", "after", "above", "below", "up", "down", "out", "off"}
_SYNONYM_CREDIT = 0.8
_COMMON_SENSES = 3


@dataclass(frozen=True)
class Wording:
    text: str
    tokens: tuple[Token, ...]

    @cached_property
    def words(self) -> tuple[Token, ...]:
        return tuple(token for token in self.tokens if token.is_word)

    @cached_property
    def content(self) -> tuple[Token, ...]:
        """The words that carry meaning. All of them, if the text is just "both" or "no"."""
        kept = tuple(word for word in self.words if not word.is_stop or word.form in _TELLING)
        return kept or self.words

    @cached_property
    def roots(self) -> frozenset[str]:
        return frozenset(map(root, self.content))

    @cached_property
    def denials(self) -> int:
        return sum(word.form in DENIALS for word in self.words)

    @cached_property
    def glue(self) -> float:
        """The share of function words, which a sentence has and a heap of keywords lacks."""
        return sum(word.form in FUNCTION_WORDS for word in self.words) / max(len(self.words), 1)

    def credit(self, word: Token) -> float:
        """1 if this text has the word in any form, a little less for a synonym, or else 0."""
        if root(word) in self.roots:
            return 1.0
        return 0.0 if self.roots.isdisjoint(_kin(word.lemma)) else _SYNONYM_CREDIT

    def without(self, *others: "Wording") -> tuple[Token, ...]:
        """The content words that none of the others has."""
        known = frozenset().union(*(other.roots for other in others))
        return tuple(word for word in self.content if root(word) not in known)


@lru_cache(maxsize=512)
def wording(text: str) -> Wording:
    return Wording(text, tokenize(text))


def root(word: Token) -> str:
    return stem(word.lemma)


def alike(first: Token, second: Token) -> bool:
    return root(first) == root(second) or root(second) in _kin(first.lemma)


def coverage(wanted: Iterable[Token], said: Wording, empty: float = 0.0) -> float:
    """The share of the wanted words that were said, with rarer words counting for more."""
    weighed = [(_information(word.lemma), said.credit(word)) for word in wanted]
    total = sum(weight for weight, _ in weighed)
    return sum(weight * credit for weight, credit in weighed) / total if total else empty


def has_opposite(absent: Iterable[Token], extra: Iterable[Token]) -> bool:
    said = {word.lemma for word in extra}
    return any(not said.isdisjoint(_opposites(word.lemma)) for word in absent)


def has_look_alike(absent: Iterable[Token], extra: Iterable[Token]) -> bool:
    said = {word.form for word in extra if word.form.isalpha()}
    return any(look_alike(word.form, form) for word in absent for form in said)


@lru_cache(maxsize=8192)
def _kin(lemma: str) -> frozenset[str]:
    lexicon = load_lexicon()
    near = (*lexicon.synonyms(lemma, senses=_COMMON_SENSES), *lexicon.related(lemma))
    return frozenset(stem(name) for name in near if " " not in name)


@lru_cache(maxsize=8192)
def _opposites(lemma: str) -> tuple[str, ...]:
    return load_lexicon().antonyms(lemma)


@lru_cache(maxsize=8192)
def _information(lemma: str) -> float:
    return max(load_lexicon().information(lemma), 1)
