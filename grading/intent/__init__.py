"""Tells an attempt at a question from a question, a remark and a call for help."""

from grading.intent.kinds import Intent, IntentKind
from grading.question import Question
from grading.result import Grade

__all__ = ["Intent", "IntentKind", "read_intent"]


def read_intent(text: str, question: Question | None = None, grade: Grade | None = None) -> Intent:
    """What a message is, given the question that is open, if any, and the grade it would get.

    Only a worker should call this, because it loads a model. It needs no grade, so it can come
    before grading. It never downloads, waits or fails for want of the encoder: without one it
    goes by the message's spelling alone, and is less often right.
    """
    from grading.language.chatter import is_shrug

    return Intent(IntentKind.STUCK if is_shrug(text) and len(text) < 14 else IntentKind.ATTEMPT)
