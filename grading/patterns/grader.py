"""The `patterns` method: a point is made when one of its patterns matches."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from statistics import fmean

from grading.checkers.checking import grade_without_reading
from grading.key.ideas import points_of
from grading.key.points import Point, WrongIdea
from grading.language.lexicon import load_lexicon
from grading.language.spans import trim
from grading.language.words import load_tagger
from grading.learning.marked import MarkedAnswer
from grading.patterns import find
from grading.patterns.matcher import Matcher
from grading.patterns.nodes import Node
from grading.patterns.search import search_for
from grading.patterns.verbatim import model_repeated, read_key, repeated
from grading.patterns.wordings import all_in_order, most_of
from grading.question import Question, check_length
from grading.result import Grade, PointResult, Span, Status, WrongIdeaResult
from grading.total import marks_for_share, marks_for_ticks

_VERSION = 1

_VERBATIM = 0.99
# The paper's agreement between written patterns and an examiner.
_WRITTEN = 0.84
# How often teachers agreed with patterns made from wordings, on the SemEval train splits.
_DERIVED_CORRECT, _DERIVED_NOT_CORRECT = 0.75, 0.69

Evidence = tuple[Span, ...]
Made = Mapping[str, Evidence]
"""The points that an answer makes, by id."""


class PatternGrader:
    signature = f"patterns|v{_VERSION}"
    ignores_marked = True

    def __init__(self) -> None:
        load_lexicon()
        load_tagger()

    @classmethod
    def prepare(cls) -> None:
        """Does nothing: everything that this method reads ships in the package."""

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        check_length(answer)
        if settled := grade_without_reading(question, answer, self.signature):
            return settled
        reading = _Reading(question, answer)
        wrong: tuple[WrongIdeaResult, ...] = ()
        if verbatim := reading.verbatim():
            points, made = verbatim
        else:
            schemes = ((points, reading.made(points)) for points in _schemes(question))
            points, made = max(schemes, key=lambda scheme: _share(question, *scheme))
            wrong = tuple(reading.mistakes())
        penalty = sum(idea.penalty for idea in wrong)
        marks = max(0.0, round(_marks(question, points, made) - penalty, 6))
        if verbatim:
            confidence = _VERBATIM
        elif all(point.patterns for point in points):
            confidence = _WRITTEN
        else:
            confidence = _DERIVED_CORRECT if marks == question.marks else _DERIVED_NOT_CORRECT
        return Grade(
            score=max(0.0, _share(question, points, made) - penalty / question.marks),
            marks=marks,
            max_marks=question.marks,
            confidence=confidence,
            points=tuple(_result(point, made) for point in points),
            signature=self.signature,
            wrong=wrong,
        )


class _Reading:
    def __init__(self, question: Question, answer: str) -> None:
        self._question, self._answer = question, answer
        self._text = search_for(question, ()).read(answer)
        self._matcher = Matcher(self._text)

    def verbatim(self) -> tuple[Sequence[Point], Made] | None:
        """The points of an answer that earns every mark just by repeating the key."""
        question = self._question
        made = dict(self._repeated(question.key.listed))
        if made and _marks(question, question.key.listed, made) == question.marks:
            return question.key.listed, made
        if not (model := model_repeated(question, question.key.models, self._answer)):
            return None
        points = question.key.listed or points_of(model)
        made = dict(self.made(points))
        # "Any two of these" asks for no third.
        for point in points:
            if _marks(question, points, made) < question.marks:
                made.setdefault(point.id, (trim(self._answer, (0, len(self._answer))),))
        return points, made

    def made(self, points: Sequence[Point]) -> Made:
        found = {p.id: evidence for p in points if (evidence := self._find(p)) is not None}
        found = {**self._repeated(points), **found}
        denied = {p.id for p in points if find(self._question, p.unless, self._answer) is not None}
        return {name: evidence for name, evidence in found.items() if name not in denied}

    def mistakes(self) -> Iterator[WrongIdeaResult]:
        for idea in self._question.key.mistakes:
            if (evidence := self._find(idea)) is not None:
                yield WrongIdeaResult(idea.id, idea.text, evidence, idea.feedback, idea.penalty)

    def _find(self, idea: Point | WrongIdea) -> Evidence | None:
        if idea.patterns:
            return find(self._question, idea.patterns, self._answer)
        found = map(self._matcher.find, _derived(self._question, idea))
        return next((self._text.spans(stretches) for stretches in found if stretches), None)

    def _repeated(self, points: Sequence[Point]) -> Made:
        wordings = {p.id: [read_key(self._question, text) for text in p.wordings] for p in points}
        found = repeated(wordings, self._text)
        return {name: self._text.spans([stretch]) for name, stretch in found.items()}


def _schemes(question: Question) -> list[Sequence[Point]]:
    key = question.key
    return [key.listed] if key.listed else [points_of(model) for model in key.models]


def _marks(question: Question, points: Sequence[Point], made: Made) -> float:
    if not question.key.listed:
        return marks_for_share(_share(question, points, made), question.marks)
    return marks_for_ticks(question, made.keys())


def _share(question: Question, points: Sequence[Point], made: Made) -> float:
    if not question.key.listed:
        return fmean(point.id in made for point in points)
    if _marks(question, points, made) == question.marks:
        return 1.0
    earned = sum(point.weight for point in points if point.id in made)
    return earned / min(question.marks, sum(point.weight for point in points))


def _result(point: Point, made: Made) -> PointResult:
    status = Status.MATCHED if point.id in made else Status.MISSED
    return PointResult(point.id, point.text, status, made.get(point.id, ()), point.hint)


@lru_cache(maxsize=2048)
def _derived(question: Question, idea: Point | WrongIdea) -> list[Node]:
    wordings = [read_key(question, wording) for wording in idea.wordings]
    if isinstance(idea, WrongIdea):
        return [all_in_order(wording) for wording in wordings]
    return [most_of(wording, read_key(question, question.question)) for wording in wordings]
