"""WordNet 3.0 and Brown information content, from the file that compile_language.py writes.

Lemmas are in lower case, with spaces between the words of a phrase. A concept is a synset's number.
NLTK's own reader is slow to load and unsafe across threads, so only that script uses it.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from grading.language.stopwords import FUNCTION_WORDS

Pos = Literal["n", "v", "a", "r"]
"""WordNet's parts of speech: noun, verb, adjective and adverb."""

# WordNet's own rules of detachment: an inflected ending, and what replaces it.
_ENDINGS: dict[Pos, tuple[tuple[str, str], ...]] = {
    "n": (
        *(("s", ""), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")),
        *(("men", "man"), ("ies", "y")),
    ),
    "v": (("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")),
    "a": (("er", ""), ("est", ""), ("er", "e"), ("est", "e")),
    "r": (),
}

# About the mean over the nouns and verbs of running text.
_TYPICAL_INFORMATION = 8.0


class _Table:
    """Rows of numbers, of any length, in one flat array."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]], name: str) -> None:
        self._items = arrays[name]
        self._starts = np.insert(np.cumsum(arrays[f"{name}_sizes"], dtype=np.int32), 0, 0)

    def places(self, row: int) -> range:
        return range(self._starts[row], self._starts[row + 1])

    def item(self, place: int) -> int:
        return int(self._items[place])

    def rows_with(self, item: int) -> list[int]:
        places = np.flatnonzero(self._items == item)
        return [int(row) - 1 for row in np.searchsorted(self._starts, places, side="right")]

    def __getitem__(self, row: int) -> list[int]:
        items: list[int] = self._items[self._starts[row] : self._starts[row + 1]].tolist()
        return items


class Lexicon:
    """WordNet's words and their relations. It never changes, so threads and forks can share it.

    Where a call takes `senses`, it looks at only that many of the commonest in each part of speech.
    """

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._lemmas = _lines(arrays["lemmas"])
        rows = (line.split("\t") for line in _lines(arrays["irregular"]))
        self._irregular = {(pos, form): bases for pos, form, *bases in rows}
        self._parts = arrays["parts"].tobytes().decode()
        self._information = arrays["information"]
        self._uses = arrays["uses"]
        self._senses = _Table(arrays, "senses")
        self._members = _Table(arrays, "members")
        self._hypernyms = _Table(arrays, "hypernyms")
        self._similar = _Table(arrays, "similar")
        self._antonyms = _Table(arrays, "antonyms")
        self._related = _Table(arrays, "related")

    def is_word(self, form: str) -> bool:
        """Whether this is English, in any inflection."""
        return form.lower() in FUNCTION_WORDS or bool(self.lemmas(form))

    def lemmas(self, form: str, pos: Pos | None = None) -> tuple[str, ...]:
        """Every lemma that the form can belong to, the likeliest first."""
        return _unique(base for base, _ in self._readings(form, pos))

    def starting_with(self, prefix: str) -> list[str]:
        first, last = (bisect_left(self._lemmas, prefix + end) for end in ("", "\uffff"))
        return self._lemmas[first:last]

    def commonest_pos(self, form: str) -> Pos | None:
        return next((pos for _, pos in self._readings(form, None)), None)

    def lemma(self, form: str, pos: Pos | None = None) -> str:
        """The dictionary form, under another part of speech if need be, or else the form itself."""
        form = form.lower()
        if form in FUNCTION_WORDS and pos != "v":
            return form
        return (self.lemmas(form, pos) or self.lemmas(form) or (form,))[0]

    def concepts(
        self, lemma: str, pos: Pos | None = None, senses: int | None = None
    ) -> tuple[int, ...]:
        """The lemma's senses, the commonest first within each part of speech."""
        return tuple(self._senses.item(place) for place in self._sense_places(lemma, pos, senses))

    def hypernyms(self, concept: int) -> tuple[int, ...]:
        """The concepts of which this is a kind or an instance."""
        return tuple(self._hypernyms[concept])

    def hyponyms(self, concept: int) -> tuple[int, ...]:
        """The concepts that are a kind or an instance of this."""
        return tuple(self._hypernyms.rows_with(concept))

    def names(self, concept: int) -> tuple[str, ...]:
        return tuple(self._lemmas[number] for number in self._members[concept])

    def synonyms(
        self, lemma: str, pos: Pos | None = None, senses: int | None = None
    ) -> tuple[str, ...]:
        names = (name for c in self.concepts(lemma, pos, senses) for name in self.names(c))
        return _unique(name for name in names if name != lemma)

    def similar(self, lemma: str, senses: int | None = None) -> tuple[str, ...]:
        """Adjectives close in meaning: hot, scorching."""
        near = (n for concept in self.concepts(lemma, "a", senses) for n in self._similar[concept])
        return _unique(name for concept in near for name in self.names(concept) if name != lemma)

    def antonyms(
        self, lemma: str, pos: Pos | None = None, senses: int | None = None
    ) -> tuple[str, ...]:
        """Direct opposites only: hot, cold."""
        return self._linked(self._antonyms, self._sense_places(lemma, pos, senses), lemma)

    def related(
        self, lemma: str, pos: Pos | None = None, senses: int | None = None
    ) -> tuple[str, ...]:
        """Words derived from it, or it from them: evaporate, evaporation; sun, solar."""
        return self._linked(self._related, self._sense_places(lemma, pos, senses), lemma)

    def information(self, lemma: str, pos: Pos | None = None) -> float:
        """-log of the probability of its commonest sense in the Brown corpus, up to about 14.5.

        Brown counts nouns and verbs only, so any other word gets a typical value.
        """
        for concept in (*self.concepts(lemma, pos, 1), *self.concepts(lemma, None, 1)):
            if not math.isnan(value := self.information_of(concept)):
                return value
        return _TYPICAL_INFORMATION

    def information_of(self, concept: int) -> float:
        """The concept's information content. NaN for an adjective or an adverb."""
        return float(self._information[concept])

    def _readings(self, form: str, pos: Pos | None) -> list[tuple[str, Pos]]:
        uses = {
            (base, part): sum(int(self._uses[sense]) for sense in senses)
            for part in ([pos] if pos else _ENDINGS)
            for base in self._bases(form.lower(), part)
            if (senses := self._sense_places(base, part))
        }
        return sorted(uses, key=lambda reading: -uses[reading])

    def _bases(self, form: str, pos: Pos) -> Iterator[str]:
        irregular = self._irregular.get((pos, form), [])
        yield from irregular
        yield form
        # WordNet lists a word as its own exception where a rule would mislead: bed, not be.
        if form not in irregular and not form.endswith("ss"):
            for ending, replacement in _ENDINGS[pos]:
                if form.endswith(ending) and len(base := form[: -len(ending)] + replacement) > 1:
                    yield base

    def _sense_places(self, lemma: str, pos: Pos | None, senses: int | None = None) -> list[int]:
        row = bisect_left(self._lemmas, lemma)
        if self._lemmas[row : row + 1] != [lemma]:
            return []
        by_part: dict[str, list[int]] = {}
        for place, concept in zip(self._senses.places(row), self._senses[row], strict=True):
            by_part.setdefault(self._parts[concept], []).append(place)
        groups = [by_part.get(pos, [])] if pos else by_part.values()
        return [place for group in groups for place in group[:senses]]

    def _linked(self, links: _Table, places: list[int], lemma: str) -> tuple[str, ...]:
        found = (self._lemmas[number] for place in places for number in links[place])
        return _unique(name for name in found if name != lemma)


@cache
def load_lexicon() -> Lexicon:
    with (files(__package__) / "data" / "wordnet.npz").open("rb") as file, np.load(file) as arrays:
        return Lexicon(arrays)


def _lines(array: NDArray[np.uint8]) -> list[str]:
    return array.tobytes().decode().split("\n")


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
