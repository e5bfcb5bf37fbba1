"""Finds the wrong ideas that an instructor has listed.

A mistake worth listing is often close to the right answer, and the model may see both in the same
words. Those words then go to the likelier of the two.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grading.checkers.prose.evidence import evidence_for
from grading.checkers.prose.head import Chances
from grading.checkers.prose.prepared import Answer, Claim, PreparedQuestion
from grading.checkers.prose.scorer import ClaimScorer, Judgement
from grading.key.points import WrongIdea
from grading.language.spans import overlaps
from grading.language.wording import coverage, root
from grading.result import Span

# Higher than for a point: being blamed for a mistake that one did not make does the more harm.
_HELD = 0.7
_CREDITED = 0.5
_OWN_WORDS = 0.5
_LEFT_TO_THE_LOSER = 0.3


def mistakes_in(
    scorer: ClaimScorer, prepared: PreparedQuestion, answer: Answer, right: Sequence[Judgement]
) -> Iterator[tuple[str, tuple[Span, ...]]]:
    """The id of each mistake that the answer holds, with its evidence."""
    for idea, judgement in _seen(scorer, prepared, answer):
        rivals = (_as_point(scorer, prepared, answer, r) for r in right if _is_credited(r))
        if not any(_gives_way(scorer, prepared, answer, judgement, rival) for rival in rivals):
            yield idea.id, evidence_for(judgement)


def unless_mistaken(
    scorer: ClaimScorer, prepared: PreparedQuestion, answer: Answer, right: Judgement
) -> Judgement:
    """Takes the credit back if the words that earned it are those of a wrong idea."""
    if prepared.mistakes and _is_credited(right):
        ours = _as_point(scorer, prepared, answer, right)
        for _, wrong in _seen(scorer, prepared, answer):
            if _gives_way(scorer, prepared, answer, ours, wrong):
                left = right.chances.correct * _LEFT_TO_THE_LOSER
                chances = Chances(correct=left, wrong=1 - left)
                return replace(right, chances=chances, share=right.share * _LEFT_TO_THE_LOSER)
    return right


def _seen(
    scorer: ClaimScorer, prepared: PreparedQuestion, answer: Answer
) -> Iterator[tuple[WrongIdea, Judgement]]:
    if not answer.text or scorer.verbatim(prepared.right, answer):
        return
    possible = {
        idea: claims
        for idea, claims in zip(prepared.question.key.mistakes, prepared.mistakes, strict=True)
        if not idea.cancels or any(_has_its_words(prepared, claim, answer) for claim in claims)
    }
    judgements = scorer.points(prepared, list(possible.values()), answer)
    for idea, judgement in zip(possible, judgements, strict=True):
        if judgement.chances.correct >= _HELD:
            yield idea, judgement


def _has_its_words(prepared: PreparedQuestion, refused: Claim, answer: Answer) -> bool:
    """Whether the answer has a word that sets the refused wording apart from the right ones.

    A refused wording may mean nearly the same as its point, so the model cannot decide.
    """
    own = refused.words.without(prepared.asked, *(claim.words for claim in prepared.right))
    return any(root(word) in answer.words.roots for word in own or refused.words.content)


def _is_credited(judgement: Judgement) -> bool:
    return judgement.chances.correct >= _CREDITED


def _as_point(
    scorer: ClaimScorer, prepared: PreparedQuestion, answer: Answer, judgement: Judgement
) -> Judgement:
    """Judges the claim again as a point, so that it compares with a wrong idea's judgement."""
    return (
        scorer.points(prepared, [[judgement.claim]], answer)[0] if judgement.reading else judgement
    )


def _gives_way(
    scorer: ClaimScorer,
    prepared: PreparedQuestion,
    answer: Answer,
    ours: Judgement,
    rival: Judgement,
) -> bool:
    """Whether `ours` loses to a likelier rival, having no words and no clause of its own."""
    if not ours.reading or ours.chances.correct >= rival.chances.correct:
        return False
    own = ours.claim.words.without(ours.claim.question, rival.claim.words)
    if coverage(own, answer.words) >= _OWN_WORDS:
        return False
    quotes = evidence_for(ours)
    if overlaps(quotes, evidence_for(rival)):
        return True
    clause = prepared.prepare(", ".join(answer.typed[start:end] for start, end in quotes))
    alone, against = scorer.points(prepared, [[ours.claim], [rival.claim]], clause)
    return alone.chances.correct < max(_CREDITED, against.chances.correct)
