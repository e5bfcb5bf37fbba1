"""A text that may be meant for a person, by what it replies to or what it follows."""

from bot.runtime.registry import STEPS
from bot.runtime.turn import Turn
from bot.student import appealing, asking, offers, which_question
from bot.teacher import replying
from classroom.contact import alerts
from classroom.models import OutboxEvent
from classroom.queues import screenings


def follow(turn: Turn, text: str) -> bool:
    """Pass such a text on, and say whether this was one."""
    event = turn.replied_to
    return _as_reply(turn, text, event) if event else _by_what_came_before(turn, text)


def _by_what_came_before(turn: Turn, text: str) -> bool:
    if turn.step is None:
        if alert := alerts.under_way(turn.identity):
            screenings.start(turn.received, text, None, is_held=True)
        return alert is not None
    since = turn.interrupted_at
    if since and (posted := which_question.posted_since(turn, since)):
        # The prompt may be long forgotten. If they say no, it takes their next text.
        turn.interrupt(turn.step, **turn.notes)
        offers.offer(turn, text, posted)
        return True
    return False


def _as_reply(turn: Turn, text: str, event: OutboxEvent) -> bool:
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
    if turn.interrupted_at and about.get("exercise", 0) == turn.notes.get("about"):
        STEPS[turn.step](turn, text)
        return True
    return False
