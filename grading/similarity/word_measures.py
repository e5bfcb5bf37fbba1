"""How alike two words are in meaning, from 0 to 1.

Each measure takes the best pair of senses. Synonyms score 1 in all, since adjectives have neither
depth nor information content, and many verbs are roots.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Literal

from grading.language.lexicon import load_lexicon

WordMeasure = Callable[[str, str], float]
"""Takes two lemmas, in either order."""

_PATH_DECAY = 0.2
_DEPTH_GAIN = 0.6
_LONGEST_PATH = 40  # twice the depth of WordNet's nouns
_MOST_INFORMATION = 15  # a little over that of a concept that Brown never uses


def li(first: str, second: str) -> float:
    """Li, Bandar and McLean (2003): a short path through a specific concept."""
    return _by_links(
        first, second, lambda links, h: math.exp(-_PATH_DECAY * links) * math.tanh(_DEPTH_GAIN * h)
    )


def path(first: str, second: str) -> float:
    return _by_links(first, second, lambda links, _: 1 / (1 + links))


def wu_palmer(first: str, second: str) -> float:
    return _by_links(first, second, lambda links, height: 2 * height / (2 * height + links))


def leacock_chodorow(first: str, second: str) -> float:
    """-log(length / longest), over its greatest value."""
    return _by_links(first, second, lambda links, _: 1 - math.log(1 + links, _LONGEST_PATH))


def resnik(first: str, second: str) -> float:
    return _by_information(first, second, lambda shared, _: shared / _MOST_INFORMATION)


def jiang_conrath(first: str, second: str) -> float:
    """1 / (1 + their distance)."""
    return _by_information(first, second, lambda shared, both: 1 / (1 + both - 2 * shared))


def lin(first: str, second: str) -> float:
    return _by_information(first, second, lambda shared, both: 2 * shared / both if both else 0)


WordMeasureName = Literal[
    "li", "path", "wu-palmer", "leacock-chodorow", "resnik", "jiang-conrath", "lin"
]
WORD_MEASURES: dict[WordMeasureName, WordMeasure] = {
    "li": li,
    "path": path,
    "wu-palmer": wu_palmer,
    "leacock-chodorow": leacock_chodorow,
    "resnik": resnik,
    "jiang-conrath": jiang_conrath,
    "lin": lin,
}


def _by_links(first: str, second: str, formula: Callable[[int, int], float]) -> float:
    """The best of `formula(links between two senses, depth of the concept that they share)`."""
    ours, theirs = ancestors(first), ancestors(second)
    paths = ((ours[shared] + theirs[shared], shared) for shared in ours.keys() & theirs)
    return max((formula(links, depth(top)) if links else 1.0 for links, top in paths), default=0.0)


def _by_information(first: str, second: str, formula: Callable[[float, float], float]) -> float:
    """The best of `formula(information of the shared concept, sum of the two senses')`."""
    if path(first, second) == 1:
        return 1.0
    ours, theirs = _least_information(first), _least_information(second)
    information = load_lexicon().information_of
    pairs = ((information(top), ours[top] + theirs[top]) for top in ours.keys() & theirs)
    return max((formula(shared, max(both, 2 * shared)) for shared, both in pairs), default=0.0)


@lru_cache(maxsize=4096)
def _least_information(lemma: str) -> Mapping[int, float]:
    """Each concept at or above a sense of the lemma, with the least information of such a sense."""
    lexicon = load_lexicon()
    found: dict[int, float] = {}
    for sense in lexicon.concepts(lemma):
        if not math.isnan(own := lexicon.information_of(sense)):
            found |= {above: min(own, found.get(above, own)) for above in _above([sense])}
    return found


@lru_cache(maxsize=4096)
def ancestors(lemma: str) -> Mapping[int, int]:
    """Each concept at or above a sense of the lemma, with the fewest links that reach it."""
    return _above(load_lexicon().concepts(lemma))


def _above(senses: Iterable[int]) -> Mapping[int, int]:
    lexicon = load_lexicon()
    found: dict[int, int] = {}
    level, links = set(senses), 0
    while level:
        found |= dict.fromkeys(level, links)
        level = {above for concept in level for above in lexicon.hypernyms(concept)} - found.keys()
        links += 1
    return found


@lru_cache(maxsize=16384)
def depth(concept: int) -> int:
    """The concept's depth by the shortest path from a root, which is at depth 1."""
    return 1 + min(map(depth, load_lexicon().hypernyms(concept)), default=0)
