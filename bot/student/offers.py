"""Asking before a text is marked, where it would spend an attempt that may not have been meant."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from bot.messages.parts import Part, aside, bold, button, filled
from bot.messages.wording import dotted, excerpt, n_attempts_left, quoted
from bot.runtime.registry import DeadButton, action
from bot.runtime.turn import Turn
from bot.student.answering import answer
from classroom.errors import Refusal
from classroom.models import Exercise
from classroom.studying import additions, answering, attempts


def offer(turn: Turn, text: str, exercises: Sequence[Exercise], prompt: Part = "") -> None:
    """Hold the turn's text, and ask whether it answers one of those."""
    answering.check_length(text)
    token = turn.hold(
        "answer",
        {
            "text": text,
            "at": turn.sent_at.isoformat(),
            "message_id": turn.incoming.message_id,
            "exercises": [each.id for each in exercises],
        },
    )
    if len(exercises) > 1:
        questions = (
            [button(excerpt(each.version.content.question, 50), "confirm_answer", token, each.id)]
            for each in exercises
        )
        turn.reply(
            _("Which question does {answer} answer?").format(answer=quoted(text, 80)),
            buttons=[*questions, [button(_("None of them"), "drop_answer", token)]],
        )
        return
    (exercise,) = exercises
    yes, no = button(_("Yes, mark it"), "confirm_answer", token, exercise.id), _("No")
    ask, rows = _("Is {answer} your answer to this?"), [[yes, button(no, "drop_answer", token)]]
    if not prompt and additions.looks_like_the_rest(exercise, text):
        ask = _("Shall I mark {answer} with what you wrote before? It uses an attempt.")
        alone = button(_("Mark it alone"), "confirm_answer", token, exercise.id)
        add = button(_("Add to my answer"), "confirm_addition", token, exercise.id)
        rows = [[add], [alone, rows[0][-1]]]
    elif exercise.answers:
        ask = _("Is {answer} another answer to this?")
    turn.reply(
        prompt or filled(ask, answer=quoted(text, 80)),
        bold(excerpt(exercise.version.content.question, 200)),
        aside(dotted(exercise.course.name, n_attempts_left(attempts.left(exercise)))),
        buttons=rows,
    )


def offer_edit(turn: Turn, text: str) -> None:
    found = additions.with_edit(turn.identity, turn.incoming.message_id, text)
    if found is None:
        raise Refusal(_("I follow edits only to answers. Please send that as a new message."))
    original, edited = found
    exercise = answering.own_submission(turn.person, original.id).exercise
    if reason := answering.why_closed(exercise, turn.sent_at):
        raise Refusal(f"{reason} {_('Your edit was not marked.')}")
    # Telegram also reports a reaction to a message as an edit.
    if edited != original.text:
        offer(turn, edited, [exercise], _("You edited your answer. Mark the new wording?"))


@action
def confirm_answer(turn: Turn, token: int, exercise_id: int, *, adds: bool = False) -> None:
    held = turn.take("answer", token)
    exercise = answering.own_exercise(turn.person, exercise_id)
    # Or a text held before one deadline could be spent on any question afterwards.
    if exercise_id not in held["exercises"]:
        raise DeadButton
    sent_at = datetime.fromisoformat(held["at"])
    answer(turn, exercise, held["text"], sent_at, held["message_id"], adds=adds)


@action
def confirm_addition(turn: Turn, token: int, exercise_id: int) -> None:
    confirm_answer(turn, token, exercise_id, adds=True)


@action
def drop_answer(turn: Turn, token: int) -> None:
    turn.take("answer", token)
    turn.update(_("All right. That was not marked, and used no attempt."))
