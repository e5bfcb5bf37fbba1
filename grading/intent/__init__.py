"""Tells an attempt at a question from a question, a remark and a call for help.

Importing this is light. The model is loaded by the first message that needs it.
"""

import logging
from threading import Thread

from grading.intent.kinds import Intent, IntentKind
from grading.intent.settled import is_plainly_an_attempt
from grading.question import Question

__all__ = ["Intent", "IntentKind", "prepare_intent", "read_intent"]


def prepare_intent() -> Thread:
    """Fetches the encoder in the background, or logs why it cannot be had. Call it after forking.

    A firewall that drops packets, or a slow line, would otherwise hold up every start.
    """
    from grading.intent.loading import fetch_encoder

    def fetch() -> None:
        if fault := fetch_encoder():
            logging.getLogger(__name__).warning(fault)

    thread = Thread(target=fetch, name="encoder", daemon=True)
    thread.start()
    return thread


def read_intent(text: str, question: Question | None = None) -> Intent:
    """What a message is, given the question that is open, if any.

    Only a worker should call this, because it loads a model. It never downloads, waits or fails
    for want of the encoder: without one it goes by spelling alone, is less often right, and
    is sure of nothing but an attempt.
    """
    if is_plainly_an_attempt(text, question):
        return Intent(IntentKind.ATTEMPT)
    if set(text.strip()) == {"?"}:
        return Intent(IntentKind.STUCK)

    from grading.intent.features import Context
    from grading.intent.loading import shared_reader

    return shared_reader().read(text, Context.of(question))
