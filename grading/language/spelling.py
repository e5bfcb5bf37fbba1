"""Corrects non-words, and only towards a question's own vocabulary.

A general corrector would ruin the terms of a subject, and a real word is never a slip.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from grading.language.contrasts import contrasting
from grading.language.lexicon import load_lexicon
from grading.language.rewriting import Edit, Rewritten
from grading.language.slips import is_slip
from grading.language.spans import plain_form
from grading.language.stopwords import FUNCTION_WORDS
from grading.language.words import stem

_WORD = re.compile(r"(?<![\w'])[^\W\d_]+(?![\w'])")
_LONGEST_WORD = 40
_AUXILIARIES = "do does did is are was were has have had could would should ca wo"
_SHORTHAND = {
    **{f"{verb}nt": f"{verb}n't" for verb in _AUXILIARIES.split()},
    **dict.fromkeys(["cuz", "coz", "bcuz", "bcoz", "becuz", "bcos", "bcs"], "because"),
    **{"u": "you", "ur": "your", "thru": "through", "ppl": "people", "abt": "about"},
    **{"theyre": "they're", "thats": "that's", "theres": "there's", "im": "I'm", "tho": "though"},
}


class Speller:
    def __init__(self, texts: Iterable[str]) -> None:
        typed: list[str] = [word for text in texts for word in _WORD.findall(text)]
        self._known: set[str] = {word.lower() for word in typed}
        self._capitals = {w.lower(): w for w in typed if len(w) > 1 and not w[1:].islower()}
        # One letter tells mRNA from tRNA, so nothing is corrected towards an abbreviation.
        self._targets = sorted(self._known - self._capitals.keys())
        self._accented = {_unaccented(word): word for word in self._targets}
        self._pairs = {a + b: f"{a} {b}" for a, b in pairwise(map(str.lower, typed))}
        self._correction = lru_cache(maxsize=512)(self._find_correction)

    def correct(self, draft: Rewritten) -> Rewritten:
        words = [word for word in _WORD.findall(draft.text) if word.lower() not in self._capitals]
        shouted = [word for word in words if len(word) > 1 and word.isupper()]
        if len(shouted) > len(words) / 2 and any(map(self._is_ordinary, shouted)):
            draft = draft.sub(r"(?<!\w)[^\W\d_]+(?!\w)", lambda m: self._quiet(m[0]))
        draft = draft.edit(self._rejoined(draft.text))
        return draft.sub(_WORD, lambda match: self._correction(match[0]))

    def _is_ordinary(self, word: str) -> bool:
        form = word.lower()
        return form in self._known or (len(form) > 2 and load_lexicon().is_word(form))

    def _quiet(self, word: str) -> str:
        return self._capitals.get(word.lower(), word.lower())

    def _rejoined(self, text: str) -> Iterator[Edit]:
        for first, second in pairwise(_WORD.finditer(text)):
            parts = [first[0].lower(), second[0].lower()]
            apart = text[first.end() : second.start()] in (" ", "-")
            if apart and "".join(parts) in self._known and FUNCTION_WORDS.isdisjoint(parts):
                yield (first.start(), second.end()), first[0] + second[0]

    def _find_correction(self, word: str) -> str:
        form = word.lower()
        if form in self._known or len(form) > _LONGEST_WORD:
            return word
        if word[1:] == form[1:] and form in _SHORTHAND and word != "U":
            return _SHORTHAND[form]
        if len(form) < 3 or not word[1:].islower() or load_lexicon().is_word(form):
            return self._accented.get(form, word) if len(form) > 3 else word
        best = self._accented.get(_unaccented(form)) or self._pairs.get(form) or self._nearest(form)
        if best is None:
            return word
        return best.capitalize() if word[0].isupper() else best

    def _nearest(self, form: str) -> str | None:
        near = [(OSA.distance(form, word), word) for word in self._targets if is_slip(form, word)]
        if not near:
            return None
        distance, best = min(near)
        rivals = load_lexicon().starting_with(form[:2])
        closer = process.extract(form, rivals, scorer=OSA.distance, score_cutoff=distance - 1)
        # "hypotonik" is a slip for hypotonic, however like the key's "hypertonic" it looks.
        if closer and not any(_same_family(best, rival) for rival, _, _ in closer):
            return None
        return best


def look_alike(first: str, second: str) -> bool:
    """Whether the second is a different real word that is easily confused: mitosis, meiosis."""
    if min(len(first), len(second)) < 4:
        return False
    alike = OSA.normalized_similarity(first, second) >= 0.7
    return _contrast(first, second) or (
        alike and load_lexicon().is_word(second) and not _same_family(first, second)
    )


def _contrast(first: str, second: str) -> bool:
    return second in contrasting(first)


def _same_family(first: str, second: str) -> bool:
    lexicon = load_lexicon()
    lemma = lexicon.lemma(first)
    kin = {lemma, *lexicon.synonyms(lemma), *lexicon.related(lemma)}
    return not _contrast(first, second) and (
        stem(first) == stem(second) or not kin.isdisjoint(lexicon.lemmas(second))
    )


def _unaccented(word: str) -> str:
    return plain_form(word, (0, len(word)))
