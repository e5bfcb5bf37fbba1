"""Terms that look or seem alike and differ in meaning, where a dictionary would not say so."""

import re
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
# Everyday speech, and so WordNet, runs these together. Lessons are spent telling them apart.
_KEPT_APART = """
    mass weight volume density size; speed velocity acceleration; distance displacement;
    heat temperature; force power energy pressure strength work momentum; stress strain;
    current voltage charge resistance; breathing respiration; weather climate; lava magma;
    evaporation boiling vapour vapor dehydration; melting dissolving; weathering erosion;
    atom molecule ion element compound mixture; solute solvent solution; gene allele chromosome;
    mean median mode range; accuracy precision; accurate precise reliable valid; venom poison;
    area perimeter volume; rotation revolution; excretion egestion secretion; virus bacterium;
    diffusion osmosis; attrition abrasion corrosion; attrition corrasion; corrasion corrosion;
    tributary confluence; rhythm tempo pulse; deficit debt; compiler interpreter assembler;
    nucleus nucleolus; england britain; simile metaphor; profit revenue; pitch loudness volume
"""
_CHAIN = "(?:meth|eth|prop|but|pent|hex|hept|oct)"
_ORGANIC = re.compile(
    rf"(?:(?:di|tri)?(?:poly|cyclo|chloro|bromo|iodo|{_CHAIN}yl))*"
    rf"{_CHAIN}(?:[aey]ne|an(?:ol|al|one|oic|oate)|yl)"
)
_RIVALS = frozenset(
    pair for group in _KEPT_APART.split(";") for pair in permutations(group.split(), 2)
)


def are_kept_apart(first: str, second: str) -> bool:
    are_organic = first != second and all(map(_ORGANIC.fullmatch, (first, second)))
    return are_organic or (first, second) in _RIVALS or second in contrasting(first)


def kept_apart_from(word: str) -> list[str]:
    return sorted(other for one, other in _RIVALS if one == word)


@lru_cache(maxsize=8192)
def contrasting(word: str) -> frozenset[str]:
    """The word with a prefix or suffix swapped for one that means something else."""

    def swaps(groups: Iterable[tuple[str, ...]]) -> Iterable[tuple[str, str]]:
        return (pair for group in groups for pair in permutations(group, 2))

    return frozenset(
        [new + word.removeprefix(old) for old, new in swaps(_PREFIXES) if word.startswith(old)]
        + [word.removesuffix(old) + new for old, new in swaps(_SUFFIXES) if word.endswith(old)]
    )
