"""Changing a posted quiz. A student is named by their membership's id, and everyone by 0.

A button carries the revision that its screen showed, as `seen`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from bot.messages import reach
from bot.messages.mentions import named
from bot.messages.parts import Part, aside, bold, button, line
from bot.messages.terms import arranged, timing
from bot.messages.versions import newer_button
from bot.messages.wording import dated, dotted, excerpt, n_attempts, title
from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from bot.teacher import times
from bot.teacher.plans import reveals
from bot.teacher.results import show_student
from classroom.assigning import arranging, quizzes
from classroom.enrolment import roster
from classroom.errors import Stale
from classroom.models import Reveal

_MAX_ARRANGED = 20


@action
def arrange(turn: Turn, quiz_id: int, *notice: Part) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    is_open, excused = quiz.is_open_at(timezone.now()), quiz.is_excused
    extend = _("Move the deadline") if quiz.closes_at else _("Set a deadline")
    excuse = _("Make it count") if excused else _("Excuse everyone")
    reveal = _("Model answers: {when}").format(when=reveals()[Reveal(quiz.reveal)])
    ids = (quiz.id, 0, quiz.revision)
    state = [quiz.course.name, timing(quiz), n_attempts(quiz.attempts)]
    own = [
        line(named(student, 60), f": {arranged(terms, quiz.course)}")
        for student, terms in quizzes.arranged(quiz)[:_MAX_ARRANGED]
    ]
    turn.update(
        *notice,
        bold(title(quiz, 200)),
        aside(dotted(*state, _("does not count") * excused)),
        *own,
        _("These apply to the whole class."),
        buttons=[
            [button(extend if is_open else _("Reopen"), "ask_extension", *ids)]
            + [button(_("Close now"), "close_quiz", quiz.id, quiz.revision)] * is_open,
            [button(_("One more attempt"), "allow_attempts", *ids, quiz.attempts + 1)] * is_open
            + [button(_("One attempt fewer"), "allow_attempts", *ids, quiz.attempts - 1)]
            * (is_open and quiz.attempts > 1),
            [button(excuse, "excuse", *ids, int(not excused))],
            [button(reveal, "offer_reveals", quiz.id, quiz.revision)],
            [button(_("Fix or void a question"), "list_items", quiz.id)],
            [
                button(_("For one student…"), "list_answers", quiz.id, 1),
                button(_("Set it again"), "set_again", quiz.id, 0),
            ],
        ],
    )


@action
def close_quiz(turn: Turn, quiz_id: int, seen: int) -> None:
    with _showing_newer(turn, quiz_id, 0):
        quiz = arranging.close(turn.person, quiz_id, seen)
        turn.update(bold(title(quiz, 200)), _("Closed. The summary is on its way."))


@action
def ask_extension(turn: Turn, quiz_id: int, student: int, seen: int) -> None:
    quiz, now = quizzes.taught(turn.person, quiz_id), timezone.now()
    prompt = _("Until when should it be open for everyone?")
    if student:
        prompt = _("Until when should it be open for this student?")
    if quiz.summarised_at and quiz.reveal != Reveal.NEVER:
        prompt += " " + _("Students may have seen the model answers by now.")
    presets = times.deadlines(max(now, quiz.closes_at or now))
    more = [button(_("No deadline"), "lift_deadline", quiz.id, 0, seen)] * (
        not student and quiz.closes_at is not None
    )
    notes: dict[str, Any] = {"quiz_id": quiz.id, "student": student, "seen": seen}
    times.ask(turn, quiz.course, extend, prompt, presets, more=more, **notes)


@times.use
def extend(turn: Turn, moment: datetime, quiz_id: int, student: int, seen: int) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    time = dated(moment, quiz.course)
    try:
        arranging.extend(turn.person, quiz_id, seen, moment, student or None)
    except Stale as stale:
        _show(turn, quiz_id, student, str(stale))
        revision = quizzes.taught(turn.person, quiz_id).revision
        if student:
            person = roster.member(turn.person, student).person_id
            revision = quizzes.terms(quiz, person).own_revision
        held = {"until": moment.isoformat(), "ids": [quiz_id, student, revision]}
        turn.reply(
            _("You had asked for {time}.").format(time=time),
            buttons=[[button(_("Use my time"), "insist_on_time", turn.hold("extension", held))]],
        )
    else:
        _done(turn, quiz_id, student, _("Open until {time}.").format(time=time))


@action
def insist_on_time(turn: Turn, token: int) -> None:
    held = turn.take("extension", token)
    extend(turn, datetime.fromisoformat(held["until"]), *held["ids"])


@action
def lift_deadline(turn: Turn, quiz_id: int, student: int, seen: int) -> None:
    with _showing_newer(turn, quiz_id, student):
        arranging.extend(turn.person, quiz_id, seen, None, student or None)
        taken_back = _("The extension is taken back. Answers already given still count.")
        _done(turn, quiz_id, student, taken_back if student else _("It has no deadline now."))


@action
def allow_attempts(turn: Turn, quiz_id: int, student: int, seen: int, attempts: int) -> None:
    with _showing_newer(turn, quiz_id, student):
        quiz = arranging.allow_attempts(turn.person, quiz_id, seen, attempts, student or None)
        total = n_attempts(quiz.attempts + attempts if student else attempts)
        _done(turn, quiz_id, student, _("Now {attempts} at each question.").format(attempts=total))


@action
def excuse(turn: Turn, quiz_id: int, student: int, seen: int, excused: int) -> None:
    with _showing_newer(turn, quiz_id, student):
        arranging.excuse(turn.person, quiz_id, seen, student or None, excused=bool(excused))
        _done(turn, quiz_id, student, _("Excused.") if excused else _("It counts again."))


@action
def offer_reveals(turn: Turn, quiz_id: int, seen: int) -> None:
    choices = enumerate(reveals().values())
    turn.update(
        _("When should students see the model answers?"),
        buttons=[
            *([button(text, "change_reveal", quiz_id, seen, place)] for place, text in choices),
            [button(_("‹ Back"), "arrange", quiz_id)],
        ],
    )


@action
def change_reveal(turn: Turn, quiz_id: int, seen: int, place: int) -> None:
    with _showing_newer(turn, quiz_id, 0):
        arranging.set_reveal(turn.person, quiz_id, seen, chosen(list(reveals()), place))
        _show(turn, quiz_id, 0, _("Saved."))


@action
def list_items(turn: Turn, quiz_id: int, *notice: Part) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    lines, rows = [], []
    for number, item in enumerate(quiz.items.select_related("version").order_by("id"), start=1):
        state = f" ({_('void')})" if item.is_void else ""
        lines.append(f"{number}. {excerpt(item.version.content.question, 100)}{state}")
        toggle = (_("Restore {n}") if item.is_void else _("Void {n}")).format(n=number)
        rows.append(
            [
                button(_("Edit {n}").format(n=number), "list_edits", item.version.question_id),
                button(toggle, "void_item", quiz.id, item.id, quiz.revision, int(not item.is_void)),
            ]
        )
    turn.update(
        *notice,
        *lines,
        aside(_("After an edit you can regrade. A void question counts for nobody.")),
        buttons=[*rows, newer_button(turn.person, quiz), [button(_("‹ Back"), "arrange", quiz_id)]],
    )


@action
def void_item(turn: Turn, quiz_id: int, item_id: int, seen: int, voided: int) -> None:
    notice = _("Done. The class has been told.")
    try:
        arranging.void(turn.person, item_id, seen, voided=bool(voided))
    except Stale as stale:
        notice = str(stale)
    list_items(turn, quiz_id, notice, "")


@contextmanager
def _showing_newer(turn: Turn, quiz_id: int, student: int) -> Iterator[None]:
    try:
        yield
    except Stale as stale:
        _show(turn, quiz_id, student, str(stale))


def _done(turn: Turn, quiz_id: int, student: int, notice: str) -> None:
    told = (
        _("They have been told.")
        if student
        else reach.held_back(quiz_id) or _("The class has been told.")
    )
    if student:
        reachable = roster.member(turn.person, student).person.identities.filter(is_blocked=False)
        told = told if reachable else _("They have blocked the bot, so I cannot tell them.")
    _show(turn, quiz_id, student, f"{notice} {told}")


def _show(turn: Turn, quiz_id: int, student: int, notice: str) -> None:
    if student:
        show_student(turn, quiz_id, student, notice, "")
    else:
        arrange(turn, quiz_id, notice, "")
