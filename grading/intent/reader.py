"""Weighs what a message may be, and decides when that is sure enough to act on."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from grading.intent.encoder import Floats
from grading.intent.features import Context, facts, hashed_grams, passages, plain, sentence_vector
from grading.intent.heads import Heads
from grading.intent.kinds import Intent, IntentKind

Chances = dict[IntentKind, float]

MARKED_FROM = 0.4
"""The chance of an attempt from which a message is marked."""
ASKED_FROM = 0.05
"""The chance of an attempt from which the student is asked."""
ASKED_IF_STUCK_FROM = 0.1
"""Higher, since "idk" begins so many answers that alone it never has a chance near nought."""
HARM_FROM, SURE_HARM_FROM = 0.3, 0.93

_MEANING_SHARE = 0.75
# How much likelier an attempt is where an answer may well look like chat.
_BENEFIT_OF_DOUBT = 5
# Of a message longer than this, the end may hold an answer that was not read.
_SURE_CHARACTERS = 200
# This bounds the encoder's work on a long message.
_PASSAGES_ENCODED = 4


class IntentReader:
    def __init__(self, heads: Heads, encode: Callable[[str], Floats] | None) -> None:
        """With no encoder, it goes by spelling alone, and is sure of nothing but an attempt."""
        self._heads = heads
        self._encode = lru_cache(128)(encode) if encode else None

    def read(self, text: str, context: Context) -> Intent:
        readings = self.readings(text, context)
        intent = decide(readings)
        if intent.kind is IntentKind.ATTEMPT:
            return intent
        if intent.kind is IntentKind.QUESTION and context.wants_a_question:
            return Intent(IntentKind.ATTEMPT)
        could_answer = context.is_open or self._key_looks_like(intent.kind, context)
        if could_answer:
            intent = decide([_favouring_attempt(each) for each in readings])
        if intent.kind is IntentKind.ATTEMPT:
            return intent
        is_doubtful = could_answer or len(text) > _SURE_CHARACTERS
        if self._encode is None or (is_doubtful and intent.kind is not IntentKind.HARM):
            return Intent(intent.kind, is_sure=False)
        return intent

    def readings(self, text: str, context: Context) -> list[Chances]:
        """The chances for the whole message, then for the passages likeliest to tell of harm."""
        whole = plain(text)
        suspicion = {
            passage: _softmax(self._by_spelling(passage, context))[IntentKind.HARM]
            for passage in passages(text)
            if passage != whole
        }
        likeliest = sorted(suspicion, key=suspicion.__getitem__)[-_PASSAGES_ENCODED:]
        return [self._chances(each, context) for each in (whole, *likeliest)]

    def _key_looks_like(self, kind: IntentKind, context: Context) -> bool:
        """Whether the model answer, sent out of the blue, would be taken for this kind."""
        if not context.model_answer:
            return False
        return decide([self._chances(context.model_answer, Context())]).kind is kind

    def _chances(self, text: str, context: Context) -> Chances:
        scores = self._by_spelling(text, context)
        if self._encode:
            states = [self._encode(each) for each in (text, context.question, context.model_answer)]
            vectors = np.stack([sentence_vector(each) for each in states])
            meaning = self._heads.by_meaning(states[0], vectors, facts(text, context))
            scores += _MEANING_SHARE * (meaning - scores)
        return _softmax(scores)

    def _by_spelling(self, text: str, context: Context) -> Floats:
        return self._heads.by_spelling(hashed_grams(text), facts(text, context))


def decide(readings: list[Chances]) -> Intent:
    chances = readings[0]
    attempt, harm = chances[IntentKind.ATTEMPT], max(each[IntentKind.HARM] for each in readings)
    if harm >= HARM_FROM:
        return Intent(IntentKind.HARM, is_sure=harm >= SURE_HARM_FROM)
    if attempt >= MARKED_FROM:
        return Intent(IntentKind.ATTEMPT)
    others = [kind for kind in IntentKind if kind not in (IntentKind.ATTEMPT, IntentKind.HARM)]
    kind = max(others, key=chances.__getitem__)
    asked_from = ASKED_IF_STUCK_FROM if kind is IntentKind.STUCK else ASKED_FROM
    return Intent(kind, is_sure=attempt < asked_from)


def _favouring_attempt(chances: Chances) -> Chances:
    attempt = _BENEFIT_OF_DOUBT * chances[IntentKind.ATTEMPT]
    total = 1 - chances[IntentKind.ATTEMPT] + attempt
    return {kind: each / total for kind, each in (chances | {IntentKind.ATTEMPT: attempt}).items()}


def _softmax(scores: Floats) -> Chances:
    chances = np.exp(scores - np.logaddexp.reduce(scores))
    return dict(zip(IntentKind, chances.tolist(), strict=True))
