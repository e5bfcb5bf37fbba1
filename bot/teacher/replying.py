"""Reading what students have written, replying, and acknowledging an alert."""

from django.utils.translation import gettext as _

from bot.messages import threads as cards
from bot.messages.mentions import name_button
from bot.messages.paging import page_of, turning
from bot.messages.parts import Button, Part, bold, button, filled
from bot.messages.wording import dotted, excerpt
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn, send
from classroom.contact import replying
from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal, Stale
from classroom.models import Thread


def inbox(turn: Turn, _argument: str) -> None:
    list_threads(turn, 1)


@action
def list_threads(turn: Turn, number: int) -> None:
    page = page_of(replying.taught(turn.person), number)
    if not page and not courses.is_instructor(turn.person):
        raise Refusal(_("That is for instructors. To write to yours, send /ask."))
    waiting = replying.waiting(turn.person).count()
    turn.update(
        bold(_("Messages from students")),
        _("{n} waiting for you.").format(n=waiting) if waiting else _("None is waiting for you."),
        buttons=[*([_opener(each)] for each in page), turning(page, "list_threads")],
    )


@action
def open_thread(turn: Turn, thread_id: int, up_to: int) -> None:
    """Show a thread up to one of its messages, or with 0 up to the last."""
    _show(turn, replying.thread_for(turn.person, thread_id), up_to=up_to)


@action
def ask_reply(turn: Turn, thread_id: int, seen: int) -> None:
    thread = replying.thread_for(turn.person, thread_id)
    turn.interrupt("take_reply", thread=thread.id, seen=seen)
    turn.reply(
        filled(_("Type your reply to {name}."), name=cards.student_name(thread)),
        buttons=[[button(_("Never mind"), "stop_writing")]],
    )


@step
def take_reply(turn: Turn, text: str) -> None:
    notes = turn.notes
    turn.resume()
    try:
        reply_to(turn, notes["thread"], notes["seen"], text)
    except NotYours as refusal:
        # Not raised, which would leave the prompt waiting for a reply that can never be sent.
        turn.reply(str(refusal))


def reply_to(turn: Turn, thread_id: int, seen: int, text: str) -> None:
    try:
        thread = replying.reply(turn.person, thread_id, seen, text)
    except Stale as stale:
        thread = replying.thread_for(turn.person, thread_id)
        held = {"thread": thread.id, "seen": _last(thread), "text": text}
        mine = button(_("Send mine too"), "send_reply", turn.hold("reply", held))
        _show(turn, thread, bold(str(stale)), "", first=mine)
        return
    sent = filled(_("✔ Sent to {name}."), name=cards.student_name(thread))
    if thread.waiting_since:
        _show(turn, thread, sent, bold(_("They had written more meanwhile.")), "")
    else:
        _done(turn, thread, sent)


@action
def send_reply(turn: Turn, token: int) -> None:
    held = turn.take("reply", token)
    reply_to(turn, held["thread"], held["seen"], held["text"])


@action
def settle_thread(turn: Turn, thread_id: int, seen: int) -> None:
    try:
        thread = replying.settle(turn.person, thread_id, seen)
    except Stale as stale:
        _show(turn, replying.thread_for(turn.person, thread_id), bold(str(stale)), "")
    else:
        _done(turn, thread, *[_("✔ It is no longer waiting.")] * (not thread.is_alert))


def _show(
    turn: Turn, thread: Thread, *preface: Part, up_to: int = 0, first: Button | None = None
) -> None:
    seen = up_to or _last(thread)
    card = cards.card(thread, seen, *preface)
    if first:
        card = card.model_copy(update={"buttons": ((first,), *card.buttons)})
    send(turn.identity, card, about={"thread": thread.id, "seen": seen})


def _done(turn: Turn, thread: Thread, *lines: Part) -> None:
    others = replying.waiting(turn.person).count()
    turn.reply(
        *lines,
        *([cards.acknowledgement(thread)] if thread.acknowledged_at else []),
        buttons=[[button(_("Messages ({n})").format(n=others), "list_threads", 1)] * bool(others)],
    )


def _opener(thread: Thread) -> Button:
    place = roster.place_of(thread.person_id, thread.course_id)
    sign = "⚠ " if thread.is_open_alert else "● " if thread.waiting_since else ""
    about = thread.course.name if thread.is_alert else thread.question or thread.course.name
    label = sign + dotted(excerpt(place.name, 24), excerpt(about, 30))
    return name_button(place, label, "open_thread", thread.id, 0)


def _last(thread: Thread) -> int:
    return thread.messages.latest("id").id
