"""What a learner has made of one question's marked answers."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from grading.key.ideas import split_ideas
from grading.learners.examples import (
    FILLERS,
    Example,
    Words,
    highlight_worth,
    highlighted_parts,
    shown_marks,
    words_of,
)
from grading.learning.marked import MarkedAnswer
from grading.question import Question

Chances = Mapping[float, float]
"""Each share of the marks, with the chance that a person would give it."""
Predict = Callable[[Words], Chances]
Fit = Callable[[Sequence[Example]], Predict]
"""Is given examples of at least two different marks, with some words among them."""
Target = Literal["marks", "pass-fail"]

_JOINT = re.compile(r",\s|\s(?:and|also|so|but)\s", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    target: Target
    stem: bool
    highlights: bool


@dataclass(frozen=True)
class Estimate:
    """A learner's estimate of an answer's mark, in shares of the marks."""

    likeliest: float
    expected: float
    chance_of_all: float


class Lesson:
    def __init__(
        self, fit: Fit, settings: Settings, question: Question, marked: Sequence[MarkedAnswer]
    ) -> None:
        self._settings = settings
        shares = [shown_marks(question, answer.marks) / question.marks for answer in marked]
        texts = [answer.text for answer in marked]
        self._worth = None
        if settings.highlights and (worth := highlight_worth(marked)):
            self._worth = 1 if settings.target == "pass-fail" else worth / question.marks
            parts = list(highlighted_parts(marked))
            texts, shares = [text for text, _ in parts], [float(passes) for _, passes in parts]
        elif settings.target == "pass-fail":
            shares = [float(share > 0) for share in shares]
        examples = [Example(self._words(t), share) for t, share in zip(texts, shares, strict=True)]
        self._rewarded = {word for example in examples if example.share for word in example.words}
        varied = len(set(shares)) > 1 and self._rewarded
        self._predict: Predict = fit(examples) if varied else lambda _: {shares[0]: 1.0}

    def estimate(self, answer: str) -> Estimate:
        if self._worth:
            return self._by_parts(answer, self._worth)
        chances = self._chances(self._words(answer))
        return Estimate(
            likeliest=max(sorted(chances), key=lambda share: chances[share]),
            expected=sum(share * chance for share, chance in chances.items()),
            chance_of_all=chances.get(1, 0),
        )

    def _words(self, text: str) -> Words:
        return words_of(text, self._settings.stem)

    def _chances(self, words: Words) -> Chances:
        # With no word to go on, a classifier gives the commonest mark, even to nonsense.
        if self._rewarded.isdisjoint(_telling(words)):
            return {0.0: 1.0}
        return self._predict(words)

    def _by_parts(self, answer: str, worth: float) -> Estimate:
        """Estimates part by part. Each that passes earns `worth`, unless it repeats another."""
        parts = [self._words(part) for part in _parts(answer)]
        judged = [(self._chances(words).get(1, 0), _telling(words)) for words in parts if words]
        chances: list[float] = []
        used: set[str] = set()
        for chance, words in sorted(judged, key=lambda pair: -pair[0]):
            if len(words & used) <= len(words) / 2:
                chances.append(chance)
                used |= words
        needed = math.ceil(round(1 / worth, 6))
        best = [*chances, *[0.0] * needed][:needed]
        passed = sum(chance > 0.5 for chance in best)
        return Estimate(
            likeliest=1 if passed == needed else passed * worth,
            expected=min(1, sum(best) * worth),
            chance_of_all=best[-1],
        )


def _telling(words: Words) -> set[str]:
    return set(words) - FILLERS or set(words)


def _parts(answer: str) -> Iterator[str]:
    for start, end in split_ideas(answer):
        yield from _JOINT.split(answer[start:end])
