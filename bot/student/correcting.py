"""Going through a quiz's corrections. Each is asked and marked as practice."""

from django.utils.translation import gettext as _

from bot.messages.corrections import n_corrections
from bot.messages.parts import Part, aside, button
from bot.messages.privacy import what_a_card_shows
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student.answering import ask
from classroom.enrolment import courses
from classroom.models import Correction, Membership
from classroom.studying import correcting, practice


@action
def do_corrections(turn: Turn, quiz_id: int) -> None:
    _ask_next(turn, quiz_id, None)


def go_on_from(turn: Turn, correction: Correction) -> None:
    _ask_next(turn, correction.item.quiz_id, correction.id)


def first_time(place: Membership) -> list[Part]:
    """What a student is told before their first practice in a course."""
    return [aside(what_a_card_shows()), ""] if practice.is_first_time(place) else []


def _ask_next(turn: Turn, quiz_id: int, but: int | None) -> None:
    exercise, left = correcting.next_exercise(turn.person, quiz_id, but)
    if exercise:
        told = first_time(courses.choose(turn.person, exercise.course_id))
        to_go = _("{corrections} to go").format(corrections=n_corrections(left))
        ask(turn, exercise, [*told, aside(to_go)])
        return
    turn.expect(None)
    due = button(_("What is due"), "show_due")
    if left:
        back = button(_("Back to it"), "do_corrections", quiz_id)
        turn.reply(_("That correction is still to do. It waits in /due."), buttons=[[back, due]])
        return
    tally = correcting.tally(turn.person, quiz_id)
    if not tally.done:
        turn.reply(_("You have no corrections to do there just now."), buttons=[[due]])
        return
    score = _("Corrections done: {right} of {done} right.")
    turn.reply(
        score.format(right=tally.right, done=tally.done) + " 🎉" * (tally.right == tally.done),
        *[_("Practice will bring the rest back.")] * (tally.right < tally.done),
        buttons=[[button(_("Practise"), "practise"), due]],
    )
