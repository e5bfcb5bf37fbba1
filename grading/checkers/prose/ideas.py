"""Shares one judgement of a whole model answer out among its ideas."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from statistics import fmean

import numpy as np

from grading.checkers.finding import Finding
from grading.checkers.prose.findings import CORRECT, finding_from
from grading.checkers.prose.prepared import Claim
from grading.checkers.prose.scorer import Judgement
from grading.key.key import KeyPoint
from grading.language.spans import overlaps
from grading.language.wording import coverage, wording
from grading.question import Detail
from grading.result import Span, Status

# Chosen on held-out questions: see training/README.md.
CONTRADICTED = 0.4
PARTIAL = 0.7
_MAYBE_MADE, _PLAINLY_MADE = 0.25, 0.7
_IDEA_CONFIRMED = 0.8
_MOST_READ_ALONE = 3
_LONG_MODEL = 200  # in characters, and longer than 19 in 20 of those trained on
# Not "because" or "so": a reason is worth nothing once what it explains is denied.
_SIDE_BY_SIDE = re.compile(r"(?i)\W*(?:(?:and|also|but|while|whereas)\W*)*")

INCOMPLETE = "You are on the right track, but that does not yet say enough."


class Ideas:
    """Turns the judgement of a whole model answer into a finding for each of its ideas.

    `chances_alone` reads the answer again for some ideas, as it would be read for points.
    """

    def __init__(
        self,
        points: Sequence[KeyPoint],
        model: Claim,
        judgement: Judgement,
        chances_alone: Callable[[Sequence[str]], list[float]],
    ) -> None:
        self._points, self._model, self._judgement = points, model, judgement
        self._chances_alone = chances_alone
        self._spans = [model.span_of(point.text) for point in points]
        # Another wording of the model answer does not have the ideas in the same places.
        whole = (0, len(judgement.claim.text))
        self._places = self._spans if judgement.claim == model else [whole] * len(points)
        self._missed = [
            replace(finding_from(judgement, Status.MISSED, place), estimate=judgement.share)
            for place in self._places
        ]

    def findings(self, detail: Detail, *, one_is_enough: bool) -> list[Finding]:
        chances = self._judgement.chances
        if chances.correct >= CORRECT:
            made: Sequence[int] = range(len(self._points))
            if detail == "main" and not self._judgement.has_every_detail:
                made = self._main_ideas(_PLAINLY_MADE if one_is_enough else _MAYBE_MADE)
            changes = {place: self._made(place) for place in made}
        elif chances.contradictory >= CONTRADICTED * (1 - chances.correct):
            changes = self._after_a_denial(can_keep_others=not one_is_enough)
        elif chances.correct + chances.partial >= PARTIAL and _shares_a_word(self._judgement):
            changes = self._not_enough() if one_is_enough else self._some()
        elif one_is_enough:
            changes = {}
        else:
            # One idea of many is so little of the whole that the model can call the answer wrong.
            likely = [each for each in self._strongest()[:1] if self._strengths[each] >= CORRECT]
            changes = {place: self._made(place) for place in self._confirmed(likely)}
        findings = [changes.get(place, finding) for place, finding in enumerate(self._missed)]
        if self._may_deserve_something and not any(each.earned for each in findings):
            return [replace(each, is_unsure=True) for each in findings]
        return findings

    @property
    def _may_deserve_something(self) -> bool:
        """Whether it is unsafe to give nothing. Few long model answers are wanted in full."""
        chances, is_long = self._judgement.chances, len(self._model.text) > _LONG_MODEL
        return is_long and chances.correct + chances.partial >= _MAYBE_MADE

    def _after_a_denial(self, *, can_keep_others: bool) -> dict[int, Finding]:
        """Findings where one idea is denied. Another counts if it is separate and holds alone."""
        likely = self._strongest()[:_MOST_READ_ALONE]
        made = self._confirmed(likely) if can_keep_others and len(self._chains()) > 1 else []
        denied = max(
            (place for place in range(len(self._points)) if place not in made),
            key=lambda place: _token_chances(self._judgement, self._places[place])[2],
        )
        is_unsure = self._points[denied].is_reversible
        denial = replace(self._missed[denied], status=Status.CONTRADICTED, is_unsure=is_unsure)
        tied = next(chain for chain in self._chains() if denied in chain)
        return {denied: denial} | {
            place: self._made(place)
            for place in made
            if place not in tied and not overlaps(self._missed[place].evidence, denial.evidence)
        }

    def _chains(self) -> list[list[int]]:
        """The runs of ideas that explain one another."""
        chains = [[0]]
        for place, ((_, end), (start, _)) in enumerate(pairwise(self._spans), start=1):
            if _SIDE_BY_SIDE.fullmatch(self._model.text[end:start]):
                chains.append([])
            chains[-1].append(place)
        return chains

    def _some(self) -> dict[int, Finding]:
        """Findings for a partial answer: its strongest ideas, or at least half of the strongest."""
        strongest = self._strongest()
        made = [place for place in strongest if self._strengths[place] >= _PLAINLY_MADE]
        made += self._confirmed(strongest[len(made) :][:_MOST_READ_ALONE])
        if made:
            return {place: self._made(place) for place in made}
        best = int(np.argmax(self._strengths))
        reason = self._missed[best].reason or INCOMPLETE
        return {best: replace(self._made(best), share=0.5, reason=reason)}

    def _main_ideas(self, enough: float) -> list[int]:
        """The ideas of an answer that lacks some detail: those this strong, or its strongest."""
        enough = min(max(self._strengths), enough)
        return [place for place, strength in enumerate(self._strengths) if strength >= enough]

    def _not_enough(self) -> dict[int, Finding]:
        """The finding for a partial answer that lacks the main idea."""
        best = int(np.argmax(self._strengths))
        return {best: replace(self._missed[best], reason=self._missed[best].reason or INCOMPLETE)}

    def _made(self, place: int) -> Finding:
        return replace(self._missed[place], status=Status.MATCHED, reason=None)

    def _strongest(self) -> list[int]:
        """The ideas that may be made, in order. An answer that is not correct lacks its weakest."""
        order = np.argsort(self._strengths, kind="stable").tolist()[:0:-1]
        return [place for place in order if self._strengths[place] >= _MAYBE_MADE]

    def _confirmed(self, places: Sequence[int]) -> list[int]:
        chances = self._chances_alone([self._points[place].text for place in places])
        return [p for p, chance in zip(places, chances, strict=True) if chance >= _IDEA_CONFIRMED]

    @cached_property
    def _strengths(self) -> list[float]:
        return [_strength(self._judgement, place) for place in self._places]


def _strength(judgement: Judgement, idea: Span) -> float:
    """How far an idea is made, by the model's reading of its words and by their coverage."""
    claim, said = judgement.claim, wording(judgement.passage.text)
    words = [word for word in claim.words.content if idea[0] <= word.start < idea[1]]
    own = [word for word in words if not claim.question.credit(word)]
    return fmean([_token_chances(judgement, idea)[0], coverage(own or words, said)])


def _shares_a_word(judgement: Judgement) -> bool:
    """Whether the answer has any content word of the claim or the question.

    The model is least sure of nonsense, and such doubt is no reason for part marks.
    """
    claim, said = judgement.claim, wording(judgement.passage.text)
    return any(map(said.credit, (*claim.words.content, *claim.question.content)))


def _token_chances(judgement: Judgement, span: Span) -> list[float]:
    """The chances that these words of the claim are matched, missed and contradicted."""
    spans = judgement.reading.claim_spans if judgement.reading else []
    rows = [row for row, (start, end) in enumerate(spans) if start < span[1] and span[0] < end]
    if not judgement.reading or not rows:
        return [judgement.chances.correct, judgement.chances.wrong, judgement.chances.contradictory]
    chances: list[float] = np.exp(judgement.reading.tokens[rows]).mean(0).tolist()
    return chances
