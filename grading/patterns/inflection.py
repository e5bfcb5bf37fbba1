"""When two forms are the same word, or words of one family."""

import re
from functools import lru_cache

from grading.language.lexicon import Pos, load_lexicon
from grading.language.stopwords import FUNCTION_WORDS
from grading.language.words import stem

PARTS: tuple[Pos, ...] = ("n", "v", "a", "r")

_SAME = {"an": "a", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will"}
_AMERICAN = [
    ("(?<=[iy])s(?=e|at)", "z"),
    ("our", "or"),
    ("re$", "er"),
    ("[ao]e", "e"),
    ("ll", "l"),
    ("lph", "lf"),
    ("nce$", "nse"),
    ("ium$", "um"),
    ("ey$", "ay"),
    ("(?:ue|me)$", ""),
]


@lru_cache(maxsize=50_000)
def _identities(form: str) -> frozenset[str]:
    """The form and its lemmas. Two forms that share one differ only in inflection or spelling."""
    form = _SAME.get(form, form)
    lexicon = load_lexicon()
    if form.isalpha() and not lexicon.is_word(form):
        return frozenset([form, re.sub(r"(?<=.{3})(?:e[sd]?|ing|s)$", "", _american(form)) + ":?"])
    # WordNet takes "its" and "has" for plurals.
    parts: tuple[Pos, ...] = ("v",) if form in FUNCTION_WORDS else PARTS
    readings = ((lemma, pos) for pos in parts for lemma in lexicon.lemmas(form, pos))
    return frozenset([form, *(f"{min(_spellings(lemma, pos))}:{pos}" for lemma, pos in readings)])


def same_word(first: str, second: str) -> bool:
    return not _identities(first).isdisjoint(_identities(second))


def same_family(first: str, second: str) -> bool:
    if _family(first) & _identities(second) or _family(second) & _identities(first):
        return True
    # Stems join too much (organ, organise), so they serve only for terms that WordNet lacks.
    known = load_lexicon().is_word
    return stem(first) == stem(second) and not (known(first) and known(second))


@lru_cache(maxsize=20_000)
def _family(form: str) -> frozenset[str]:
    """The identities of a word and of those derived from it, or it from them."""
    lexicon = load_lexicon()
    lemmas = () if form in FUNCTION_WORDS else lexicon.lemmas(form)
    spellings = [word for lemma in lemmas for word in _spellings(lemma)]
    kin = (word for lemma in spellings for word in (lemma, *lexicon.related(lemma)))
    return _identities(form).union(*map(_identities, kin))


@lru_cache(maxsize=20_000)
def inflections(word: str) -> tuple[str, ...]:
    """Its regular forms, so that a slip in any of them is recognised."""
    lexicon = load_lexicon()
    found = []
    for lemma in () if word.lower() in FUNCTION_WORDS else lexicon.lemmas(word):
        bare = re.sub("(?<=[^aeiou])y$", "i", lemma.removesuffix("e"))
        doubled = lemma + lemma[-1]
        plural = bare + "es" if re.search("(?:[isxz]|[cs]h)$", bare) else lemma + "s"
        forms = [plural, *(base + end for base in (bare, doubled) for end in ("ed", "ing", "er"))]
        found += [lemma, *(form for form in forms if lemma in lexicon.lemmas(form))]
    return tuple(dict.fromkeys(found))


def _spellings(lemma: str, pos: Pos | None = None) -> list[str]:
    """The lemma's British and American spellings. Only synonyms count, so "four" is not "for"."""
    synonyms = load_lexicon().synonyms(lemma, pos)
    return [lemma, *(word for word in synonyms if _american(word) == _american(lemma))]


def _american(form: str) -> str:
    for british, american in _AMERICAN:
        form = re.sub(british, american, form)
    return form
