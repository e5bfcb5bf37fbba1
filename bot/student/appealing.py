"""Asking an instructor to look at a mark."""

from django.utils.translation import gettext as _

from bot.messages.next_steps import next_steps
from bot.messages.parts import aside, button
from bot.messages.wording import quoted
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn
from classroom.errors import Refusal
from classroom.studying import answering, appeals


@action
def appeal(turn: Turn, submission_id: int) -> None:
    submission = appeals.appeal(turn.person, submission_id).submission
    own, _appeal, way_on = next_steps(submission.exercise)
    sent = _("Sent to your instructor. I will tell you what they decide.")
    turn.reply(
        sent if submission.marks is None else f"{sent} {_('Until then the mark stands.')}",
        aside(quoted(submission.text, 120)),
        buttons=[[button(_("Tell them why"), "ask_why", submission.id)], own, way_on],
    )


@action
def ask_why(turn: Turn, submission_id: int) -> None:
    answering.own_submission(turn.person, submission_id)
    turn.expect("take_why", submission=submission_id)
    turn.reply(_("Type a note for your instructor, or send /cancel."))


@step
def take_why(turn: Turn, text: str) -> None:
    submission = answering.own_submission(turn.person, turn.notes["submission"])
    appeals.check_note(text)
    turn.expect(None)
    try:
        appeals.explain_appeal(turn.person, submission.id, text)
    except Refusal as refusal:
        # Not raised, which would leave the next text to be taken for a note too.
        turn.reply(str(refusal), buttons=next_steps(submission.exercise))
        return
    more = button(_("Add another note"), "ask_why", submission.id)
    turn.reply(_("Added to your appeal."), buttons=[[more], *next_steps(submission.exercise)])
