"""Choosing a weekly goal."""

from django.utils.translation import gettext as _

from bot.messages.parts import aside, button
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.answering import still_waiting
from classroom.studying import goals


@action
def offer_goal(turn: Turn, _argument: str = "") -> None:
    now = turn.person.weekly_goal
    turn.reply(
        _("How many questions will you answer each week?"),
        aside(
            _(
                "It is for each course, from Monday. A question counts once a day, right or "
                "wrong. Only you see your goal."
            )
        ),
        *still_waiting(turn),
        buttons=[
            [button("● " * (each == now) + str(each), "set_goal", each) for each in goals.CHOICES],
            [button("● " * (not now) + _("No goal"), "set_goal", 0)],
        ],
    )


@action
def set_goal(turn: Turn, goal: int) -> None:
    goals.choose(turn.person, goal)
    notice = _("Your goal is {n} questions a week.") if goal else _("You now have no weekly goal.")
    turn.update(notice.format(n=goal), buttons=[[button(_("Progress"), "show_progress")]])
