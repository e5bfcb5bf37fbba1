"""Asking for a hint, or for the model answer."""

from django.utils.translation import gettext as _

from bot.messages import choices, keys
from bot.messages.asking import ask_button
from bot.messages.hiding import why_hidden
from bot.messages.missing import first_hint
from bot.messages.next_steps import way_on
from bot.messages.parts import aside, button, line
from bot.messages.wording import excerpt
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.waiting import wait_for_answer
from classroom.errors import Refusal
from classroom.studying import answering, visibility


@action
def give_hint(turn: Turn, exercise_id: int, preface: str = "") -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    if reason := answering.why_closed(exercise, turn.sent_at):
        raise Refusal(reason)
    wait_for_answer(turn, exercise)
    question, sight = exercise.version.content, visibility.of(exercise)
    hints = first_hint(question) if sight.hints else []
    model = button(_("Show model answer"), "show_model_answer", exercise.id)
    turn.reply(
        *([preface] if preface else []),
        aside(excerpt(question.question, 100)),
        *(hints or [line(_("I have no hint that would not give it away."))]),
        _("Type your best guess, or tap it above.")
        if choices.prompt(question)
        else _("Type whatever you can. Even part of it may earn marks."),
        buttons=[
            [button(_("Skip"), "skip", exercise.id)] + [model] * sight.answer,
            ask_button(exercise),
        ],
        about={"exercise": exercise.id},
    )


@action
def show_model_answer(turn: Turn, exercise_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    if hidden := why_hidden(exercise):
        raise Refusal(hidden)
    answering.note_revealed([exercise])
    turn.reply(
        aside(excerpt(exercise.version.content.question, 200)),
        *keys.model_answer(exercise.version.content),
        buttons=[way_on(exercise)],
        about={"exercise": exercise.id},
    )
