"""Asking an instructor to look at a mark. What is typed next is the reason, and never an answer."""

from dataclasses import replace

from django.utils.translation import gettext as _

from bot.messages.asking import ask_button
from bot.messages.next_steps import next_steps
from bot.messages.parts import aside, button
from bot.messages.wording import quoted
from bot.runtime.incoming import Incoming
from bot.runtime.registry import STEPS, action, step
from bot.runtime.turn import Turn
from bot.student import not_answers, which_question
from classroom.errors import Refusal
from classroom.models import Submission
from classroom.studying import appeals


@action
def appeal(turn: Turn, submission_id: int) -> None:
    submission = appeals.appeal(turn.person, submission_id).submission
    _listen(turn, submission)
    own, *_appeal, way_on = next_steps(submission.exercise)
    sent = _("Sent to your instructor. I will tell you what they decide.")
    turn.reply(
        sent if submission.marks is None else f"{sent} {_('Until then the mark stands.')}",
        aside(quoted(submission.text, 120)),
        _("To tell them why, type it now."),
        buttons=[own, way_on],
        about={"appeal": submission.id},
    )


@step
def take_why(turn: Turn, text: str) -> None:
    add_reason(turn, turn.notes["submission"], text)


def add_reason(turn: Turn, submission_id: int, text: str) -> None:
    appeals.check_note(text)
    token = turn.hold("reason", {"submission": submission_id, "said": turn.received.id})
    not_a_reason = button(_("That was an answer"), "take_as_answer", token)
    try:
        submission = appeals.explain_appeal(turn.person, submission_id, text)
    except Refusal as refusal:
        # Not raised, which would leave the next text to be taken for a note too.
        turn.resume()
        exercise = turn.person.exercises.filter(submissions=submission_id).first()
        ask = ask_button(exercise, turn.received.id) if exercise else []
        turn.reply(f"{refusal} {_('That message was not sent.')}", buttons=[ask, [not_a_reason]])
        return
    # A reason often comes in several messages.
    _listen(turn, submission)
    own, *_appeal, way_on = next_steps(submission.exercise)
    turn.reply(
        _("Added to your appeal. Type more if you like, or tap to go on."),
        buttons=[own, [not_a_reason], way_on],
        about={"appeal": submission.id},
    )


@action
def take_as_answer(turn: Turn, token: int) -> None:
    """Take a note off an appeal, and handle it as if it were sent now with no appeal under way."""
    held = turn.take("reason", token)
    received = turn.earlier(held["said"])
    said = Incoming.model_validate(received.content)
    appeals.withdraw_note(turn.person, held["submission"], said.text)
    if hasattr(received, "screening"):
        # A worker has it, and a message is read only once.
        not_answers.mark_anyway(turn, received.id)
    else:
        take = STEPS.get(turn.step, which_question.unexpected)
        take(replace(turn, incoming=said, received=received), said.text)


def _listen(turn: Turn, submission: Submission) -> None:
    turn.interrupt("take_why", submission=submission.id, about=submission.exercise_id)
