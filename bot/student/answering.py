"""Being asked a question and answering it. The mark comes later, from `bot.notifications.marks`."""

from collections.abc import Sequence
from datetime import datetime

from django.utils.translation import gettext as _

from bot.messages import choices
from bot.messages.asking import ask_button
from bot.messages.next_steps import hint_button, next_steps
from bot.messages.parts import Button, Line, Message, Part, Rows, aside, bold, button, message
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
from bot.student.looking_back import look_back, place_of, show_paper
from bot.student.waiting import expect_more, wait_for_answer
from classroom.assigning import quizzes
from classroom.library import options
from classroom.models import Exercise
from classroom.studying import additions, answer_files, answering, attempts, rewrites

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
    if not exercise or answering.why_closed(exercise, turn.sent_at):
        return []
    is_answered = len(exercise.answers) > turn.notes.get("before", 0)
    if exercise.item and turn.step == "take_afterthought" and is_answered:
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


@action
def ask_for_the_rest(turn: Turn, exercise_id: int) -> None:
    exercise = answering.own_exercise(turn.person, exercise_id)
    if answering.why_closed(exercise, turn.sent_at) or not additions.can_add_to(exercise):
        ask(turn, exercise)
        return
    wait_for_answer(turn, exercise, adds=True)
    turn.reply(
        bold(excerpt(exercise.version.content.question, 200)),
        _("So far: {answer}").format(answer=quoted(additions.kept(exercise), 600)),
        _("Type only the rest, and I will mark the two together. It uses an attempt."),
        buttons=[_ways_out(exercise)],
        about={"exercise": exercise.id},
    )


def ask(turn: Turn, exercise: Exercise, preface: Sequence[Part] = (), *, also: Rows = ()) -> None:
    if answering.why_closed(exercise, turn.sent_at):
        # An answer to this question must not be taken for one to the question before.
        turn.expect(None)
        look_back(turn, exercise, preface)
        return
    wait_for_answer(turn, exercise, adds=False)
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
        turn.reply(*lines, buttons=also, image=image, about=about)
        send(turn.identity, picker(exercise), about=about)
        return
    buttons = [*choices.buttons(exercise), _ways_out(exercise), *also]
    turn.reply(
        *lines, choices.prompt(question) or typing, buttons=buttons, image=image, about=about
    )


def picker(exercise: Exercise, picks: int = 0) -> Message:
    """The message in which several options are ticked. Each tap rewrites it."""
    return message(
        choices.prompt(exercise.version.content) or "",
        buttons=[*choices.buttons(exercise, picks), _ways_out(exercise)],
    )


def answer(
    turn: Turn,
    exercise: Exercise,
    text: str,
    sent_at: datetime,
    message_id: str,
    *,
    adds: bool | None = False,
    is_new: bool = False,
) -> None:
    """Submit a text, or say why not. `is_new` is for the turn's own, which nobody has read."""
    answering.check_length(text)
    if answering.why_closed(exercise, sent_at):
        exercise = rewrites.begin(exercise) or exercise
    is_as_typed = exercise.kind == Exercise.Kind.TRIAL or answer_files.come_with(message_id)
    if reason := answering.why_closed(exercise, sent_at):
        # With one tap, their instructor still gets to read it.
        is_short = exercise.item and not attempts.has_full_marks(exercise)
        teacher = ask_button(exercise, turn.received.id) if is_short and turn.screening else []
        turn.reply(
            f"{reason} {_('That message was not marked.')}",
            aside(excerpt(exercise.version.content.question, 100)),
            buttons=[teacher, *next_steps(exercise)],
        )
    elif not is_as_typed and options.picks_none(exercise.version.content, text):
        ask(turn, exercise, [_("That is not one of the options, so it used no attempt."), ""])
    else:
        received = turn.received if is_new and exercise.kind != Exercise.Kind.TRIAL else None
        expect_more(turn, exercise, before=len(exercise.answers), adds=adds)
        answering.submit(
            turn.identity, exercise, text, sent_at, message_id, adds=adds, received=received
        )


def submit(turn: Turn, exercise: Exercise, text: str, sent_at: datetime) -> None:
    """Submit what a button stands for."""
    expect_more(turn, exercise, before=len(exercise.answers))
    answering.submit(turn.identity, exercise, text, sent_at)


def _ways_out(exercise: Exercise) -> list[Button]:
    return [hint_button(exercise), button(_("Skip"), "skip", exercise.id)]
