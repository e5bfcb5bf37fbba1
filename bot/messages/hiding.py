"""Telling a student why a model answer is hidden, and until when."""

from django.utils.translation import gettext as _

from bot.messages.wording import when
from classroom.models import Exercise
from classroom.studying import answering, visibility
from classroom.studying.visibility import Hidden


def why_hidden(exercise: Exercise) -> str | None:
    sight = visibility.of(exercise)
    if sight.hidden is None or not sight.question:
        return answering.why_out_of_reach(sight)
    if sight.until:
        dated = {
            Hidden.OPEN: _("The model answer stays hidden until the quiz closes ({time})."),
            Hidden.OPEN_TO_OTHERS: _(
                "The model answer stays hidden until {time}, as this question is open until then."
            ),
        }
        return dated[sight.hidden].format(time=when(sight.until, exercise.course))
    return {
        Hidden.ATTEMPTS_LEFT: _("The model answer stays hidden while you have attempts left."),
        Hidden.OPEN: _("The model answer stays hidden until the quiz closes."),
        Hidden.OPEN_TO_OTHERS: _(
            "The model answer stays hidden until every quiz with this question closes. "
            "One has no deadline yet."
        ),
        Hidden.NOT_POSTED: _("Your instructor is keeping the model answer back for now."),
    }.get(sight.hidden, _("Your instructor is keeping the model answer back."))
