"""The `default` method."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from grading.checkers.prose.assessment import Assessment
from grading.checkers.prose.by_model import assess_by_model
from grading.checkers.prose.by_scheme import assess_by_scheme
from grading.checkers.prose.checks import gamed
from grading.checkers.prose.head import Head
from grading.checkers.prose.judge import NOTHING, Judge
from grading.checkers.prose.mistakes import mistakes_in
from grading.checkers.prose.model.reader import Reader
from grading.checkers.prose.model.store import ensure_model, model_version
from grading.checkers.prose.prepared import Answer, Brief, brief_for
from grading.language.words import load_tagger
from grading.learning.marked import MarkedAnswer
from grading.listing import Candidate, listed
from grading.patterns import find
from grading.question import MAX_ANSWER_LENGTH, Question, check_length
from grading.result import Grade, PointResult, Status, WrongIdeaResult

PROVISIONAL_BELOW = 0.7
# Raise this when a rule or threshold changes a mark.
_RULES_VERSION = 1

Mistakes = tuple[WrongIdeaResult, ...]


class DefaultGrader:
    def __init__(self) -> None:
        fitted = b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.rglob("*.json"))))
        head = hashlib.sha256(fitted).hexdigest()[:8]
        self.signature = f"default|v{_RULES_VERSION}|model:{model_version()}|head:{head}"
        self.judge = Judge(lru_cache(512)(Reader(ensure_model()).read), Head.load())
        self._assess_marked = lru_cache(2048)(self._summary)
        load_tagger()

    @classmethod
    def prepare(cls) -> None:
        ensure_model()

    def grade(self, question: Question, answer: str, marked: Sequence[MarkedAnswer] = ()) -> Grade:
        check_length(answer)
        brief = brief_for(question)
        prepared = brief.prepare(answer)
        found = self.assess(brief, prepared)
        wrong = tuple(mistakes_in(self.judge, brief, prepared, found.findings))
        if marked:
            found, wrong = self._learn(brief, answer, found, wrong, tuple(marked))
        marks = max(0.0, round(found.marks - _penalty(wrong), 6))
        chance = found.chance_correct if marks == found.marks else NOTHING.correct
        confidence = chance if marks == question.marks else 1 - chance
        return Grade(
            score=min(1.0, max(0.0, found.score - (found.marks - marks) / question.marks)),
            marks=marks,
            max_marks=question.marks,
            confidence=confidence,
            points=listed(brief.question, found.candidates, found.marks),
            signature=self.signature,
            wrong=wrong,
            provisional=confidence < PROVISIONAL_BELOW,
            note=prepared.note or (found.note if marks < question.marks else None),
        )

    def assess(self, brief: Brief, answer: Answer) -> Assessment:
        pins = (find(brief.question, p.patterns, answer.typed) for p in brief.question.points)
        if not self.judge.settled(brief.right, answer) and all(pin is None for pin in pins):
            is_listed = any(self.judge.verbatim(claims, answer) for claims in brief.mistakes)
            if is_listed or not answer.text:
                return _nothing(brief, answer, None)
            if fault := gamed(brief, answer.words):
                return _nothing(brief, answer, fault.value)
        assess = assess_by_scheme if brief.points else assess_by_model
        return assess(self.judge, brief, answer)

    def _learn(
        self,
        brief: Brief,
        answer: str,
        found: Assessment,
        wrong: Mistakes,
        marked: tuple[MarkedAnswer, ...],
    ) -> tuple[Assessment, Mistakes]:
        # Imported on use: scikit-learn takes as long to load as the model.
        from grading.learning.adapting import adapted, repeating
        from grading.learning.precedents import precedents_for

        question, precedents = brief.question, precedents_for(brief, marked)
        likeness = precedents.likeness(answer)
        if (marks := precedents.repeated(answer, likeness)) is not None:
            # The instructor's mark is final, so a penalty stays only where it explains that mark.
            if marks < question.marks and marks == max(0, found.marks - _penalty(wrong)):
                return replace(repeating(question, found, marks), marks=found.marks), wrong
            kept = tuple(replace(idea, penalty=0) for idea in wrong if marks < question.marks)
            return repeating(question, found, marks), kept
        # Gaming, the model answer itself and the instructor's own rules are not put to a vote.
        is_read = any(finding.reading for finding in found.findings)
        if _penalty(wrong) or not is_read or not any(map(str.isalnum, answer)):
            return found, wrong
        assess = partial(self._assess_marked, brief)
        return adapted(question, found, precedents, likeness, assess), wrong

    def _summary(self, brief: Brief, text: str) -> Assessment:
        """Without its readings, which are too large to keep."""
        found = self.assess(brief, brief.prepare(text[:MAX_ANSWER_LENGTH]))
        return replace(found, candidates=(), findings=())


def _penalty(wrong: Mistakes) -> float:
    return sum(idea.penalty for idea in wrong)


def _nothing(brief: Brief, answer: Answer, note: str | None) -> Assessment:
    whole = ((0, len(answer.typed)),) if answer.typed else ()
    points = [
        PointResult(point.id, point.text, Status.MISSED, whole, point.hint)
        for point in brief.question.points
    ] or [
        PointResult(str(number), text, Status.MISSED, whole)
        for number, (text, _) in enumerate(brief.models[0].ideas, start=1)
    ]
    candidates = tuple(Candidate(point, 0.0) for point in points)
    return Assessment(candidates, 0.0, 0.0, NOTHING.correct, (), note)
