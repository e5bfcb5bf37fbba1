"""How alike students' answers to one question are, by their words and with no model."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer  # type: ignore[import-untyped]

from grading.language.numbers import quantities
from grading.language.typography import plain
from grading.language.words import stem
from grading.question import Question

Table = NDArray[np.float64]

_TERM = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|[^\w\s.,;:!?'\"()]")
_CONTRACTED = re.compile(
    r"\b(?:(do|does|did|is|are|was|were|has|have|[cw]ould|should)n|can(?:no)?|won(?='))'?t\b"
)
_DENIALS = {"not", "no", "never", "neither", "nor", "without", "nothing", "none"}
_LETTER_RUNS = (3, 4, 5)
_ASKED_WEIGHT = 0.6


@dataclass(frozen=True)
class Sketch:
    terms: tuple[str, ...]
    denies: bool
    numbers: frozenset[Fraction]


@lru_cache(maxsize=4096)
def sketch(text: str) -> Sketch:
    simple = plain(text).text or text
    lower = _CONTRACTED.sub(lambda match: f"{match[1] or ''} not", simple.casefold())
    terms = tuple(term for term in _TERM.findall(lower) if term not in ("the", "an"))
    return Sketch(
        terms=terms or ("",),
        denies=sum(term in _DENIALS for term in terms) % 2 == 1,
        numbers=frozenset(quantity.value for quantity in quantities(simple)),
    )


class Resemblance:
    """Compares any text with the known ones. The question's own words count for less."""

    def __init__(self, known: Sequence[str], question: Question) -> None:
        self._views = [_Weighing(features, known, question) for features in (_spellings, _phrases)]
        self._known = [view.transform(known) for view in self._views]

    def among_known(self) -> Table:
        """How alike each pair of known texts is, from 0 to 1."""
        return self._against_known(self._known)

    def to(self, texts: Sequence[str]) -> Table:
        """How alike each of these texts (rows) is to each known one (columns)."""
        return self._against_known([view.transform(texts) for view in self._views])

    def _against_known(self, views: Sequence[Any]) -> Table:
        pairs = zip(views, self._known, strict=True)
        return np.asarray(np.mean([(rows @ known.T).toarray() for rows, known in pairs], axis=0))


class _Weighing:
    """TF-IDF in which a feature that no known text has still counts, as a difference."""

    def __init__(
        self, features: Callable[[Sketch], Iterator[str]], known: Sequence[str], question: Question
    ) -> None:
        self._features = features
        self._asked = set(features(sketch(question.question)))
        self._uses = Counter(each for text in known for each in set(features(sketch(text))))
        self._texts = len(known)
        self._columns = DictVectorizer().fit([self._uses])

    def transform(self, texts: Sequence[str]) -> Any:
        return self._columns.transform(map(self._weights, texts))

    def _weights(self, text: str) -> dict[str, float]:
        weights = {
            each: (1 + math.log((self._texts + 2) / (self._uses[each] + 2)))
            * (_ASKED_WEIGHT if each in self._asked else 1)
            for each in self._features(sketch(text))
        }
        length = math.hypot(*weights.values())
        return {each: weight / length for each, weight in weights.items()}


def _spellings(text: Sketch) -> Iterator[str]:
    """Runs of letters, which survive a misspelling."""
    for term in text.terms:
        padded = f" {term} "
        for size in _LETTER_RUNS:
            yield from (padded[at : at + size] for at in range(max(len(padded) - size + 1, 1)))


def _phrases(text: Sketch) -> Iterator[str]:
    stems = [stem(term) for term in text.terms]
    yield from stems
    yield from map(" ".join, pairwise(stems))
