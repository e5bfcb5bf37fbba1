"""What a worker found a text to be. One that is no answer gets a reply, and costs nothing."""

from django.utils.translation import gettext as _

from bot.messages.asking import ask_button
from bot.messages.next_steps import next_steps
from bot.messages.parts import Button, Line, aside, bold, button, filled
from bot.messages.wording import excerpt, quoted
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.student import home, which_question
from bot.student.answering import ask, still_waiting, waiting_exercise
from bot.student.hinting import give_hint
from bot.student.waiting import expect_more
from classroom.assigning import quizzes
from classroom.contact import alerts, threads
from classroom.models import Exercise, Screening
from classroom.queues import screenings
from classroom.studying import answering, rewrites, unmarked
from grading.intent.kinds import IntentKind


def respond(turn: Turn, said: Screening) -> None:
    """Act on a text that a worker has read. The turn is that of its message, as it was sent."""
    intent = said.intent
    if intent.kind is IntentKind.HARM:
        alerts.report(said)
        return
    is_talk = said.exercise_id is None or intent.kind in (IntentKind.REMARK, IntentKind.QUESTION)
    if is_talk and alerts.follow_up(said):
        return
    if said.exercise_id is None:
        _about_nothing(turn, said)
        return
    exercise = answering.own_exercise(turn.person, said.exercise_id)
    if intent.kind is IntentKind.ATTEMPT:
        which_question.take_held(turn, said, exercise)
    elif intent.is_sure or not unmarked.can_be_marked(said, exercise):
        _reply(turn, said, exercise)
    elif _is_asked_anyway(turn, said, exercise):
        which_question.take_held(turn, said, exercise)
    else:
        _ask_whether(turn, said, exercise)


@action
def mark_anyway(turn: Turn, message_id: int) -> None:
    said = unmarked.own(turn.identity, message_id)
    exercise = answering.own_exercise(turn.person, said.exercise_id or 0)
    is_closed = answering.why_closed(exercise, said.message.sent_at)
    if is_closed and not unmarked.goes_on(said, exercise):
        exercise = rewrites.begin(exercise) or exercise
    unmarked.mark(said, exercise)
    expect_more(turn, exercise, before=len(exercise.answers) - 1)


@action
def not_an_answer(turn: Turn, message_id: int) -> None:
    said = unmarked.own(turn.identity, message_id)
    unmarked.set_status(said, Screening.Status.KEPT)
    _reply(turn, said, answering.own_exercise(turn.person, said.exercise_id or 0))


def _about_nothing(turn: Turn, said: Screening) -> None:
    """Reply to a text that came with no question waiting, unless they have gone on to one."""
    kind = said.intent.kind
    said.delete()
    if kind is IntentKind.REMARK and said.is_sure:
        if turn.step is None:
            home.show_menu(turn)
    elif turn.step is not None:
        notice = _("No question was waiting when you wrote {answer}, so I did not mark it.")
        turn.reply(aside(notice.format(answer=quoted(said.text, 80))))
    else:
        can_ask = kind is not IntentKind.ATTEMPT and threads.may_ask_in_course(turn.person)
        which_question.nothing_waits(turn, _("To ask your instructor, send /ask.") * can_ask)


def _is_asked_anyway(turn: Turn, said: Screening, exercise: Exercise) -> bool:
    """Whether they would be asked before it is marked, even if it were surely an attempt."""
    in_question = which_question.in_question(turn, exercise, said.answers_before)
    return bool(in_question) and not unmarked.goes_on(said, exercise)


def _ask_whether(turn: Turn, said: Screening, exercise: Exercise) -> None:
    prompt = _("Is {answer} your answer to this?")
    later: list[Line] = []
    if unmarked.goes_on(said, exercise):
        prompt = _("Is {answer} part of your answer to this?")
    elif exercise.item:
        unmarked.set_status(said, Screening.Status.ASKED)
        if quizzes.terms_of(exercise).closes_at:
            later = [aside(_("If you do not say, I will mark it when the quiz closes."))]
    yes = button(_("Yes, mark it"), "mark_anyway", said.message_id)
    turn.reply(
        filled(prompt, answer=quoted(said.text, 80)),
        bold(excerpt(exercise.version.content.question, 200)),
        *later,
        buttons=[[yes, button(_("No"), "not_an_answer", said.message_id)]],
    )


def _reply(turn: Turn, said: Screening, exercise: Exercise) -> None:
    kind, closed = said.intent.kind, answering.why_closed(exercise, turn.sent_at)
    mark: list[Button] = []
    if unmarked.can_be_marked(said, exercise):
        mark = [button(_("Mark it as my answer"), "mark_anyway", said.message_id)]
    # A tap sends their words on, unless those were only a "brb".
    teacher = ask_button(exercise, None if kind is IntentKind.REMARK else said.message_id)
    own, *_appeal, way_on = next_steps(exercise)
    if _has_moved_on(turn, said, exercise):
        notice = _("I did not mark {answer}, and it used no attempt.")
        turn.reply(
            aside(notice.format(answer=quoted(said.text, 80))),
            buttons=[mark, teacher * (kind is not IntentKind.REMARK)],
        )
    elif kind is IntentKind.REMARK:
        waiting = still_waiting(turn)
        turn.reply(
            _("All right.")
            if closed
            else _("All right. That was not marked, and used no attempt."),
            *waiting,
            buttons=[mark, teacher] if waiting else [own, mark, teacher + way_on],
        )
    elif closed and rewrites.is_invited(exercise):
        turn.reply(
            _beyond_me(teacher),
            _("Or put as much of the model answer as you can in your own words."),
            buttons=[teacher, mark, own + way_on],
        )
    elif closed:
        turn.reply(closed, _beyond_me(teacher), buttons=[teacher, mark, own + way_on])
    elif kind is IntentKind.PROBLEM:
        preface = _("Here it is again. That used no attempt.")
        ask(turn, exercise, [preface, ""], also=[teacher, mark])
    elif kind is IntentKind.QUESTION:
        preface = f"{_beyond_me(teacher)} {_('That used no attempt.')}"
        give_hint(turn, exercise.id, preface, teacher=teacher, also=[mark])
    else:
        give_hint(turn, exercise.id, _("No problem, and that used no attempt."), also=[mark])


def _beyond_me(teacher: list[Button]) -> str:
    if teacher:
        return _("That is one for your instructor: tap “Ask my teacher” to send it.")
    return _("I am sorry, I can only mark answers and give hints.")


def _has_moved_on(turn: Turn, said: Screening, exercise: Exercise) -> bool:
    """Whether they have since sent more or left the question, so a hint would be in the way."""
    return (
        waiting_exercise(turn) != exercise
        or unmarked.is_overtaken(said, exercise)
        or screenings.held(exercise.id).filter(message__gt=said.message_id).exists()
    )
