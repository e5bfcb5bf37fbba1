"""Decides whether an answer makes a claim, or each of several."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from heapq import nlargest
from itertools import islice

from grading.checkers.prose.budget import Read, within_budget
from grading.checkers.prose.checks import Fault, fault_in, without_contrast
from grading.checkers.prose.head import Chances, Head, Standard
from grading.checkers.prose.model.layout import OUTCOMES
from grading.checkers.prose.model.models import Model
from grading.checkers.prose.model.reader import Reading
from grading.checkers.prose.passages import digest, passages
from grading.checkers.prose.prepared import Answer, Claim, PreparedQuestion
from grading.checkers.prose.retractions import retractions
from grading.checkers.prose.signals import Signals, signals_of
from grading.checkers.prose.values import tally
from grading.language.normal_form import normal_form
from grading.language.numbers import quantities
from grading.language.rewriting import Rewritten
from grading.language.wording import Wording, coverage, wording
from grading.question import Detail

CERTAIN = Chances(correct=0.99, wrong=0.01)
NOTHING = Chances(correct=0.01, wrong=0.99)
# Model calls are the whole cost, so only the likeliest wordings are read.
MOST_WORDINGS_READ = 3
_CONVINCING = 0.8
_LIKELY = 0.4
_MOST_RETRACTIONS = 2
_SURELY_DENIED = 0.7
_WORTH_A_READING, _MOST_READ_ALONE = 0.08, 3
_KEPT_AFTER_A_FAULT = 0.1
# A clause that is read alone can seem to deny what it does not, so that fault leaves doubt.
_KEPT_AFTER_A_RETRACTION = 0.3


@dataclass(frozen=True, eq=False)
class Judgement:
    claim: Claim
    passage: Rewritten
    chances: Chances
    share: float
    reading: Reading | None = None
    signals: Signals | None = None
    fault: Fault | None = None

    @property
    def has_every_detail(self) -> bool:
        """Whether a correct answer is likelier to have all of the claim than just its main idea."""
        return not self.signals or self.signals["correct"] >= self.signals["main"]

    @property
    def doubt(self) -> float:
        """From 0, where the network is sure whether the claim is made, to 0.5."""
        if not self.reading:
            return 0.0
        chances = dict(zip(OUTCOMES, map(math.exp, self.reading.outcome), strict=True))
        return 0.5 - abs(chances["correct"] + chances["main"] - 0.5)

    @property
    def is_final(self) -> bool:
        """Whether to read no other wording: this one convinces, or another might hide a hedge."""
        return self.chances.correct >= _CONVINCING or self.fault in (Fault.GUESSES, Fault.BOTH_WAYS)


class ClaimScorer:
    def __init__(self, read: Read, heads: Mapping[Model, Head]) -> None:
        self._read = read
        self._heads = heads

    def for_one_answer(self) -> "ClaimScorer":
        """The same scorer, with a budget of its own."""
        return ClaimScorer(within_budget(self._read), self._heads)

    def whole(
        self, prepared: PreparedQuestion, models: Sequence[Claim], answer: Answer, detail: Detail
    ) -> Judgement:
        """The judgement for whichever of these model answers the answer comes closest to."""
        if settled := self.settled(models, answer):
            return settled
        parts = passages(answer.draft)
        judgements: list[Judgement] = []
        for claim in _likeliest(models, answer.words):
            for passage in [digest(answer.draft, claim.words), *parts] if parts[1:] else parts:
                judgements += self._judge(prepared, [claim], passage, detail)
                if judgements[-1].is_final:
                    return judgements[-1]
                # The first passage holds all that bears on the claim, so its denial stands.
                if judgements[-1].chances.contradictory >= _CONVINCING:
                    break
        return _closest(judgements)

    def points(
        self, prepared: PreparedQuestion, points: Sequence[Sequence[Claim]], answer: Answer
    ) -> list[Judgement]:
        """A judgement for each point, given as its wordings. The answer is read once for all."""
        settled = [self.settled(wordings, answer) for wordings in points]
        wanted = [
            [] if known else _likeliest(wordings, answer.words)
            for wordings, known in zip(points, settled, strict=True)
        ]
        claims = list(dict.fromkeys(claim for wordings in wanted for claim in wordings))
        judgements = [
            judgement
            for passage in (passages(answer.draft) if claims else ())
            for judgement in self._judge(prepared, claims, passage, "point")
        ]
        # Among many claims the model reads each less closely, so the doubtful get a reading alone.
        doubtful = [
            each for each in judgements if len(claims) > 1 and each.doubt > _WORTH_A_READING
        ]
        for each in nlargest(_MOST_READ_ALONE, doubtful, key=lambda each: each.doubt):
            judgements.remove(each)
            judgements += self._judge(prepared, [each.claim], each.passage, "point")
        return [
            known or _unless_denied([each for each in judgements if each.claim in wordings])
            for wordings, known in zip(wanted, settled, strict=True)
        ]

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

    def _judge(
        self,
        prepared: PreparedQuestion,
        claims: Sequence[Claim],
        passage: Rewritten,
        standard: Standard,
    ) -> Iterator[Judgement]:
        passage = reduce(without_contrast, claims, passage)
        said, head = wording(passage.text), self._heads[prepared.model]
        texts = tuple(claim.text for claim in claims)
        readings = self._read(prepared.model, prepared.asked.text, said.text, texts)
        for claim, reading in zip(claims, readings, strict=True):
            numbers = tally(claim.keys, prepared.keys, prepared.asked.text, said.text)
            signals = signals_of(claim, said, reading, numbers)
            chances = head.chances(signals, standard)
            graded = head.share_of(signals)
            shares = {
                "all": graded,
                "main": (graded + chances.correct) / 2,
                "point": chances.correct,
            }
            judgement = Judgement(claim, passage, chances, shares[standard], reading, signals)
            fault = fault_in(prepared, claim, said, numbers)
            if not fault and chances.correct >= _LIKELY:
                clauses = retractions(claim, said, of_point=standard == "point")
                if any(
                    self._denies(prepared, claim, c) for c in islice(clauses, _MOST_RETRACTIONS)
                ):
                    fault = Fault.BOTH_WAYS
            yield _overruled(judgement, fault) if fault else judgement

    def _denies(self, prepared: PreparedQuestion, claim: Claim, clause: str) -> bool:
        [reading] = self._read(prepared.model, prepared.asked.text, clause, (claim.text,))
        return math.exp(reading.outcome[OUTCOMES.index("contradictory")]) >= _SURELY_DENIED


def _likeliest(wordings: Sequence[Claim], said: Wording) -> list[Claim]:
    def nearness(claim: Claim) -> float:
        same_sign = bool(claim.words.denials) == bool(said.denials)
        shared = coverage(claim.words.content, said) + coverage(said.content, claim.words)
        return shared + 0.3 * same_sign

    return sorted(wordings, key=nearness, reverse=True)[:MOST_WORDINGS_READ]


def _closest(judgements: Sequence[Judgement]) -> Judgement:
    best = max(judgements, key=lambda judgement: judgement.chances.correct)
    # A fault says what to check, which is worth more than a slightly nearer miss.
    faults = (judgement for judgement in judgements if judgement.fault)
    return next(faults, best) if best.chances.wrong > _LIKELY > best.chances.correct else best


def _unless_denied(judgements: Sequence[Judgement]) -> Judgement:
    """The best judgement of one point, unless the answer hedges it or denies it elsewhere."""
    best = next((each for each in judgements if each.is_final), None) or _closest(judgements)
    denials = [
        each
        for each in judgements
        if each.claim == best.claim
        and each.passage != best.passage
        and each.chances.contradictory >= _SURELY_DENIED
    ]
    if not denials:
        return best
    return _overruled(best, Fault.BOTH_WAYS) if best.chances.correct >= _LIKELY else denials[0]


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
    kept = _KEPT_AFTER_A_RETRACTION if fault is Fault.BOTH_WAYS else _KEPT_AFTER_A_FAULT
    lost = (correct + partial) * (1 - kept)
    chances = Chances(
        correct * kept,
        partial * kept,
        wrong + lost * (not fault.contradicts),
        contradictory + lost * fault.contradicts,
    )
    return replace(judgement, chances=chances, share=judgement.share / 2, fault=fault)
