"""Which ideas an answer holds, and in which of its words."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np

from grading.language.lexicon import load_lexicon
from grading.result import Span
from grading.similarity.text import Matrix, Similarity, Word, Words, coverage, is_known, read

# Chosen on the training splits of SciEntsBank and Beetle: see docs/similarity.md.
MATCHED = 0.5
_GIVEN_WEIGHT = 0.1
_SHARPNESS = 3

VERBATIM = 0.9


@dataclass(frozen=True)
class Match:
    strength: float
    """How much of the idea the answer covers, from 0 to 1."""
    words: frozenset[Span]
    made: bool


def match_ideas(
    similarity: Similarity, ideas: Sequence[Sequence[str]], question: str, answer: str
) -> list[Match]:
    """A match for each idea, by the best of its wordings.

    Words that the question gives away, or that several ideas share, count for less.
    """
    given = {word.lemma for word in read(question).words}
    sharing = Counter(lemma for idea in ideas for lemma in _lemmas(idea))

    def weight(word: Word) -> float:
        discount = _GIVEN_WEIGHT if word.lemma in given else 1
        return word.information * discount / max(sharing[word.lemma], 1)

    def best(wordings: Sequence[str]) -> Match:
        found = []
        for wording in wordings:
            everything = not read(wording).sentences
            wanted = read(wording, everything=everything).words
            said = read(answer, everything=everything).words
            found.append(_match(similarity, wanted, [weight(word) for word in wanted], said))
        return max(found, key=lambda match: match.strength)

    return _each_phrase_once([best(idea) for idea in ideas])


def match_mistake(
    similarity: Similarity, wordings: Sequence[str], right: Iterable[str], answer: str
) -> Match | None:
    """The match for a wrong idea, if the answer has the very words that set it apart."""
    shared = _lemmas(right)
    said = read(answer).words
    for wording in wordings:
        words = read(wording).words
        own = tuple(word for word in words if word.lemma not in shared)
        whole, telling = (
            _match(similarity, wanted, [word.information for word in wanted], said)
            for wanted in (words, own)
        )
        if whole.made and telling.strength >= VERBATIM:
            return whole
    return None


def evidence(match: Match, answer: str) -> tuple[Span, ...]:
    """The matched words, joined into a phrase wherever only stop words lie between them."""
    runs = (
        [word.span for word in run]
        for sentence in read(answer).sentences
        for used, run in groupby(sentence, lambda word: word.span in match.words)
        if used
    )
    return tuple((run[0][0], run[-1][1]) for run in runs) or tuple(sorted(match.words))


def _lemmas(texts: Iterable[str]) -> set[str]:
    return {word.lemma for text in texts for word in read(text).words}


def _match(similarity: Similarity, wanted: Words, weights: Sequence[float], said: Words) -> Match:
    if not wanted or not said:
        return Match(0.0, frozenset(), made=False)
    matrix = similarity.matrix(wanted, said)
    for row, column in np.argwhere((matrix > 0) & (matrix < 1)):
        if _excludes(wanted[row], said[column]):
            matrix[row, column] = 0
    # Any long answer holds something loosely like each word, so loose likeness counts for little.
    matrix **= _SHARPNESS
    strength = coverage(matrix, weights)
    return Match(strength, _partners(matrix, said), made=strength >= MATCHED)


def _partners(matrix: Matrix, said: Words) -> frozenset[Span]:
    """The best partner of each word. Of equals, the one nearest to the rest of the idea."""
    best = matrix.max(axis=1, keepdims=True)
    pairs = (matrix == best) & (best > 0) & (best >= min(MATCHED, best.max()))
    places = np.flatnonzero(pairs.any(axis=0))
    if not places.size:
        return frozenset()
    pull = (1 / (1 + np.abs(places - places[:, None]))).sum(axis=1)
    rows = pairs[pairs.any(axis=1)][:, places]
    return frozenset(said[place].span for place in places[(rows * pull).argmax(axis=1)])


def _excludes(wanted: Word, said: Word) -> bool:
    """Whether they are opposites or two known names, which must not match however close.

    Opposites are neighbours in WordNet, and Austria looks like Australia.
    """
    names = wanted.is_name and said.is_name and is_known(wanted.lemma) and is_known(said.lemma)
    return names or said.lemma in _opposites(wanted.lemma)


@lru_cache(maxsize=4096)
def _opposites(lemma: str) -> Collection[str]:
    return load_lexicon().antonyms(lemma)


def _each_phrase_once(matches: list[Match]) -> list[Match]:
    """Unmakes an idea whose words all made a stronger one, unless they spell it out."""
    used: set[Span] = set()
    for place, match in sorted(enumerate(matches), key=lambda pair: -pair[1].strength):
        if match.made and match.words <= used and match.strength < VERBATIM:
            matches[place] = Match(match.strength, match.words, made=False)
        elif match.made:
            used |= match.words
    return matches
