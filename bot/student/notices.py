"""Stopping the notices of quizzes, and turning them back on."""

from django.utils.translation import gettext as _

from bot.messages.parts import Button, aside, button
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.models import Person
from classroom.notices import preferences


@action
def set_notices(turn: Turn, wanted: int) -> None:
    preferences.set_wanted(turn.person, wanted=bool(wanted))
    if wanted:
        turn.reply(_("I will tell you of each new quiz, and remind you once before its deadline."))
        return
    turn.reply(
        _("Stopped. I will not tell you of quizzes or their deadlines, so look under /due."),
        aside(_("Your marks and your instructor's messages still come. /remind undoes this.")),
        buttons=[[switch(turn.person)]],
    )


def switch(person: Person) -> Button:
    label = _("Stop quiz notices") if person.wants_notices else _("Turn quiz notices on")
    return button(label, "set_notices", int(not person.wants_notices))
