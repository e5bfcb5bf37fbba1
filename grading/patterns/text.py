"""An answer as patterns see it: a row of words, with an empty slot after each sentence.

A set of slots is a whole number with a bit for each. The same bit stands for the place just
before that slot, so a shift moves every place in a set past one word.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from grading.language.numbers import quantities
from grading.language.rewriting import Rewritten
from grading.language.spans import plain_form
from grading.language.spelling import Speller
from grading.language.stopwords import word_set
from grading.language.typography import plain
from grading.language.words import Token, sentences
from grading.patterns.chunks import chunks
from grading.patterns.negation import Polarity, polarities, with_negations_mended
from grading.patterns.nodes import Kind
from grading.patterns.roles import (
    ARTICLES,
    AUXILIARIES,
    LINKING,
    Role,
    Roles,
    is_label,
    roles_in,
    with_labels,
)
from grading.patterns.symbols import PUNCTUATION
from grading.result import Span

Places = int
Stretch = tuple[int, int]
"""The place before a first word, and the place after a last."""

_SMALL = (ARTICLES | AUXILIARIES | LINKING) | word_set("""
    this these those some any all both each which that who it they
    also then still just very really now always
""")


@dataclass(frozen=True)
class Slot:
    token: Token
    """With its spelling corrected."""
    typed: str
    span: Span
    roles: Roles
    polarity: Polarity

    @property
    def is_small(self) -> bool:
        form = self.token.form
        small = form in _SMALL or (self.roles == {Role.ADVERB} and form.endswith("ly"))
        return small and not is_label(self.token) and self.polarity is not Polarity.NEGATION


class Text:
    def __init__(self, answer: str, draft: Rewritten) -> None:
        self._draft = draft
        self.slots: dict[int, Slot] = {}
        self.sentences: list[Stretch] = []
        self.end = 0
        for tokens in map(with_labels, sentences(draft.text)):
            start = self.end
            for token, roles, polarity in zip(
                tokens, roles_in(tokens), polarities(tokens), strict=True
            ):
                if token.form not in PUNCTUATION:
                    span = draft.original(token.span)
                    self.slots[self.end] = Slot(
                        token, plain_form(answer, span), span, roles, polarity
                    )
                    self.end += 1
            if self.end > start:
                self.sentences.append((start, self.end))
                self.end += 1
        self.words = self.where(lambda _: True)
        self.small = self.where(lambda slot: slot.is_small)
        self.negations = self.where(lambda slot: slot.polarity is Polarity.NEGATION)
        self.denied = self.where(lambda slot: slot.polarity is Polarity.DENIED)

    def where(self, test: Callable[[Slot], bool]) -> Places:
        return sum(1 << place for place, slot in self.slots.items() if test(slot))

    def phrases(self, kind: Kind) -> Iterator[Stretch]:
        for first, last in self.sentences:
            roles = [self.slots[place].roles for place in range(first, last)]
            yield from ((first + start, first + end) for start, end in chunks(kind, roles))

    @cached_property
    def numbers(self) -> list[tuple[Fraction, Stretch]]:
        places = list(self.slots)
        starts = [slot.token.start for slot in self.slots.values()]
        ends = [slot.token.end for slot in self.slots.values()]
        found = []
        for quantity in quantities(self._draft.text):
            first = bisect_right(ends, quantity.numeral[0])
            last = bisect_left(starts, quantity.numeral[1]) - 1
            if first <= last:
                found.append((quantity.value, (places[first], places[last] + 1)))
        return found

    def spans(self, stretches: Iterable[Stretch]) -> tuple[Span, ...]:
        """Where they lie in the answer as typed, in order, with those that touch joined."""
        joined: list[Stretch] = []
        for start, end in sorted(stretches):
            if joined and start <= joined[-1][1]:
                joined[-1] = joined[-1][0], max(joined[-1][1], end)
            else:
                joined.append((start, end))
        return tuple((self.slots[a].span[0], self.slots[b - 1].span[1]) for a, b in joined)


def read(answer: str, speller: Speller) -> Text:
    return Text(answer, with_negations_mended(speller.correct(plain(answer))))
