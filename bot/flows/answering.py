"""Being asked a question and answering it. The mark comes later, from `bot.feedback`."""

from collections.abc import Sequence
from datetime import datetime

from bot.feedback import next_steps
from bot.messages import Line, aside, bold, button, line
from bot.turn import Turn
from bot.wording import counted, excerpt, mark
from classroom import answering, practice
from classroom.errors import Refusal
from classroom.models import Exercise


def practise(turn: Turn, _: str = "") -> None:
    ask(turn, practice.next_exercise(turn.person))


def try_again(turn: Turn, exercise_id: int) -> None:
    ask(turn, answering.own_exercise(turn.person, exercise_id))


def ask(turn: Turn, exercise: Exercise, preface: Sequence[Line] = ()) -> None:
    question = exercise.version.content
    if reason := answering.why_closed(exercise, turn.sent_at):
        # An answer to this question must not be taken for one to the question before.
        turn.expect(None)
        best = answering.counted_grade(exercise)
        standing = [f"Your mark is {mark(best.marks, best.max_marks)}."] if best else []
        turn.reply(
            *preface, bold(question.question), reason, *standing, buttons=next_steps(exercise)
        )
        return

    turn.expect("answer", exercise=exercise.id)
    terms = [exercise.course.name, counted(question.marks, "mark")]
    if exercise.item:
        terms.append(f"{counted(answering.attempts_left(exercise), 'attempt')} left")
    turn.reply(
        *preface,
        bold(question.question),
        aside(" · ".join(terms)),
        "Type your answer.",
    )


def take_answer(turn: Turn, text: str) -> None:
    exercise = answering.own_exercise(turn.person, turn.notes["exercise"])
    if reason := answering.why_closed(exercise, turn.sent_at):
        turn.reply(f"{reason} That message was not marked.", buttons=next_steps(exercise))
        return
    answering.submit(turn.identity, exercise.id, text, turn.sent_at)
    if exercise.item:
        # Attempts at a quiz count, so a "thanks" must not spend the next one.
        turn.expect("afterthought", exercise=exercise.id)


def offer_as_answer(turn: Turn, text: str) -> None:
    """Hold a text that follows a quiz answer until the student says that it is another."""
    exercise = answering.own_exercise(turn.person, turn.notes["exercise"])
    if answering.why_closed(exercise, turn.sent_at):
        take_answer(turn, text)
        return
    answering.check_length(text)
    # Numbered, so that the button under an earlier offer cannot send this text.
    offer = turn.identity.messages.exclude(handled_at=None).count()
    turn.expect(
        "afterthought", exercise=exercise.id, offer=offer, text=text, at=turn.sent_at.isoformat()
    )
    turn.reply(
        line("Is that another answer to ", bold(excerpt(exercise.version.content.question, 200))),
        f"You have {counted(answering.attempts_left(exercise), 'attempt')} left.",
        buttons=[[button("Yes, mark it", "confirm", offer), button("No", "cancel")]],
    )


def confirm_answer(turn: Turn, offer: int) -> None:
    held = turn.notes
    if held.get("offer") != offer:
        raise Refusal("I am no longer holding that message. If it was not marked, send it again.")
    answering.submit(
        turn.identity, held["exercise"], held["text"], datetime.fromisoformat(held["at"])
    )
    turn.expect("afterthought", exercise=held["exercise"])


def show_model_answer(turn: Turn, exercise_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    answer = answering.model_answer(exercise)
    turn.reply(
        aside(excerpt(exercise.version.content.question, 200)),
        line(bold("Model answer: "), answer),
        buttons=[[button("Next question", "practice")] * (exercise.item is None)],
    )
