"""The similarity of sentences and of whole texts (Saqer's equations 2.2 and 2.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from grading.language.lexicon import Pos, load_lexicon
from grading.language.words import Token, content_words, sentences
from grading.result import Span
from grading.similarity.order_measures import OrderMeasure, cosine
from grading.similarity.word_measures import WordMeasure, li

Matrix = NDArray[np.float64]

_CLOSE_SPELLING = 0.8
_LONGEST_WORD = 64


@dataclass(frozen=True, slots=True)
class Word:
    lemma: str
    form: str
    span: Span
    information: float
    is_name: bool


Words = tuple[Word, ...]


@dataclass(frozen=True)
class Text:
    """A text's sentences, reduced to the words that carry their meaning."""

    sentences: tuple[Words, ...]

    @property
    def words(self) -> Words:
        return tuple(word for sentence in self.sentences for word in sentence)


@lru_cache(maxsize=256)
def read(text: str, *, everything: bool = False) -> Text:
    """Cuts a text into sentences of content words.

    `everything` keeps stop words and symbols too, for a key such as "both" or "&&".
    """
    kept = (
        [token for token in tokens if token.form not in ".,"]
        if everything
        else content_words(tokens)
        for tokens in sentences(text)
    )
    return Text(tuple(tuple(map(_word, tokens)) for tokens in kept if tokens))


def _word(token: Token) -> Word:
    information = _information(token.lemma, token.pos)
    return Word(token.lemma, token.form, token.span, information, token.tag.startswith("NNP"))


@lru_cache(maxsize=20_000)
def _information(lemma: str, pos: Pos | None) -> float:
    # The root of all nouns holds no information, but a sentence's weights must not sum to 0.
    return max(load_lexicon().information(lemma, pos), 1)


@dataclass(frozen=True)
class Similarity:
    """Measures how alike two texts are. The thesis's settings are the defaults."""

    word_measure: WordMeasure = li
    order_measure: OrderMeasure = cosine
    threshold: float = 0.40
    semantic_share: float = 0.85

    def of_answer(self, model: str, answer: str) -> float:
        """The mean similarity of each of the model answer's sentences to the answer's closest."""
        everything = not read(model).sentences
        wanted, given = read(model, everything=everything), read(answer, everything=everything)
        if not wanted.sentences or not given.sentences:
            return float(model.strip() == answer.strip())
        return fmean(
            max(self.of_sentences(first, second) for second in given.sentences)
            for first in wanted.sentences
        )

    def of_sentences(self, first: Words, second: Words) -> float:
        weights = ([word.information for word in words] for words in (first, second))
        return self.of_matrix(self.matrix(first, second), *weights)

    def of_matrix(self, matrix: Matrix, rows: Sequence[float], columns: Sequence[float]) -> float:
        """The overall similarity, from that of the words and the information in each."""
        semantic = (coverage(matrix, rows) + coverage(matrix.T, columns)) / 2
        order = (self._order(matrix) + self._order(matrix.T)) / 2
        return self.semantic_share * semantic + (1 - self.semantic_share) * order

    def matrix(self, first: Words, second: Words) -> Matrix:
        scores = np.array([self.of_words(a, b) for a in first for b in second], np.float64)
        return np.where(scores < self.threshold, 0, scores).reshape(len(first), len(second))

    def of_words(self, first: Word, second: Word) -> float:
        if first.lemma == second.lemma or first.form == second.form:
            return 1.0
        names = first.is_name and second.is_name
        score = _of_lemmas(self.word_measure, first.lemma, second.lemma, names)
        if is_known(first.lemma) and is_known(second.lemma):
            return score
        # A misspelt word keeps its ending, so "louer" is closer to "louder" than to "loud".
        return max(score, _of_lemmas(self.word_measure, first.form, second.form, names))

    def _order(self, matrix: Matrix) -> float:
        best = matrix.max(axis=1)
        paired = np.flatnonzero(best)
        if not paired.size:
            return 0.0
        # A repeated word pairs with its nearest copy, so that identical sentences score 1.
        distance = np.abs(np.arange(matrix.shape[1]) - paired[:, None])
        partners = np.where(matrix[paired] == best[paired, None], distance, np.inf).argmin(axis=1)
        return self.order_measure((paired + 1).tolist(), (partners + 1).tolist())


def coverage(matrix: Matrix, weights: Sequence[float]) -> float:
    """The weighted mean of each row's best match. A word without one still counts against it."""
    return float(matrix.max(axis=1, initial=0) @ weights / sum(weights))


@lru_cache(maxsize=200_000)
def _of_lemmas(measure: WordMeasure, first: str, second: str, names: bool) -> float:
    if not (_is_spelled(first) and _is_spelled(second)):
        return float(measure(first, second) == 1)
    if names:
        return max(_spelling(first, second), float(measure(first, second) == 1))
    if is_known(first) and is_known(second):
        return measure(first, second)
    # WordNet can say nothing of a term it lacks or a slip of the finger, just as of a name.
    return _spelling(first, second, least=_CLOSE_SPELLING)


def _is_spelled(lemma: str) -> bool:
    """Whether it is a word that can be misspelt. Numbers and labels are the same or different."""
    return 1 < len(lemma) <= _LONGEST_WORD and lemma.isalpha()


@lru_cache(maxsize=20_000)
def is_known(lemma: str) -> bool:
    return load_lexicon().is_word(lemma)


def _spelling(first: str, second: str, least: float = 0) -> float:
    # SequenceMatcher's ratio depends on the order of its arguments.
    matcher = SequenceMatcher(None, min(first, second), max(first, second))
    if matcher.real_quick_ratio() < least or matcher.quick_ratio() < least:
        return 0.0
    return ratio if (ratio := matcher.ratio()) >= least else 0.0
