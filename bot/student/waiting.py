"""Making a question the one that a student's next text answers."""

from bot.runtime.turn import Turn
from classroom.models import Exercise
from classroom.studying import answering


def wait_for_answer(turn: Turn, exercise: Exercise) -> None:
    turn.expect("take_answer", exercise=exercise.id)
    answering.note_asked(exercise)
