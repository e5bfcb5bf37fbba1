"""Rules over words and windows, found one at a time until the passing examples are covered.

A set of examples is an integer with a bit for each, which makes trying a rule a single `&`.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grading.learners.examples import FILLERS, Words

NOISE = 0.10
"""The share of the examples covered by a rule that it may get wrong."""
WINDOWS = (1, 2, 3, 5)
_LONGEST_RULE = 3
_BEAM = 5
_RAREST = 0.02  # of the passing examples. Rarer rules take long to find and explain little


class Predicate(NamedTuple):
    """A test on words: the paper's `word_pos` for one, or its `window` for two within `reach`."""

    words: Words
    reach: int = 0


Rule = frozenset[Predicate]
"""It covers an answer of which all its predicates hold."""


@dataclass(frozen=True)
class _Candidate:
    rule: Rule
    covers: int


def predicates_of(words: Words) -> set[Predicate]:
    found = {Predicate((word,)) for word in words if word not in FILLERS}
    for distance in range(1, max(WINDOWS) + 1):
        for pair in zip(words, words[distance:], strict=False):
            # A filler can matter beside a word, as in "bulb A", but not at a distance.
            if FILLERS.isdisjoint(pair):
                found.update(Predicate(pair, reach) for reach in WINDOWS if reach >= distance)
            elif distance == 1 and not FILLERS.issuperset(pair):
                found.add(Predicate(pair, 1))
    return found


class Induction:
    def __init__(self, examples: Sequence[Words]) -> None:
        holds: dict[Predicate, int] = defaultdict(int)
        for place, words in enumerate(examples):
            for predicate in predicates_of(words):
                holds[predicate] |= 1 << place
        # Of predicates that hold of the same examples, only the simplest is worth trying.
        self._simplest: dict[int, Predicate] = {}
        for predicate in sorted(holds, key=_complexity):
            self._simplest.setdefault(holds[predicate], predicate)
        self._everything = (1 << len(examples)) - 1

    def rules(self, passing: Sequence[bool]) -> Iterator[Rule]:
        """Yields rules that cover the passing examples, first the one that explains most."""
        left = wanted = sum(1 << place for place, passes in enumerate(passing) if passes)
        # A rule for a single example only memorises it, but with so few there is nothing else.
        support = max(2, int(_RAREST * wanted.bit_count())) if wanted.bit_count() > 3 else 1
        while best := self._best(left, self._everything & ~wanted, support):
            yield best.rule
            left &= ~best.covers

    def _best(self, wanted: int, unwanted: int, support: int) -> _Candidate | None:
        """A beam search, from general to specific, for the rule that compresses the most."""

        def compression(candidate: _Candidate) -> int:
            right, wrong = ((candidate.covers & s).bit_count() for s in (wanted, unwanted))
            return right - wrong - len(candidate.rule)

        def is_clean(candidate: _Candidate) -> bool:
            wrong = (candidate.covers & unwanted).bit_count()
            return wrong <= NOISE * candidate.covers.bit_count()

        def promise(candidate: _Candidate) -> float:
            right, wrong = ((candidate.covers & s).bit_count() for s in (wanted, unwanted))
            return right * right / (right + wrong)

        useful = {c: p for c, p in self._simplest.items() if (c & wanted).bit_count() >= support}
        beam = [_Candidate(frozenset(), self._everything)]
        clean: list[_Candidate] = []
        for _ in range(_LONGEST_RULE):
            longer = list(_refinements(beam, useful, wanted, support))
            clean += filter(is_clean, longer)
            beam = heapq.nlargest(_BEAM, (c for c in longer if not is_clean(c)), key=promise)
        return max(clean, key=compression, default=None)


def _refinements(
    beam: Sequence[_Candidate], predicates: Mapping[int, Predicate], wanted: int, support: int
) -> Iterator[_Candidate]:
    seen = {candidate.covers for candidate in beam}
    for candidate in beam:
        for holds, predicate in predicates.items():
            covers = candidate.covers & holds
            if (covers & wanted).bit_count() >= support and covers not in seen:
                seen.add(covers)
                yield _Candidate(candidate.rule | {predicate}, covers)


def _complexity(predicate: Predicate) -> tuple[int, bool, int, Words]:
    words = predicate.words
    return len(words), not FILLERS.isdisjoint(words), predicate.reach, words
