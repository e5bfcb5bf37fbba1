"""Making a question the one that a student's next text answers."""

from bot.runtime.turn import Turn
from classroom.models import Exercise
from classroom.studying import answering, rewrites


def wait_for_answer(turn: Turn, exercise: Exercise) -> None:
    turn.expect("take_answer", exercise=exercise.id)
    answering.note_asked(exercise)


def wait_for_own_words(turn: Turn, exercise: Exercise) -> Exercise:
    """Wait for the model answer in their words, if it asks for them. Returns where they would go.

    For a closed question that is a rewrite, so they are no attempt even if its quiz is reopened.
    """
    if rewrites.is_invited(exercise):
        if answering.why_closed(exercise, turn.sent_at):
            exercise = rewrites.begin(exercise) or exercise
        wait_for_answer(turn, exercise)
    return exercise
