"""Studying alone, with private sets of one's own questions."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages.parts import Part, aside, bold, button
from bot.messages.wording import dotted, n_questions
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn
from bot.teacher import authoring
from classroom.enrolment import courses
from classroom.library import questions


@action
def list_sets(turn: Turn, _argument: str = "") -> None:
    sets = courses.private_sets(turn.person)
    if not sets:
        new_set(turn)
        return
    turn.reply(
        _("Your own sets. No instructor or classmate sees them."),
        buttons=[
            *([button(each.name, "choose_course", each.id)] for each in sets),
            [button(_("New set"), "new_set")],
        ],
    )


@action
def new_set(turn: Turn) -> None:
    turn.expect("take_set_name")
    turn.reply(
        _("Write your own questions, and I will quiz you on each just before you would forget it."),
        _("What is this set about? Type a name for it, or send /cancel."),
    )


@step
def take_set_name(turn: Turn, name: str) -> None:
    authoring.write(turn, courses.create_private_set(turn.person, name).course_id)


def show_set(turn: Turn, course_id: int, opening: Sequence[Part] = ()) -> None:
    course = courses.require_owner(turn.person, course_id)
    size = questions.bank(turn.person, course.id).count()
    turn.reply(
        *opening,
        bold(course.name),
        aside(dotted(_("your own set"), n_questions(size))),
        buttons=[
            [button(_("Practise"), "practise_course", course.id)] * bool(size)
            + [button(_("Add questions"), "write", course.id)],
            [
                button(_("Questions"), "show_questions", course.id, 0, 1),
                button(_("Progress"), "show_progress"),
            ],
            [
                button(_("Rename"), "ask_new_course_name", course.id),
                button(_("Put it away"), "set_archived", course.id, 1),
                button(_("Another course"), "list_courses"),
            ],
        ],
    )
