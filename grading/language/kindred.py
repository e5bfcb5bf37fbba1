"""What a term could be mistaken for, and what sort of thing it is. A term is in lower case."""

from collections.abc import Iterator
from functools import lru_cache

from grading.language.contrasts import kept_apart_from
from grading.language.kinship import may_mean
from grading.language.lexicon import load_lexicon

# What lessons set side by side, where WordNet does not.
_ALTERNATIVES = """
    more less; fewer more; greater smaller; up down; before after; above below; first last;
    cheaper dearer;    evaporate condense freeze melt;
    evaporation condensation freezing melting;
    reflect refract absorb; reflection refraction diffraction; narrow widen; constrict dilate;
    attract repel; expand contract; conduction convection radiation; solid liquid gas;
    acid alkali salt; proton neutron electron; artery vein capillary; xylem phloem;
    oxygen nitrogen hydrogen carbon_dioxide; ohm volt ampere watt; newton joule pascal;
    glucose protein fat; photosynthesis respiration transpiration;
    mitosis meiosis; nucleus mitochondria ribosome chloroplast; dilute concentrated;
    denatured dissolved activated; spin orbit tilt;
    noun verb adjective adverb; rise fall; increase decrease; supply demand
"""
_GROUPS = [[term.replace("_", " ") for term in group.split()] for group in _ALTERNATIVES.split(";")]
_LEVELS = 3
# In information content. "Gas" tells more, and "substance" less.
_TELLING = 5.5
# A class with fewer members is obscure, or else as good as the answer.
_FEWEST = 5
_MOST_SIBLINGS = 12


def set_beside(form: str) -> list[str]:
    """What lessons set beside this very form of a word."""
    group = next((group for group in _GROUPS if form in group), [])
    return [each for each in group if each != form]


@lru_cache(maxsize=4096)
def rivals_of(term: str, asked: frozenset[str] | None = None) -> tuple[str, ...]:
    """Terms that would be a wrong answer in its place, the likeliest first.

    `asked` has the question's words, which may say which sense is meant. With them come the
    other members of its class, which suit a name and are too loose for a word in a sentence.
    """
    lexicon = load_lexicon()
    lemma = lexicon.lemma(term)
    forms = (term, lemma, *lexicon.lemmas(term))
    if listed := next(filter(None, map(set_beside, forms)), None):
        return tuple(listed)
    opposites = lexicon.antonyms(lemma, lexicon.commonest_pos(term), 1)
    near = (*kept_apart_from(lemma), *(() if asked is None else _siblings(lemma, asked)))
    found = [*opposites, *(each for each in near if not may_mean(term, each))]
    return tuple(each for each in dict.fromkeys(found) if each not in forms)


@lru_cache(maxsize=4096)
def sort_of(term: str, asked: frozenset[str]) -> str | None:
    """The class that it plainly belongs to, unless the question names one already."""
    lexicon = load_lexicon()
    if (sense := _sense(lexicon.lemma(term, "n"), asked)) is None or _is_named(sense, asked):
        return None
    for concept in lexicon.hypernyms(sense):
        name = lexicon.names(concept)[0]
        is_telling = lexicon.information_of(concept) >= _TELLING
        if is_telling and _is_meant_by(name, concept) and len(lexicon.hyponyms(concept)) >= _FEWEST:
            return name if set(name.split()).isdisjoint(term.split()) else None
    return None


def _sense(lemma: str, asked: frozenset[str]) -> int | None:
    """The sense that the question names a class of, or else the only one."""
    lexicon = load_lexicon()
    senses = lexicon.concepts(lemma, "n")
    only = senses[0] if senses and len(lexicon.concepts(lemma)) == 1 else None
    return next((each for each in senses if _is_named(each, asked)), only)


def _is_meant_by(name: str, concept: int) -> bool:
    return load_lexicon().concepts(name, "n", 1) == (concept,)


def _is_named(sense: int, asked: frozenset[str]) -> bool:
    names = (name for concept in _ancestors(sense) for name in load_lexicon().names(concept))
    return any(name.split()[-1] in asked for name in names)


def _ancestors(concept: int) -> Iterator[int]:
    level = [concept]
    for _ in range(_LEVELS):
        level = [parent for each in level for parent in load_lexicon().hypernyms(each)]
        yield from level


def _siblings(lemma: str, asked: frozenset[str]) -> list[str]:
    lexicon = load_lexicon()
    if (sense := _sense(lemma, asked)) is None:
        return []
    parents = (p for p in lexicon.hypernyms(sense) if lexicon.information_of(p) >= _TELLING)
    others = sorted({each for p in parents for each in lexicon.hyponyms(p)} - {sense})
    others.sort(key=lexicon.information_of)
    named = ((lexicon.names(each)[0], each) for each in others[:_MOST_SIBLINGS])
    return [name for name, concept in named if _is_meant_by(name, concept)]
