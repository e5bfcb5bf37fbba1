"""Making a question the one that a student's next text answers."""

from bot.runtime.turn import Turn
from classroom.models import Exercise
from classroom.studying import answering, rewrites


def wait_for_answer(turn: Turn, exercise: Exercise, *, adds: bool | None = None) -> None:
    """`adds` says whether it goes with their last answer. If None, its wording will say."""
    turn.expect("take_answer", exercise=exercise.id, adds=adds)
    answering.note_asked(exercise)


def expect_more(turn: Turn, exercise: Exercise, *, before: int, adds: bool | None = None) -> None:
    """Note that a text has gone to the exercise, which had `before` answers until then."""
    is_theirs = turn.notes.get("exercise") in (exercise.id, exercise.source_id or 0)
    # A text that is back from a worker must not draw them from wherever they have gone since.
    if turn.screening is None or (turn.step == "take_afterthought" and is_theirs):
        turn.expect("take_afterthought", exercise=exercise.id, before=before, adds=adds)


def wait_for_own_words(turn: Turn, exercise: Exercise) -> Exercise:
    """Wait for the model answer in their words, if it asks for them. Returns where they would go.

    For a closed question that is a rewrite, so they are no attempt even if its quiz is reopened.
    """
    if rewrites.is_invited(exercise):
        if answering.why_closed(exercise, turn.sent_at):
            exercise = rewrites.begin(exercise) or exercise
        wait_for_answer(turn, exercise)
    return exercise
