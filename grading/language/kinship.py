"""How two terms are related in WordNet. A term is in lower case, with spaces between its words."""

from functools import lru_cache

from grading.language.contrasts import are_kept_apart
from grading.language.lexicon import load_lexicon

_COMMON_SENSES = 3
_FEW_SENSES = 2
_LEVELS_TO_A_CLASS = 2
_EVERY_LEVEL = 20
# In information content. "City", "gas" and "writer" tell more. "Substance" and "person" tell less.
_TELLING_CLASS = 5.0
_BROAD_CLASS = 4.0


@lru_cache(maxsize=20_000)
def bases(term: str) -> frozenset[str]:
    """The term, and whatever it is the plural or a regular tense of."""
    lexicon = load_lexicon()
    verbs = lexicon.lemmas(term, "v") if term.endswith(("s", "ed", "ing")) else ()
    singular = [term[:-1]] if len(term) > 3 and term[-1] == "s" and not is_known(term) else []
    return frozenset([term, *lexicon.lemmas(term, "n"), *verbs, *singular])


@lru_cache(maxsize=20_000)
def is_known(term: str) -> bool:
    return load_lexicon().is_word(term)


@lru_cache(maxsize=20_000)
def is_noun(term: str) -> bool:
    """Whether it is most often a noun. A word that WordNet lacks counts, as most such are names."""
    return load_lexicon().commonest_pos(term) in ("n", None)


def is_verb(term: str) -> bool:
    return load_lexicon().commonest_pos(term) == "v"


def is_kind_of(term: str, wider: str) -> bool:
    return not _classes(term, _EVERY_LEVEL).isdisjoint(_nouns(wider))


def is_person(name: str) -> bool:
    person = _nouns("person")[0]
    return any(person in _above(frozenset([sense]), _EVERY_LEVEL) for sense in _nouns(name)[:1])


@lru_cache(maxsize=4096)
def other_names(term: str, classes: frozenset[str]) -> tuple[str, ...]:
    """Names that can hardly mean anything else: "windpipe" for "trachea".

    One of the classes may tell which sense is meant, as "unit" does for "newton".
    """
    lexicon = load_lexicon()
    named = {sense for name in classes for sense in _nouns(name)[:_FEW_SENSES]}
    meant = [s for s in _nouns(term) if named & _above(frozenset([s]), _LEVELS_TO_A_CLASS)]
    senses = meant if len(meant) == 1 else _nouns(term)
    if not senses or not (meant or is_noun(term)):
        return ()
    return tuple(
        name
        for name in lexicon.names(senses[0])
        if name != term and not are_kept_apart(term, name)
        if _is_plainly(name, senses[0], term, is_term_plain=len(senses) <= _FEW_SENSES)
    )


def may_mean(term: str, other: str) -> bool:
    """Whether the other is, in some sense, a synonym or a narrower term."""
    if are_opposed(term, other) or _lemmas(term) & _lemmas(other):
        return False
    wider = _above(frozenset(_nouns(other)[:1]), _EVERY_LEVEL)
    return bool(_kin(term) & _lemmas(other) or wider.intersection(_nouns(term)[:_FEW_SENSES]))


def are_derived(first: str, second: str) -> bool:
    """Whether one is made from the other: evaporation, evaporates."""
    lexicon = load_lexicon()
    return any(
        not _lemmas(other).isdisjoint(lexicon.related(lemma))
        for one, other in ((first, second), (second, first))
        for lemma in _lemmas(one)
    )


def are_opposed(first: str, second: str) -> bool:
    """Whether they are opposites, or terms that a teacher keeps apart."""
    return any(
        are_kept_apart(one, other) or other in _opposites(one)
        for one in _lemmas(first)
        for other in _lemmas(second)
    )


def are_rivals(first: str, second: str) -> bool:
    """Whether they are different answers to one question: opposites, or things of one class."""
    if are_opposed(first, second):
        return True
    if may_mean(first, second) or is_kind_of(first, second) or _lemmas(first) & _lemmas(second):
        return False
    shared = _classes(first, _LEVELS_TO_A_CLASS) & _classes(second, _LEVELS_TO_A_CLASS)
    return any(load_lexicon().information_of(concept) >= _TELLING_CLASS for concept in shared)


def are_of_one_sort(first: str, second: str) -> bool:
    """Whether they share some class, however far up, as two parts of the body do."""
    shared = _classes(first, _EVERY_LEVEL) & _classes(second, _EVERY_LEVEL)
    return any(load_lexicon().information_of(concept) >= _BROAD_CLASS for concept in shared)


def _is_plainly(name: str, sense: int, term: str, *, is_term_plain: bool) -> bool:
    senses = _nouns(name)
    if len(name) <= 2 and name[0] == term[0]:  # a symbol
        return is_term_plain
    if not name.isalpha():
        return senses[0] == sense or term in name.split()
    if name in term.split():  # "Pacific" is the Pacific Ocean, but "dioxide" is no one gas
        return senses[0] == sense
    is_plain = len(senses) <= _FEW_SENSES or " " in term or len(term) <= 3
    return is_term_plain and is_plain and senses[0] == sense


@lru_cache(maxsize=20_000)
def _lemmas(term: str) -> frozenset[str]:
    return frozenset([term, *load_lexicon().lemmas(term)])


@lru_cache(maxsize=20_000)
def _nouns(term: str) -> tuple[int, ...]:
    lexicon = load_lexicon()
    lemmas = sorted(lexicon.lemmas(term, "n"), key=lambda lemma: lemma != term)
    return tuple(concept for lemma in lemmas for concept in lexicon.concepts(lemma, "n"))


@lru_cache(maxsize=20_000)
def _classes(term: str, levels: int) -> frozenset[int]:
    return _above(frozenset(_nouns(term)[:_COMMON_SENSES]), levels)


def _above(concepts: frozenset[int], levels: int) -> frozenset[int]:
    lexicon = load_lexicon()
    parents = frozenset(parent for concept in concepts for parent in lexicon.hypernyms(concept))
    return parents | _above(parents, levels - 1) if parents and levels > 1 else parents


@lru_cache(maxsize=4096)
def _opposites(lemma: str) -> tuple[str, ...]:
    return load_lexicon().antonyms(lemma)


@lru_cache(maxsize=4096)
def _kin(term: str) -> frozenset[str]:
    lexicon = load_lexicon()
    links = (lexicon.synonyms, lexicon.similar, lexicon.related)
    return frozenset(name for lemma in _lemmas(term) for link in links for name in link(lemma))
