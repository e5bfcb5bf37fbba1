"""A photo, an album or a voice note. Its caption goes the way of a typed answer, and it follows."""

from dataclasses import replace
from datetime import timedelta

from django.utils.translation import gettext as _

from bot.messages.next_steps import next_steps
from bot.runtime.incoming import Act, Incoming
from bot.runtime.registry import PICTURE_STEPS, STEPS
from bot.runtime.turn import Turn
from bot.student import which_question
from bot.student.answering import ANSWER_STEPS
from classroom.errors import Refusal
from classroom.studying import answer_files, answering

# The photos of an album are sent within this of one another.
_ALBUM_TIME = timedelta(minutes=5)


def take(turn: Turn) -> None:
    incoming = turn.incoming
    if incoming.act is Act.SENT_PICTURE and turn.step in PICTURE_STEPS:
        picture = incoming.picture or answer_files.as_picture(turn.identity, incoming.message_id).id
        with_it = replace(turn, incoming=incoming.model_copy(update={"picture": picture}))
        STEPS[turn.step](with_it, incoming.text)
        return
    parts = {id: each for id, each in _album(turn).items() if each.act is not Act.SENT_MEDIA}
    if min(parts) == turn.received.id:
        _take_first(turn, "\n".join(dict.fromkeys(filter(None, map(_caption, parts.values())))))
    elif answer := answer_files.answer_from(turn.identity, incoming.message_id):
        answer_files.add(answer, turn.identity, incoming.message_id, _caption(incoming))


def refuse(turn: Turn) -> None:
    """Say why a message could not be taken, and only once for an album."""
    reason = turn.incoming.text
    if not reason:
        raise Refusal(
            _(
                "I can't use a sticker, a video or that kind of file. "
                "Please type it, or answer with a photo or a voice note."
            )
        )
    if min(id for id, each in _album(turn).items() if each.text == reason) == turn.received.id:
        is_an_answer = turn.step in ANSWER_STEPS
        turn.reply(reason, *[_("It was not kept, and used no attempt.")] * is_an_answer)


def _take_first(turn: Turn, caption: str) -> None:
    is_photo = turn.incoming.act is Act.SENT_PICTURE
    text = caption or (answer_files.PHOTO if is_photo else answer_files.VOICE_NOTE)
    if _is_no_answer(turn):
        raise Refusal(_("I take photos and voice notes only as answers. Please type this."))
    if which_question.follow_reply(turn, text):
        return
    if turn.step is None:
        which_question.unexpected(turn, text)
    elif caption or not _add_to_last(turn):
        STEPS[turn.step](turn, text)


def _is_no_answer(turn: Turn) -> bool:
    """Whether it was sent for something other than an answer, such as a message to a teacher."""
    event = turn.replied_to
    is_a_reply = event is not None and bool(event.payload.keys() & {"thread", "appeal"})
    return is_a_reply or turn.step not in (None, *ANSWER_STEPS)


def _add_to_last(turn: Turn) -> bool:
    """Add it to the answer that they have just sent as a file, and say whether there was one."""
    exercise = answering.own_exercise(turn.person, turn.notes["exercise"])
    answer = answer_files.open_to_more(exercise, turn.sent_at)
    if answer is None:
        return False
    answer_files.add(answer, turn.identity, turn.incoming.message_id)
    turn.reply(_("Added to your answer. That used no attempt."), buttons=next_steps(exercise)[-1:])
    return True


def _album(turn: Turn) -> dict[int, Incoming]:
    """This message and the others of its album that have arrived, by their ids in the inbox."""
    if not turn.incoming.message_id:
        return {turn.received.id: turn.incoming}
    parts = turn.identity.messages.filter(
        sent_at__gte=turn.sent_at - _ALBUM_TIME, content__message_id=turn.incoming.message_id
    ).exclude(content__act=Act.EDITED)
    return {each.id: Incoming.model_validate(each.content) for each in parts.order_by("id")}


def _caption(part: Incoming) -> str:
    return "" if part.is_blank else part.text
