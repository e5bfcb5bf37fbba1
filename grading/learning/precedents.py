"""What a question's marked answers say about a new one, by their wording alone."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from grading.checkers.prose.prepared import Brief, skeleton
from grading.errors import InputError
from grading.language.numbers import quantities
from grading.language.spelling import Speller
from grading.language.typography import plain
from grading.learning.fullness import Fullness
from grading.learning.marked import MarkedAnswer
from grading.learning.resemblance import Resemblance, Table, sketch

MOST_COMPARED = 1000
"""The latest marked answers that a new one is compared with. Any older one is still repeated."""

# A denial or another number changes few letters and the whole meaning.
_OTHER_SIGN, _OTHER_NUMBERS = 0.5, 0.4
# A Gaussian process: all answers share a question's leniency, and any one mark may be a slip.
_SHARED, _AS_FULL, _NOISE = 0.1, 0.2, 0.3
_SHORT_AND_LONG = (300, 650)


class Likeness(NamedTuple):
    """To each marked answer, from 0 to 1."""

    wording: Table
    fullness: Table

    @property
    def kernel(self) -> Table:
        return (3 * self.wording + self.wording**2) / 4 + _AS_FULL * self.fullness + _SHARED


class Precedents:
    def __init__(self, brief: Brief, marked: Sequence[MarkedAnswer]) -> None:
        self._brief = brief
        self._given: dict[Hashable, list[float]] = defaultdict(list)
        marks = np.array([answer.marks for answer in marked], dtype=float)
        if not ((marks >= 0) & (marks <= (most := brief.question.marks))).all():
            raise InputError(f"question {brief.question.id!r}: a mark should be from 0 to {most:g}")
        for answer, mark in zip(marked, marks.tolist(), strict=True):
            for key in self._keys(answer.text):
                self._given[key].append(mark)
        self.texts = [answer.text for answer in marked[-MOST_COMPARED:]]
        self.marks = marks[-MOST_COMPARED:]
        length = np.median([len(text) for text in self.texts]) + len(brief.question.model_answer)
        self.longness = float(np.interp(length, _SHORT_AND_LONG, (0, 1)))
        """The model is at its worst on essays, where words alone do well."""
        self._resemblance = Resemblance(self.texts, brief.question)
        self._fullness = Fullness(self.texts, brief.question)
        sketches = [sketch(text) for text in self.texts]
        self._denies = np.array([each.denies for each in sketches])
        self._numbers = np.array([hash(each.numbers) for each in sketches])
        among = self._resemblance.among_known() * [self._agreement(text) for text in self.texts]
        kernel = Likeness(among, self._fullness.among_known()).kernel
        self._inverse = np.linalg.inv(kernel + _NOISE * np.eye(len(among)))

    def likeness(self, text: str) -> Likeness:
        wording = self._resemblance.to([text])[0] * self._agreement(text)
        return Likeness(wording, self._fullness.to(text))

    def repeated(self, text: str, likeness: Likeness) -> float | None:
        """The mark that this answer or a trivial variant got: the commonest, then the latest."""
        nearest = self.texts[likeness.wording.argmax()]
        respelt = Speller([nearest]).correct(plain(text)).text
        for key in (*self._keys(text), *self._keys(respelt)):
            if given := self._given.get(key):
                return Counter(reversed(given)).most_common(1)[0][0]
        return None

    def votes(self, likeness: Likeness, reached: Table) -> tuple[Table, Table]:
        """For each column of `reached`: a vote from about -0.5 to 0.5, and how good such votes are.

        Their skill is the share of the doubt that they remove when each mark is left out in turn.
        """
        weights = self._inverse @ (reached - 0.5)
        errors = weights / np.diag(self._inverse)[:, None]
        return likeness.kernel @ weights, np.maximum(0, 1 - 4 * (errors**2).mean(0))

    def _keys(self, text: str) -> Iterable[Hashable]:
        return filter(None, (" ".join(text.split()), _variant(self._brief, text)))

    def _agreement(self, text: str) -> Table:
        said = sketch(text)
        signs = np.where(self._denies == said.denies, 1, _OTHER_SIGN)
        same_numbers = (self._numbers == hash(said.numbers)) | (not self._brief.keys)
        agreement = signs * np.where(same_numbers, 1, _OTHER_NUMBERS)
        # In an essay, one more "not" or one more number says little.
        return np.asarray(agreement ** (1 - self.longness))


@lru_cache(maxsize=32)
def precedents_for(brief: Brief, marked: tuple[MarkedAnswer, ...]) -> Precedents:
    return Precedents(brief, marked)


@lru_cache(maxsize=4096)
def _variant(brief: Brief, text: str) -> tuple[str, ...]:
    draft = brief.tidy(text)
    by_value = ((number.numeral, f"{number.value:.15g}") for number in quantities(draft.text))
    return skeleton(draft.edit(by_value).text)
