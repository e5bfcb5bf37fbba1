"""Decides whether an answer makes one claim."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from grading.checkers.prose.budget import Read, within_budget
from grading.checkers.prose.checks import Fault, fault_in, without_contrast
from grading.checkers.prose.head import Chances, Head
from grading.checkers.prose.model.pairs import OUTCOMES
from grading.checkers.prose.model.reader import Reading
from grading.checkers.prose.passages import passages
from grading.checkers.prose.prepared import Answer, Claim, PreparedQuestion
from grading.checkers.prose.retractions import retractions
from grading.checkers.prose.signals import Signals, signals_of
from grading.checkers.prose.values import tally
from grading.language.normal_form import normal_form
from grading.language.numbers import quantities
from grading.language.rewriting import Rewritten
from grading.language.wording import Wording, coverage, wording

CERTAIN = Chances(correct=0.99, wrong=0.01)
NOTHING = Chances(correct=0.01, wrong=0.99)
# Model calls are the whole cost, so only the likeliest wordings get one, until one convinces.
MOST_WORDINGS_READ = 3
_CONVINCING = 0.8
_LIKELY = 0.4
_MOST_RETRACTIONS = 2
_SURELY_DENIED = 0.8
_KEPT_AFTER_A_FAULT = 0.1


@dataclass(frozen=True)
class Judgement:
    claim: Claim
    passage: Rewritten
    chances: Chances
    share: float
    reading: Reading | None = None
    signals: Signals | None = None
    fault: Fault | None = None


class ClaimScorer:
    def __init__(self, read: Read, head: Head) -> None:
        self._read = read
        self._head = head

    def for_one_answer(self) -> "ClaimScorer":
        """The same scorer, with a budget of its own."""
        return ClaimScorer(within_budget(self._read), self._head)

    def best(
        self, prepared: PreparedQuestion, claims: Sequence[Claim], answer: Answer, *, of_point: bool
    ) -> Judgement:
        """The judgement for whichever of these equivalent claims the answer comes closest to."""
        if settled := self.settled(claims, answer):
            return settled
        said = answer.words

        def nearness(claim: Claim) -> float:
            same_sign = bool(claim.words.denials) == bool(said.denials)
            shared = coverage(claim.words.content, said) + coverage(said.content, claim.words)
            return shared + 0.3 * same_sign

        judgements: list[Judgement] = []
        for claim in sorted(claims, key=nearness, reverse=True)[:MOST_WORDINGS_READ]:
            for passage in passages(answer.draft, claim.words):
                judgements.append(self.find(prepared, claim, passage, of_point=of_point))
                # Another wording would only let a hedge slip through.
                hedges = judgements[-1].fault in (Fault.GUESSES, Fault.BOTH_WAYS)
                if hedges or judgements[-1].chances.correct >= _CONVINCING:
                    return judgements[-1]
                # The first passage holds all that bears on the claim, so its denial stands.
                if judgements[-1].chances.contradictory >= _CONVINCING:
                    break
        best = max(judgements, key=lambda judgement: judgement.chances.correct)
        # A fault says what to check, which is worth more than a slightly nearer miss.
        faults = (judgement for judgement in judgements if judgement.fault)
        return next(faults, best) if best.chances.wrong > _LIKELY > best.chances.correct else best

    @classmethod
    def settled(cls, claims: Sequence[Claim], answer: Answer) -> Judgement | None:
        """A judgement that needs no model."""
        if verbatim := cls.verbatim(claims, answer):
            return verbatim
        for claim in claims:
            if claim.figure and _gives_only(claim, answer.words):
                return Judgement(claim, answer.draft, CERTAIN, 1.0)
        return None

    @staticmethod
    def verbatim(claims: Sequence[Claim], answer: Answer) -> Judgement | None:
        for claim in claims:
            if (
                normal_form(answer.text) in claim.normal_forms
                or answer.typed.strip() == claim.typed
            ):
                return Judgement(claim, answer.draft, CERTAIN, 1.0)
        return None

    def find(
        self, prepared: PreparedQuestion, claim: Claim, passage: Rewritten, *, of_point: bool
    ) -> Judgement:
        passage = without_contrast(passage, claim)
        said = wording(passage.text)
        numbers = tally(claim.keys, prepared.keys, prepared.asked.text, said.text)
        reading = self._read(prepared.asked.text, said.text, claim.text)
        signals = signals_of(claim, said, reading, numbers)
        chances = self._head.chances(signals, of_point=of_point)
        share = chances.correct if of_point else self._head.share_of(signals)
        judgement = Judgement(claim, passage, chances, share, reading, signals)
        fault = fault_in(prepared, claim, said, numbers)
        if not fault and chances.correct >= _LIKELY:
            clauses = islice(retractions(claim, said, of_point=of_point), _MOST_RETRACTIONS)
            fault = (
                Fault.BOTH_WAYS if any(self._denies(prepared, claim, c) for c in clauses) else None
            )
        return _overruled(judgement, fault) if fault else judgement

    def _denies(self, prepared: PreparedQuestion, claim: Claim, clause: str) -> bool:
        reading = self._read(prepared.asked.text, clause, claim.text)
        return math.exp(reading.outcome[OUTCOMES.index("contradictory")]) >= _SURELY_DENIED


def _gives_only(claim: Claim, said: Wording) -> bool:
    """Whether the answer is the key's figure among words that are all the question's."""
    before, key, after = said.text.casefold().partition(claim.text.casefold().rstrip("."))
    asked = {word.form for word in claim.question.words if word.form.isalpha()}
    rest = {token.form for token in wording(f"{before} {after}").tokens}
    is_plain = len(quantities(said.text)) == 1 and not said.denials
    stands_apart = not before[-1:].strip() and not after[:1].strip(" .")
    return bool(key) and is_plain and stands_apart and rest <= asked | {"it", "is", "the", "."}


def _overruled(judgement: Judgement, fault: Fault) -> Judgement:
    """The judgement with most of its chance of credit moved to the fault."""
    correct, partial, wrong, contradictory = judgement.chances
    if fault is Fault.PART_MISSING:
        kept = correct * _KEPT_AFTER_A_FAULT
        chances = Chances(kept, partial + correct - kept, wrong, contradictory)
        return replace(judgement, chances=chances, share=min(judgement.share, 0.5), fault=fault)
    lost = (correct + partial) * (1 - _KEPT_AFTER_A_FAULT)
    chances = Chances(
        correct * _KEPT_AFTER_A_FAULT,
        partial * _KEPT_AFTER_A_FAULT,
        wrong + lost * (not fault.contradicts),
        contradictory + lost * fault.contradicts,
    )
    return replace(judgement, chances=chances, share=judgement.share / 2, fault=fault)
