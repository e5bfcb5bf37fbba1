"""Asking for a hint, picking among its options, and asking for the model answer."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import choices, lessons
from bot.messages.asking import ask_button
from bot.messages.hiding import why_hidden
from bot.messages.hints import option_buttons, worded
from bot.messages.next_steps import model_answer_button, way_on
from bot.messages.parts import Button, Rows, Tone, aside, button, line
from bot.messages.wording import excerpt
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.waiting import wait_for_answer, wait_for_own_words
from classroom.errors import Refusal
from classroom.library import options
from classroom.models import Exercise
from classroom.studying import answering, hints


@action
def give_hint(
    turn: Turn,
    exercise_id: int,
    preface: str = "",
    *,
    teacher: Sequence[Button] = (),
    also: Rows = (),
) -> None:
    """Give the next hint. `teacher` takes the place of the usual way to ask them."""
    exercise = _take_up(turn, exercise_id)
    question, given = exercise.version.content, hints.climb(exercise)
    if picks := option_buttons(exercise, given):
        prompt = _("Tap one to check it. That uses no attempt.")
    elif choices.prompt(question) and not options.takes_several(question):
        prompt, picks = _("Tap your best guess."), choices.buttons(exercise)
    elif choices.prompt(question):
        prompt = _("Type the letters of your best guess.")
    else:
        prompt = _("Type whatever you can. Even part of it may earn marks.")
    turn.reply(
        *([preface] if preface else []),
        aside(excerpt(question.question, 100)),
        *worded(given),
        prompt,
        buttons=[*picks, *_other_ways(exercise, teacher), *also],
        about={"exercise": exercise.id},
    )


@action
def try_option(turn: Turn, exercise_id: int, hint_id: int, option_id: int) -> None:
    exercise = _take_up(turn, exercise_id)
    is_right, said = hints.try_option(exercise, hint_id, option_id)
    verdict = line("✓ ", said, tone=Tone.RIGHT) if is_right else line("✗ ", said, tone=Tone.WRONG)
    turn.reply(verdict, buttons=_other_ways(exercise)[:1], about={"exercise": exercise.id})


@action
def show_model_answer(turn: Turn, exercise_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    if hidden := why_hidden(exercise):
        raise Refusal(hidden)
    answering.note_revealed([exercise])
    turn.reply(
        aside(excerpt(exercise.version.content.question, 200)),
        *lessons.taught(exercise),
        buttons=[way_on(exercise)],
        about={"exercise": wait_for_own_words(turn, exercise).id},
    )


def _take_up(turn: Turn, exercise_id: int) -> Exercise:
    """An exercise that can still be answered, which their next text now goes to."""
    exercise = answering.own_exercise(turn.person, exercise_id)
    if reason := answering.why_closed(exercise, turn.sent_at):
        raise Refusal(reason)
    wait_for_answer(turn, exercise)
    return exercise


def _other_ways(exercise: Exercise, teacher: Sequence[Button] = ()) -> list[Sequence[Button]]:
    return [
        [button(_("Another hint"), "give_hint", exercise.id), *model_answer_button(exercise)],
        [*(teacher or ask_button(exercise)), button(_("Skip"), "skip", exercise.id)],
    ]
