"""Terms that differ by a prefix or a suffix, and so in meaning, even if no dictionary has them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

_PREFIXES = [
    ("hyper", "hypo"),
    ("endo", "exo", "ecto"),
    ("inter", "intra", "extra"),
    ("micro", "macro"),
    ("homo", "hetero"),
    ("pre", "post"),
    ("mono", "di", "tri", "poly"),
    ("", "un", "in", "im", "non", "de", "dis", "anti", "an"),
]
_SUFFIXES = [
    ("ate", "ite", "ide"),
    ("ane", "ene", "yne"),
    ("ase", "ose"),
    ("ic", "ous"),
    ("ol", "al"),
]


@lru_cache(maxsize=8192)
def contrasting(word: str) -> frozenset[str]:
    """The word with a prefix or suffix swapped for one that means something else."""

    def swaps(groups: Iterable[tuple[str, ...]]) -> Iterable[tuple[str, str]]:
        return (pair for group in groups for pair in permutations(group, 2))

    return frozenset(
        [new + word.removeprefix(old) for old, new in swaps(_PREFIXES) if word.startswith(old)]
        + [word.removesuffix(old) + new for old, new in swaps(_SUFFIXES) if word.endswith(old)]
    )
