"""What the learners share: a lesson for each question, and a grade from its estimate."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import ClassVar

from grading.checkers.checking import grade_without_reading
from grading.learners.examples import Example, shown_marks
from grading.learners.lesson import Estimate, Lesson, Predict, Settings, Target
from grading.learning.marked import MarkedAnswer
from grading.patterns.verbatim import model_repeated
from grading.question import Question, check_length
from grading.result import Grade
from grading.similarity import SimilarityGrader

_VERSION = 3
# The learners' own chances are too sure: the most that one is trusted, and the marked answers that
# earn half of that. Checked by cross-validation on Beetle's, SciEntsBank's and SAF's train splits.
_TRUST, _HALF_TRUSTED_AT = 0.8, 5
_UNSURE = 0.65
_UNTAUGHT = "No answer to this question has been marked yet, so this mark goes by wording alone."
_BY_LIKENESS = "This mark follows those given to similar answers."


class LearningGrader(ABC):
    name: ClassVar[str]
    needs_marked = True

    def __init__(
        self, *, target: Target = "marks", stem: bool = True, highlights: bool = True
    ) -> None:
        self.signature = (
            f"{self.name}|v{_VERSION}|target:{target}"
            f"|stem:{'on' if stem else 'off'}|highlights:{'on' if highlights else 'off'}"
        )
        settings = Settings(target, stem, highlights)
        self._lesson = lru_cache(maxsize=128)(partial(Lesson, self.fit, settings))
        self._untaught = SimilarityGrader()

    @classmethod  # noqa: B027
    def prepare(cls) -> None:
        """Does nothing: everything that the learners read ships in the package."""

    @abstractmethod
    def fit(self, examples: Sequence[Example]) -> Predict: ...

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        check_length(answer)
        if settled := grade_without_reading(question, answer, self.signature):
            return settled
        if not marked:
            grade = self._untaught.grade(question, answer)
            signature = f"{self.signature}|untaught"
            return replace(grade, signature=signature, provisional=True, note=_UNTAUGHT)
        lesson = self._lesson(question, tuple(marked))
        if model_repeated(question, question.key.models or (question.model_answer,), answer):
            estimate, trust = Estimate(1, 1, 1), 0.98
        else:
            estimate = lesson.estimate(answer)
            trust = _TRUST * len(marked) / (len(marked) + _HALF_TRUSTED_AT) if answer.strip() else 1
        marks = shown_marks(question, min(question.marks, _marks(question, estimate.likeliest)))
        correct = 0.5 + trust * (estimate.chance_of_all - 0.5)
        confidence = correct if marks == question.marks else 1 - correct
        # A learner gives only a mark, so the points are those that the wording shows.
        by_wording = self._untaught.grade(question, answer)
        return Grade(
            score=min(1.0, estimate.expected),
            marks=marks,
            max_marks=question.marks,
            confidence=confidence,
            points=by_wording.points,
            signature=self.signature,
            provisional=confidence < _UNSURE,
            note=None if by_wording.marks == marks else _BY_LIKENESS,
        )


def _marks(question: Question, share: float) -> float:
    return question.marks if share == 1 else round(share * question.marks, 6)
