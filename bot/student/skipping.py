"""Putting a question off."""

from django.utils.translation import gettext as _

from bot.messages.parts import button
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.answering import ask, waiting_exercise
from bot.student.practising import practise_on
from classroom.assigning import quizzes
from classroom.errors import Refusal
from classroom.studying import answering


def skip_current(turn: Turn, _argument: str) -> None:
    exercise = waiting_exercise(turn)
    if exercise is None:
        raise Refusal(_("No question is waiting for an answer. Send /due or /practice for one."))
    skip(turn, exercise.id)


@action
def skip(turn: Turn, exercise_id: int) -> None:
    exercise = answering.skip(turn.person, exercise_id)
    if exercise.item is None:
        practise_on(turn, exercise.id)
        return
    others = [e for e in quizzes.enter(turn.person, exercise.item.quiz_id)[1] if e != exercise]
    if following := answering.next_in(others, turn.sent_at):
        ask(turn, following, [_("Skipped. It will come round again."), ""])
    else:
        turn.expect(None)
        turn.reply(
            _("Skipped. You can come back to it until it closes."),
            buttons=[
                [
                    button(_("Back to it"), "ask_again", exercise.id),
                    button(_("What is due"), "show_due"),
                ]
            ],
        )
