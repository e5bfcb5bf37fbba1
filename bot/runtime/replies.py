"""A text that replies to one of the bot's messages, and is meant for a person."""

from bot.runtime.registry import STEPS
from bot.runtime.turn import Turn
from bot.student import appealing, asking
from bot.teacher import replying
from classroom.models import OutboxEvent
from classroom.queues import outbox


def follow(turn: Turn, text: str) -> bool:
    """Pass such a text on, and say whether this was one."""
    replied_to = turn.incoming.refers_to
    event = outbox.carried_by(turn.identity, replied_to) if replied_to else None
    if event is None:
        return False
    about = event.payload
    if "thread" in about:
        turn.resume()
        if turn.person.threads.filter(id=about["thread"]).exists() or "seen" not in about:
            asking.add_to(turn, about["thread"], text)
        else:
            replying.reply_to(turn, about["thread"], about["seen"], text)
        return True
    if event.kind == OutboxEvent.Kind.CLASS_MESSAGE:
        turn.resume()
        asking.send(turn, about["course"], None, text)
        return True
    if "appeal" in about:
        appealing.add_reason(turn, about["appeal"], text)
        return True
    # Asked what to say about a question, they may well reply to the question or to its mark.
    if turn.is_interrupted and about.get("exercise", 0) == turn.notes.get("about"):
        STEPS[turn.step](turn, text)
        return True
    return False
