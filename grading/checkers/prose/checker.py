"""The prose checker: reads one answer for the points that no other checker settled."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from grading.checkers.finding import Finding
from grading.checkers.prose.checks import gamed
from grading.checkers.prose.evidence import evidence_for
from grading.checkers.prose.findings import CORRECT, point_finding
from grading.checkers.prose.head import Chances
from grading.checkers.prose.ideas import Ideas
from grading.checkers.prose.mistakes import mistakes_in, unless_mistaken
from grading.checkers.prose.prepared import Answer, PreparedQuestion, prepare_question
from grading.checkers.prose.scorer import NOTHING, ClaimScorer, Judgement
from grading.key.key import KeyPoint, Scheme
from grading.key.main_idea import is_one_idea_enough
from grading.language.spans import overlaps
from grading.language.wording import coverage, wording
from grading.question import Detail, Question
from grading.result import Span

_OWN_WORDS = 0.5
_MODEL_BESIDE_POINTS = 0.9


class ProseChecker:
    """Reads one answer for its meaning. It works only when asked, since most keys never need it."""

    def __init__(
        self, scorer: ClaimScorer, question: Question, answer: str, detail: Detail
    ) -> None:
        self._scorer, self._question, self._typed = scorer, question, answer
        self._detail = detail
        self.judgements: list[Judgement] = []
        self.note: str | None = None
        """Why some or all of the answer was not read."""
        self.share_of_model: float | None = None
        """How much of a model answer beside listed points the answer gives, where not all."""

    def check_points(self, points: Sequence[KeyPoint]) -> dict[str, Finding]:
        """A finding for each of these listed points, by id."""
        if self._is_void:
            return {point.id: Finding.missed() for point in points}
        judgements = self._each_phrase_once(self._judge_points(points))
        self.judgements += judgements
        return {p.id: point_finding(p, each) for p, each in zip(points, judgements, strict=True)}

    def check_parts(
        self, points: Sequence[KeyPoint], parts: Mapping[str, str]
    ) -> dict[str, Finding]:
        """As `check_points`, where each point is read only in its own part of the answer."""
        findings: dict[str, Finding] = {}
        for point in points:
            own = ProseChecker(self._scorer, self._question, parts[point.id], self._detail)
            findings |= own.check_points([point])
            self.judgements += own.judgements
        return findings

    def check_models(self, schemes: Sequence[Scheme]) -> dict[str, Finding]:
        """Findings for the ideas of the one model answer that the answer comes closest to."""
        if self._is_void or self._is_one_point:
            return {point.id: Finding.missed() for point in schemes[0].points}
        models = self._prepared.models
        owners = {claim: scheme for scheme in reversed(schemes) for claim in models[scheme]}
        claims = [claim for scheme in schemes for claim in models[scheme]]
        judgement = self._unless_mistaken(
            self._scorer.whole(self._prepared, claims, self._answer, self._detail)
        )
        # Listed points say what earns part marks, so a model answer beside them is all or nothing.
        if self._question.key.listed and judgement.chances.correct < _MODEL_BESIDE_POINTS:
            self.share_of_model = judgement.share
            return {}
        self.judgements.append(judgement)
        scheme = owners[judgement.claim]
        ideas = Ideas(scheme.points, models[scheme][0], judgement, self.chances_of)
        one_is_enough = is_one_idea_enough(self._question, self._detail)
        findings = ideas.findings(self._detail, one_is_enough=one_is_enough)
        return {point.id: finding for point, finding in zip(scheme.points, findings, strict=True)}

    def chances_of(self, ideas: Sequence[str]) -> list[float]:
        """The chance that the answer makes each of these ideas, read as points are."""
        points = [[self._prepared.claim(idea)] for idea in ideas]
        judgements = self._scorer.points(self._prepared, points, self._answer)
        return [each.chances.correct for each in judgements]

    def mistakes(self) -> Iterator[tuple[str, tuple[Span, ...]]]:
        """The id and evidence of each listed mistake that the answer holds. Call it last."""
        return mistakes_in(self._scorer, self._prepared, self._answer, self.judgements)

    @property
    def is_beyond_the_model(self) -> bool:
        """Whether the answer is in a language that its model lacks, and would misread unawares."""
        return not self._prepared.can_read(self._typed)

    @cached_property
    def _prepared(self) -> PreparedQuestion:
        return prepare_question(self._question)

    @cached_property
    def _answer(self) -> Answer:
        answer = self._prepared.prepare(self._typed)
        self.note = answer.note
        return answer

    @cached_property
    def _is_void(self) -> bool:
        """Whether there is nothing to read: it is empty, gaming, or just a listed mistake."""
        prepared, answer = self._prepared, self._answer
        if self._scorer.settled(prepared.right, answer):
            return False
        if not answer.text or any(
            self._scorer.verbatim(each, answer) for each in prepared.mistakes
        ):
            return True
        if fault := gamed(prepared, answer.words):
            self.note = self.note or fault.value
        return fault is not None

    @cached_property
    def _is_one_point(self) -> bool:
        """Whether the answer is just one point's wording, and so earns no other, however alike."""
        points, models = (
            any(self._scorer.verbatim(claims, self._answer) for claims in group.values())
            for group in (self._prepared.points, self._prepared.models)
        )
        return points and not models

    def _judge_points(self, points: Sequence[KeyPoint]) -> list[Judgement]:
        wordings, answer = [self._prepared.points[point.id] for point in points], self._answer
        if self._is_one_point:
            return [
                self._scorer.verbatim(each, answer) or Judgement(each[0], answer.draft, NOTHING, 0)
                for each in wordings
            ]
        return list(
            map(self._unless_mistaken, self._scorer.points(self._prepared, wordings, answer))
        )

    def _unless_mistaken(self, judgement: Judgement) -> Judgement:
        return unless_mistaken(self._scorer, self._prepared, self._answer, judgement)

    @staticmethod
    def _each_phrase_once(judgements: list[Judgement]) -> list[Judgement]:
        """Uncredits a point that shares a likelier one's phrase and has no words of its own."""
        judgements = judgements.copy()
        earned: list[tuple[Judgement, tuple[Span, ...]]] = []
        for place, each in sorted(enumerate(judgements), key=lambda pair: -pair[1].chances.correct):
            if each.chances.correct < CORRECT:
                break
            quotes = evidence_for(each)
            sharers = [other.claim.words for other, theirs in earned if overlaps(quotes, theirs)]
            own = each.claim.words.without(each.claim.question, *sharers)
            if sharers and coverage(own, wording(each.passage.text)) < _OWN_WORDS:
                chance = min(each.chances.correct / 2, CORRECT * 0.9)
                judgements[place] = replace(each, chances=Chances(correct=chance, wrong=1 - chance))
            else:
                earned.append((each, quotes))
        return judgements
