"""Changing a posted quiz. A student is named by their membership's id, and everyone by 0."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages.parts import Part, aside, bold, button
from bot.messages.wording import deadline, dotted, excerpt, n_attempts, title, when
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from bot.teacher import times
from bot.teacher.results import show_student
from classroom.assigning import arranging, quizzes
from classroom.enrolment import roster
from classroom.models import Reveal


@action
def arrange(turn: Turn, quiz_id: int, *notice: Part) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    is_open, excused = quiz.is_open_at(timezone.now()), quiz.is_excused
    extend = _("Move the deadline") if quiz.closes_at else _("Set a deadline")
    state = deadline(quiz.closes_at, quiz.course) if is_open else _("closed")
    turn.update(
        *notice,
        bold(title(quiz, 200)),
        aside(
            dotted(
                quiz.course.name, state, n_attempts(quiz.attempts), _("does not count") * excused
            )
        ),
        _("These apply to the whole class."),
        buttons=[
            [button(extend if is_open else _("Reopen"), "ask_extension", quiz.id, 0)]
            + [button(_("Close now"), "close_quiz", quiz.id)] * is_open,
            [button(_("One more attempt"), "add_attempt", quiz.id, 0)] * is_open
            + [
                button(
                    _("Make it count") if excused else _("Excuse everyone"),
                    "excuse",
                    quiz.id,
                    0,
                    int(not excused),
                )
            ],
            [button(_("Fix or void a question"), "list_items", quiz.id)],
            [button(_("For one student…"), "list_answers", quiz.id, 1)],
        ],
    )


@action
def close_quiz(turn: Turn, quiz_id: int) -> None:
    quiz = arranging.close(turn.person, quiz_id)
    turn.update(bold(title(quiz, 200)), _("Closed. The summary is on its way."))


@action
def ask_extension(turn: Turn, quiz_id: int, student: int) -> None:
    quiz, now = quizzes.taught(turn.person, quiz_id), timezone.now()
    prompt = _("Until when should it be open for everyone?")
    if student:
        prompt = _("Until when should it be open for {name}?").format(
            name=roster.member(turn.person, student).name
        )
    if quiz.summarised_at and quiz.reveal != Reveal.NEVER:
        prompt += " " + _("Students may have seen the model answers by now.")
    presets = times.deadlines(max(now, quiz.closes_at or now))
    times.ask(turn, quiz.course, extend, prompt, presets, quiz_id=quiz.id, student=student)


@times.use
def extend(turn: Turn, moment: datetime, quiz_id: int, student: int) -> None:
    quiz = arranging.extend(turn.person, quiz_id, moment, student or None)
    _done(turn, quiz_id, student, _("Open until {time}.").format(time=when(moment, quiz.course)))


@action
def add_attempt(turn: Turn, quiz_id: int, student: int) -> None:
    arranging.add_attempt(turn.person, quiz_id, student or None)
    _done(turn, quiz_id, student, _("One more attempt at each question."))


@action
def excuse(turn: Turn, quiz_id: int, student: int, excused: int) -> None:
    arranging.excuse(turn.person, quiz_id, student or None, excused=bool(excused))
    _done(turn, quiz_id, student, _("Excused.") if excused else _("It counts again."))


@action
def list_items(turn: Turn, quiz_id: int, *notice: Part) -> None:
    items = list(
        quizzes.taught(turn.person, quiz_id).items.select_related("version").order_by("id")
    )
    lines, rows = [], []
    for number, item in enumerate(items, start=1):
        state = f" ({_('void')})" if item.is_void else ""
        lines.append(f"{number}. {excerpt(item.version.content.question, 100)}{state}")
        toggle = _("Restore {n}") if item.is_void else _("Void {n}")
        rows.append(
            [
                button(_("Edit {n}").format(n=number), "list_edits", item.version.question_id),
                button(toggle.format(n=number), "void_item", item.id, int(not item.is_void)),
            ]
        )
    turn.update(
        *notice,
        *lines,
        aside(_("After an edit you can regrade. A void question counts for nobody.")),
        buttons=[*rows, [button(_("‹ Back"), "arrange", quiz_id)]],
    )


@action
def void_item(turn: Turn, item_id: int, voided: int) -> None:
    item = arranging.void(turn.person, item_id, voided=bool(voided))
    list_items(turn, item.quiz_id, _("Done. Those who answered it have been told."), "")


def _done(turn: Turn, quiz_id: int, student: int, notice: str) -> None:
    if not student:
        arrange(turn, quiz_id, f"{notice} {_('The class has been told.')}", "")
        return
    told = _("They have blocked the bot, so I cannot tell them.")
    if roster.member(turn.person, student).person.identities.filter(is_blocked=False).exists():
        told = _("They have been told.")
    show_student(turn, quiz_id, student, f"{notice} {told}", "")
