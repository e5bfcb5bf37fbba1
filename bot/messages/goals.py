"""A student's weekly goal, in a line."""

from django.utils.translation import gettext as _

from bot.messages.parts import Line, line
from classroom.models import Submission
from classroom.studying import goals
from classroom.studying.goals import Week


def this_week(week: Week) -> str:
    text = (
        _("🎯 This week: {done} questions, so your goal of {goal} is met.")
        if week.is_met
        else _("🎯 This week: {done} of {goal} questions.")
    )
    return text.format(done=week.done, goal=week.goal)


def if_just_met(answer: Submission) -> list[Line]:
    """A word under the mark of the answer that meets it."""
    if not goals.is_met_by(answer):
        return []
    notice = _("🎯 That makes {goal} questions this week. You have met your goal!")
    return [line(notice.format(goal=answer.exercise.person.weekly_goal))]
