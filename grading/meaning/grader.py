"""The `default` method."""

import hashlib
from functools import lru_cache

from grading.errors import InputError
from grading.ideas import split_ideas
from grading.language.words import load_tagger
from grading.meaning.assessment import Assessment
from grading.meaning.brief import Answer, Brief, brief_for
from grading.meaning.by_model import assess_by_model
from grading.meaning.by_scheme import assess_by_scheme
from grading.meaning.checks import gamed
from grading.meaning.head import HEAD, Head
from grading.meaning.judge import NOTHING, Judge
from grading.meaning.mistakes import mistakes_in
from grading.meaning.model.reader import Reader
from grading.meaning.model.store import ensure_model, model_version
from grading.meaning.passages import LONGEST_PASSAGE, stretches
from grading.question import MAX_TEXT_LENGTH, Point, Question
from grading.result import Grade, PointResult, Status

PROVISIONAL_BELOW = 0.7
# Raise this when a rule or threshold changes a mark.
_RULES_VERSION = 1


class MeaningGrader:
    def __init__(self, judge: Judge | None = None) -> None:
        self._judge = judge or Judge(lru_cache(512)(Reader(ensure_model()).read), Head.load())
        head = hashlib.sha256(HEAD.read_bytes()).hexdigest()[:8]
        self.signature = f"default|v{_RULES_VERSION}|model:{model_version()}|head:{head}"
        load_tagger()

    @classmethod
    def prepare(cls) -> None:
        ensure_model()

    def grade(self, question: Question, answer: str) -> Grade:
        if len(answer) > MAX_TEXT_LENGTH:
            raise InputError(f"the answer is longer than {MAX_TEXT_LENGTH:,} characters")
        brief = brief_for(_readable(question))
        prepared = brief.prepare(answer)
        found = self.assess(brief, prepared)
        wrong = tuple(mistakes_in(self._judge, brief, prepared)) if found.findings else ()
        marks = max(0.0, round(found.marks - sum(idea.penalty for idea in wrong), 6))
        chance = found.chance_correct if marks == found.marks else NOTHING.correct
        confidence = chance if marks == question.marks else 1 - chance
        return Grade(
            score=min(1.0, max(0.0, found.score - (found.marks - marks) / question.marks)),
            marks=marks,
            max_marks=question.marks,
            confidence=confidence,
            points=found.points,
            signature=self.signature,
            wrong=wrong,
            provisional=confidence < PROVISIONAL_BELOW,
            note=prepared.note or (found.note if marks < question.marks else None),
        )

    def assess(self, brief: Brief, answer: Answer) -> Assessment:
        if not self._judge.verbatim(brief.right, answer):
            if not answer.text:
                return _nothing(brief, None)
            if fault := gamed(brief, answer.words):
                return _nothing(brief, fault.value)
        assess = assess_by_scheme if brief.points else assess_by_model
        return assess(self._judge, brief, answer)


def _nothing(brief: Brief, note: str | None) -> Assessment:
    points = tuple(
        PointResult(point.id, point.text, Status.MISSED, hint=point.hint)
        for point in brief.question.points
    ) or tuple(
        PointResult(str(number), text, Status.MISSED)
        for number, (text, _) in enumerate(brief.models[0].ideas, start=1)
    )
    return Assessment(points, 0.0, 0.0, NOTHING.correct, (), note)


@lru_cache(maxsize=256)
def _readable(question: Question) -> Question:
    """A model answer too long to read at once is marked as a scheme of its ideas."""
    if question.points or all(len(text) <= LONGEST_PASSAGE for text in question.answers):
        return question
    model = question.answers[0]
    ideas = [model[start:end] for start, end in split_ideas(model)]
    texts = [idea[start:end] for idea in ideas for start, end in stretches(idea)]
    weight = question.marks / len(texts) / 2  # weights that fall short are scaled up, in half marks
    points = [Point(id=str(n), text=text, weight=weight) for n, text in enumerate(texts, start=1)]
    return question.model_copy(update={"points": tuple(points)})
