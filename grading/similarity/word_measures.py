"""How alike two words are in meaning, from 0 to 1."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache

from grading.language.lexicon import load_lexicon

WordMeasure = Callable[[str, str], float]
"""Takes two lemmas, in either order."""

_PATH_DECAY = 0.2
_DEPTH_GAIN = 0.6


def li(first: str, second: str) -> float:
    """Li, Bandar and McLean (2003): a short path through a specific concept, over all senses."""
    ours, theirs = ancestors(first), ancestors(second)
    return max(
        (_li(ours[shared] + theirs[shared], depth(shared)) for shared in ours.keys() & theirs),
        default=0.0,
    )


def _li(path: int, height: int) -> float:
    # Synonyms score 1 even at a root, where every adjective and many verbs are.
    return math.exp(-_PATH_DECAY * path) * math.tanh(_DEPTH_GAIN * height) if path else 1.0


@lru_cache(maxsize=4096)
def ancestors(lemma: str) -> Mapping[int, int]:
    """Each concept at or above a sense of the lemma, with the fewest links that reach it."""
    lexicon = load_lexicon()
    found: dict[int, int] = {}
    level, links = set(lexicon.concepts(lemma)), 0
    while level:
        found |= dict.fromkeys(level, links)
        level = {above for concept in level for above in lexicon.hypernyms(concept)} - found.keys()
        links += 1
    return found


@lru_cache(maxsize=16384)
def depth(concept: int) -> int:
    """A root is at depth 1."""
    return 1 + min(map(depth, load_lexicon().hypernyms(concept)), default=0)
