"""The "Ask my teacher" button."""

from django.utils.translation import gettext as _

from bot.messages.parts import Button, button
from classroom.contact import threads
from classroom.models import Exercise


def ask_button(exercise: Exercise, said: int | None = None) -> list[Button]:
    """The button, or nothing where nobody would read the message.

    With `said`, the id of one of the student's messages in the inbox, a tap sends those words.
    """
    if not threads.may_ask(exercise):
        return []
    if said:
        return [button(_("Ask my teacher"), "ask_with_words", exercise.id, said)]
    return [button(_("Ask my teacher"), "ask_teacher", exercise.id)]
