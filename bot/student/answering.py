"""Being asked a question and answering it. The mark comes later, from `bot.notifications.marks`."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from bot.messages import choices
from bot.messages.next_steps import hint_button, next_steps
from bot.messages.parts import Button, Line, Message, Part, aside, button, message
from bot.messages.wording import (
    deadline,
    dotted,
    excerpt,
    n_attempts_left,
    n_marks,
    quoted,
)
from bot.runtime.registry import action
from bot.runtime.turn import Turn, send
from bot.student.hinting import give_hint
from bot.student.looking_back import look_back, place_of, show_paper
from bot.student.waiting import wait_for_answer
from classroom.assigning import quizzes
from classroom.library import options
from classroom.models import Exercise
from classroom.studying import answer_files, answering, attempts, help_requests, rewrites

ANSWER_STEPS = ("take_answer", "take_afterthought")


def waiting_exercise(turn: Turn) -> Exercise | None:
    """The question that their next text goes to. A trial lasts only while they keep at it."""
    if turn.step not in ANSWER_STEPS:
        return None
    mine = turn.person.exercises.exclude(kind=Exercise.Kind.TRIAL)
    return mine.filter(id=turn.notes["exercise"]).first()


def still_waiting(turn: Turn) -> list[Line]:
    """A reminder of the question that waits, for a message that comes before its answer."""
    exercise = waiting_exercise(turn)
    if not exercise or turn.step != "take_answer" or answering.why_closed(exercise, turn.sent_at):
        return []
    question = excerpt(exercise.version.content.question, 100)
    return [aside(_("Your next message still answers: {question}").format(question=question))]


@action
def open_quiz(turn: Turn, quiz_id: int, preface: Sequence[Part] = ()) -> None:
    quiz, exercises = quizzes.enter(turn.person, quiz_id)
    if len(exercises) == 1:
        ask(turn, exercises[0], preface)
    elif exercise := answering.next_in(exercises, turn.sent_at):
        ask(turn, exercise, preface)
    else:
        show_paper(turn, quiz.id, preface)


@action
def ask_again(turn: Turn, exercise_id: int) -> None:
    ask(turn, answering.own_exercise(turn.person, exercise_id))


def ask(turn: Turn, exercise: Exercise, preface: Sequence[Part] = ()) -> None:
    if answering.why_closed(exercise, turn.sent_at):
        # An answer to this question must not be taken for one to the question before.
        turn.expect(None)
        look_back(turn, exercise, preface)
        return
    wait_for_answer(turn, exercise)
    question, is_retry = exercise.version.content, bool(exercise.answers)
    terms = [n_marks(question.marks)]
    if exercise.item:
        closes_at = quizzes.terms_of(exercise).closes_at
        terms.append(n_attempts_left(attempts.left(exercise)))
        terms += [deadline(closes_at, exercise.course)] if closes_at else []
    typing = _("Type your whole answer again.") if is_retry else _("Type your answer.")
    lines = [*preface, aside(place_of(exercise)), *choices.asked(question), aside(dotted(*terms))]
    if is_retry:
        wrote = _("Last time you wrote {answer}")
        lines.append(aside(wrote.format(answer=quoted(exercise.answers[-1].text, 600))))
    image, about = exercise.version.picture_id, {"exercise": exercise.id}
    if choices.prompt(question) and options.takes_several(question):
        turn.reply(*lines, image=image, about=about)
        send(turn.identity, picker(exercise), about=about)
        return
    buttons = [*choices.buttons(exercise), _ways_out(exercise)]
    turn.reply(
        *lines, choices.prompt(question) or typing, buttons=buttons, image=image, about=about
    )


def picker(exercise: Exercise, picks: int = 0) -> Message:
    """The message in which several options are ticked. Each tap rewrites it."""
    return message(
        choices.prompt(exercise.version.content) or "",
        buttons=[*choices.buttons(exercise, picks), _ways_out(exercise)],
    )


def answer(turn: Turn, exercise: Exercise, text: str, sent_at: datetime, message_id: str) -> None:
    answering.check_length(text)
    if answering.why_closed(exercise, sent_at):
        exercise = rewrites.begin(exercise) or exercise
    if reason := answering.why_closed(exercise, sent_at):
        turn.reply(
            f"{reason} {_('That message was not marked.')}",
            aside(excerpt(exercise.version.content.question, 100)),
            buttons=next_steps(exercise),
        )
    elif answer_files.come_with(message_id):
        submit(turn, exercise, text, sent_at, message_id)
    elif exercise.kind != Exercise.Kind.TRIAL and help_requests.is_help_request(
        text, exercise.version.content
    ):
        give_hint(turn, exercise.id, _("No problem, and that used no attempt."))
    elif exercise.kind != Exercise.Kind.TRIAL and options.picks_none(
        exercise.version.content, text
    ):
        ask(turn, exercise, [_("That is not one of the options, so it used no attempt."), ""])
    else:
        submit(turn, exercise, text, sent_at, message_id)


def submit(turn: Turn, exercise: Exercise, text: str, sent_at: datetime, message_id: str) -> None:
    answering.submit(turn.identity, exercise, text, sent_at, message_id)
    # Attempts at a quiz count, so a "thanks" must not spend the next one.
    turn.expect("take_afterthought" if exercise.item else "take_answer", exercise=exercise.id)


def _ways_out(exercise: Exercise) -> list[Button]:
    return [hint_button(exercise), button(_("Skip"), "skip", exercise.id)]
