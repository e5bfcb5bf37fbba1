"""The `similarity` method. The thesis's measure is the score, and matched ideas give the marks."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Annotated

from pydantic import Field

from grading.checkers.checking import grade_without_reading
from grading.key.ideas import points_of
from grading.key.points import Point
from grading.language.lexicon import load_lexicon
from grading.language.spans import trim
from grading.language.words import load_tagger
from grading.learning.marked import MarkedAnswer
from grading.question import Question, check_length
from grading.result import Grade, PointResult, Status, WrongIdeaResult
from grading.similarity.matching import VERBATIM, Match, evidence, match_ideas, match_mistake
from grading.similarity.order_measures import ORDER_MEASURES, OrderMeasureName
from grading.similarity.text import Similarity
from grading.similarity.word_measures import WORD_MEASURES, WordMeasureName
from grading.total import marks_for, marks_for_share

Share = Annotated[float, Field(ge=0, le=1)]

_VERSION = 1

# A logistic fit of "a teacher finds it fully correct", on SciEntsBank's and Beetle's train splits.
_BIAS, _PER_SCORE, _PER_STRENGTH = -2.42, 1.94, 1.91
_UNSURE = 0.55


@dataclass(frozen=True)
class _Reading:
    """An answer, held against one model answer or scheme."""

    points: Sequence[Point]
    matches: Sequence[Match]
    marks: float
    strength: float


class SimilarityGrader:
    ignores_marked = True

    def __init__(
        self,
        *,
        words: WordMeasureName = "li",
        order: OrderMeasureName = "cosine",
        threshold: Share = Similarity.threshold,
        semantic: Share = Similarity.semantic_share,
    ) -> None:
        self.similarity = Similarity(
            WORD_MEASURES[words], ORDER_MEASURES[order], threshold, semantic
        )
        self.signature = (
            f"similarity|v{_VERSION}|words:{words}|order:{order}"
            f"|threshold:{threshold:g}|semantic:{semantic:g}"
        )
        load_lexicon()
        load_tagger()

    @classmethod
    def prepare(cls) -> None:
        """Does nothing: everything that this method reads ships in the package."""

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        check_length(answer)
        if settled := grade_without_reading(question, answer, self.signature):
            return settled
        models = question.key.models
        score = max((self.similarity.of_answer(model, answer) for model in models), default=0.0)
        if question.key.listed:
            reading = self._by_scheme(question, answer)
            score = max(score, reading.strength)
        else:
            readings = (self._by_model(question, model, answer) for model in models)
            reading = max(readings, key=lambda reading: (reading.marks, reading.strength))
        wrong = tuple(self._mistakes(question, answer))
        marks = max(0.0, round(reading.marks - sum(idea.penalty for idea in wrong), 6))
        correct = _chance_correct(score, reading.strength)
        confidence = correct if marks == question.marks else 1 - correct
        return Grade(
            score=min(1.0, max(0.0, score - (reading.marks - marks) / question.marks)),
            marks=marks,
            max_marks=question.marks,
            confidence=confidence,
            points=tuple(
                result_for(point, match, answer)
                for point, match in zip(reading.points, reading.matches, strict=True)
            ),
            signature=self.signature,
            wrong=wrong,
            provisional=confidence < _UNSURE,
        )

    def _by_model(self, question: Question, model: str, answer: str) -> _Reading:
        points = points_of(model)
        matches = self._match(question, points, answer)
        if model.strip() == answer.strip():
            matches = [as_made(match, answer) for match in matches]
        marks = marks_for_share(fmean(match.made for match in matches), question.marks)
        return _Reading(points, matches, marks, fmean(match.strength for match in matches))

    def _by_scheme(self, question: Question, answer: str) -> _Reading:
        is_model_answer = any(
            all(
                match.strength >= VERBATIM
                for match in self._by_model(question, model, answer).matches
            )
            for model in question.key.models
        )
        matches = self._match(question, question.key.listed, answer)
        weights = [point.weight for point in question.key.listed]
        needed = left = min(question.marks, sum(weights))
        strength = 0.0
        # The strongest points fill the marks, since "any two of these" asks for no third.
        for place in sorted(range(len(matches)), key=lambda place: -matches[place].strength):
            share = min(weights[place], left)
            if is_model_answer and share > 0:
                matches[place] = as_made(matches[place], answer)
            strength += matches[place].strength * share / needed
            left -= share
        marks = marks_for(question.key.schemes[0], [each.made for each in matches], question.marks)
        return _Reading(question.key.listed, matches, marks, strength)

    def _match(self, question: Question, points: Sequence[Point], answer: str) -> list[Match]:
        ideas = [point.wordings for point in points]
        return match_ideas(self.similarity, ideas, question.question, answer)

    def _mistakes(self, question: Question, answer: str) -> Iterator[WrongIdeaResult]:
        key = question.key
        right = [*key.models, *(text for point in key.listed for text in point.wordings)]
        for idea in question.key.mistakes:
            if match := match_mistake(self.similarity, idea.wordings, right, answer):
                found = evidence(match, answer)
                yield WrongIdeaResult(idea.id, idea.text, found, idea.feedback, idea.penalty)


def as_made(match: Match, answer: str) -> Match:
    """Counts the match as made, since the model answer makes every point however it is worded."""
    whole = frozenset([trim(answer, (0, len(answer)))])
    return match if match.made else replace(match, made=True, words=whole)


def result_for(point: Point, match: Match, answer: str) -> PointResult:
    if match.made:
        return PointResult(
            point.id, point.text, Status.MATCHED, evidence(match, answer), point.hint
        )
    return PointResult(point.id, point.text, Status.MISSED, hint=point.hint)


def _chance_correct(score: float, strength: float) -> float:
    return 1 / (1 + math.exp(-(_BIAS + _PER_SCORE * score + _PER_STRENGTH * strength)))
