"""Saying why a model answer is hidden, and until when."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from bot.messages.wording import when
from classroom.models import Course, Exercise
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


def why_not_practised(course: Course, question_ids: Collection[int]) -> dict[int, str]:
    """For an instructor: by id, those of the questions that students cannot practise, and why."""
    reasons = {
        Hidden.NEVER: _("out of practice: a quiz never shows its answer"),
        Hidden.WITHDRAWN: _("out of practice: withdrawn from a quiz, and not mended"),
    }
    kept = visibility.kept_from_practice(course, question_ids)
    until_closed = _("out of practice until its quizzes close")
    return {id: reasons.get(why, until_closed) for id, why in kept.items() if id in question_ids}
