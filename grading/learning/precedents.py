"""What a question's marked answers say about a new one, by their wording alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from grading.checkers.prose.prepared import prepare_question
from grading.errors import InputError
from grading.key.key import Kind
from grading.language.spelling import Speller
from grading.language.stopwords import FUNCTION_WORDS
from grading.language.typography import plain
from grading.language.words import stem
from grading.learning.fullness import Fullness
from grading.learning.marked import MarkedAnswer
from grading.learning.resemblance import Resemblance, Table, sketch
from grading.learning.sameness import same_answer
from grading.question import Question

MOST_COMPARED = 1000
"""The latest marked answers that a new one is compared with. Any older one is still repeated."""

# A denial or another number changes few letters and the whole meaning.
_OTHER_SIGN, _OTHER_NUMBERS = 0.5, 0.4
# A Gaussian process: all answers share a question's leniency, and any one mark may be a slip.
_SHARED, _AS_FULL, _NOISE = 0.1, 0.2, 0.3
_SHORT_AND_LONG = (300, 650)
_USUAL_LENGTH = 450  # of an answer and the key together
# Chosen on held-out questions: see training/README.md.
_ALIKE = 0.15


class Likeness(NamedTuple):
    """How alike an answer is to each marked answer, from 0 to 1."""

    wording: Table
    fullness: Table

    @property
    def kernel(self) -> Table:
        return (3 * self.wording + self.wording**2) / 4 + _AS_FULL * self.fullness + _SHARED


class Precedents:
    def __init__(self, question: Question, marked: Sequence[MarkedAnswer]) -> None:
        if not all(0 <= answer.marks <= question.marks for answer in marked):
            most = question.marks
            raise InputError(f"question {question.id!r}: a mark should be from 0 to {most:g}")
        self._question = question
        self._same: dict[str, list[MarkedAnswer]] = defaultdict(list)
        for answer in marked:
            self._same[same_answer(question, answer.text)].append(answer)
        self.answers = marked[-MOST_COMPARED:]
        self._texts = [answer.text for answer in self.answers]
        length = np.median([len(text) for text in self._texts]) + len(question.model_answer)
        self.longness = float(np.interp(length, _SHORT_AND_LONG, (0, 1)))
        """The model is at its worst on essays, where words alone do well."""

    def readable(self, most: int) -> slice:
        """The latest answers: up to this many, or fewer long ones, since the model reads them."""
        key = len(self._question.model_answer)
        lengths = np.cumsum([len(text) + key for text in self._texts[: -most - 1 : -1]])
        return slice(len(self._texts) - (lengths <= most * _USUAL_LENGTH).sum(), None)

    def same_as(self, text: str) -> MarkedAnswer | None:
        """How the same answer was marked: the commonest mark, and the latest to get it."""
        same = self._same.get(same_answer(self._question, text))
        if not same and self._question.key.kind is Kind.PROSE:
            nearest = self._texts[self._resemblance.to([text])[0].argmax()]
            respelt = Speller([nearest]).correct(plain(text)).text
            same = self._same.get(same_answer(self._question, respelt))
        if not same:
            return None
        marks = Counter(answer.marks for answer in reversed(same)).most_common(1)[0][0]
        return next(answer for answer in reversed(same) if answer.marks == marks)

    def likeness(self, text: str) -> Likeness:
        wording = self._resemblance.to([text])[0] * self._agreement(text)
        return Likeness(wording, self._fullness.to(text))

    def most_alike(self, text: str, likeness: Likeness) -> list[MarkedAnswer]:
        """The marked answers worded like this one, beyond the question's words, nearest first."""
        own = _telling_stems(text) - _telling_stems(self._question.question)
        return [
            self.answers[place]
            for place in np.argsort(-likeness.wording, kind="stable")
            if likeness.wording[place] >= _ALIKE and own & _telling_stems(self._texts[place])
        ]

    def has_a_key_word(self, text: str) -> bool:
        return bool(_telling_stems(text) & _telling_stems(self._question.model_answer))

    def votes(self, likeness: Likeness, outcomes: Table) -> tuple[Table, Table]:
        """For each column: a vote from about -0.5 to 0.5, and how good such votes are.

        Their skill is the share of the doubt that they remove when each mark is left out in turn.
        """
        weights = self._inverse @ (outcomes - 0.5)
        errors = weights / np.diag(self._inverse)[:, None]
        return likeness.kernel @ weights, np.maximum(0, 1 - 4 * (errors**2).mean(0))

    @cached_property
    def _resemblance(self) -> Resemblance:
        return Resemblance(self._texts, self._question)

    @cached_property
    def _fullness(self) -> Fullness:
        return Fullness(self._texts, self._question)

    @cached_property
    def among(self) -> Likeness:
        """How alike each pair of marked answers is."""
        wording = self._resemblance.among_known() * [self._agreement(text) for text in self._texts]
        return Likeness(wording, self._fullness.among_known())

    @cached_property
    def _inverse(self) -> Table:
        return np.asarray(np.linalg.inv(self.among.kernel + _NOISE * np.eye(len(self._texts))))

    @cached_property
    def _denials_and_numbers(self) -> tuple[Table, Table]:
        sketches = [sketch(text) for text in self._texts]
        numbers = np.array([hash(each.numbers) for each in sketches])
        return np.array([each.denies for each in sketches]), numbers

    def _agreement(self, text: str) -> Table:
        said, (denials, numbers) = sketch(text), self._denials_and_numbers
        signs = np.where(denials == said.denies, 1, _OTHER_SIGN)
        same_numbers = (numbers == hash(said.numbers)) | (not prepare_question(self._question).keys)
        agreement = signs * np.where(same_numbers, 1, _OTHER_NUMBERS)
        # In an essay, one more "not" or one more number says little.
        return np.asarray(agreement ** (1 - self.longness))


@lru_cache(maxsize=32)
def precedents_for(question: Question, marked: tuple[MarkedAnswer, ...]) -> Precedents:
    return Precedents(question, marked)


def _telling_stems(text: str) -> set[str]:
    return {stem(term) for term in sketch(text).terms if term not in FUNCTION_WORDS}
