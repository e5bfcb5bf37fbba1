"""Answering a multiple-choice question with its buttons."""

from django.utils.translation import gettext as _

from bot.messages import choices
from bot.runtime.registry import DeadButton, action
from bot.runtime.turn import Turn, send
from bot.student.answering import ask, picker, submit
from classroom.errors import Refusal
from classroom.library import options
from classroom.models import Exercise
from classroom.studying import answering
from grading.checkers.choice import typed_pick


@action
def pick(turn: Turn, exercise_id: int, version_id: int, attempt: int, picks: int) -> None:
    if not (exercise := _still_asked(turn, exercise_id, version_id, attempt)):
        return
    question = exercise.version.content
    if options.takes_several(question):
        picks = _latest(turn, exercise, picks)
    if not (places := choices.places_in(question, picks)):
        raise Refusal(_("Tap at least one option first. No attempt was used."))
    submit(turn, exercise, typed_pick(question.key.choices, places), turn.sent_at)


@action
def toggle_pick(
    turn: Turn, exercise_id: int, version_id: int, attempt: int, shown: int, place: int
) -> None:
    if not (exercise := _still_asked(turn, exercise_id, version_id, attempt)):
        return
    if place >= len(options.offered(exercise.version.content)):
        raise DeadButton
    # It becomes the opposite of what was shown, so a second tap on the same keyboard is the same.
    option = 1 << place
    picks = _latest(turn, exercise, shown) & ~option | ~shown & option
    pressed = turn.incoming.refers_to
    turn.expect("take_answer", exercise=exercise.id, picks=picks, under=pressed)
    answering.note_asked(exercise)
    send(turn.identity, picker(exercise, picks), about={"exercise": exercise.id}, replaces=pressed)


def _still_asked(turn: Turn, exercise_id: int, version_id: int, attempt: int) -> Exercise | None:
    """The button's exercise. If its question has changed, ask it again and return None."""
    exercise = answering.offered_exercise(turn.person, exercise_id, attempt)
    if reason := answering.why_closed(exercise, turn.sent_at):
        raise Refusal(reason)
    if answering.is_asked_alike(exercise, version_id):
        return exercise
    ask(turn, exercise, [_("This question has changed, so that used no attempt."), ""])
    return None


def _latest(turn: Turn, exercise: Exercise, shown: int) -> int:
    """The options that are ticked now. A quick tap's keyboard may not show the tap before it."""
    notes = turn.notes
    is_same = (notes.get("exercise"), notes.get("under")) == (exercise.id, turn.incoming.refers_to)
    return int(notes["picks"]) if is_same else shown
