"""Telling a class something: a nudge, a message, and the quiet hours that they wait for."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from bot.messages import reach
from bot.messages.parts import aside, bold, button
from bot.messages.wording import n_students, title
from bot.notifications.reminders import as_read
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from bot.teacher.teaching import show_settings
from classroom.assigning import quizzes
from classroom.enrolment import courses
from classroom.errors import Refusal, Stale
from classroom.notices import class_messages, nudges, preferences, quiet_hours

# The school's, and none.
_HOURS = ("", quiet_hours.OFF)


@action
def offer_nudge(turn: Turn, quiz_id: int) -> None:
    quiz = quizzes.taught(turn.person, quiz_id)
    planned = nudges.preview(quiz)
    if planned.obstacle:
        raise Refusal(planned.obstacle)
    n = len(planned.students)
    behind = ngettext("{n} student has not finished.", "{n} students have not finished.", n)
    go = _("✔ Nudge {students}").format(students=n_students(planned.reach.size))
    turn.reply(
        bold(title(quiz, 200)),
        behind.format(n=n) + " " + _("A nudge asks each in private to finish."),
        aside(reach.described(planned.reach, quiz.course)),
        buttons=[[button(go, "nudge", quiz.id)]],
    )


@action
def nudge(turn: Turn, quiz_id: int) -> None:
    reached = nudges.nudge(turn.person, quiz_id)
    turn.update(_("Nudged."), reach.described(reached, quizzes.taught(turn.person, quiz_id).course))


@action
def announce_now(turn: Turn, quiz_id: int) -> None:
    reached = nudges.announce_now(turn.person, quiz_id)
    turn.reply(reach.described(reached, quizzes.taught(turn.person, quiz_id).course))


def write_to_current_class(turn: Turn, text: str) -> None:
    course = courses.current_course_taught(turn.person)
    if text:
        _preview(turn, course.id, text)
    else:
        write_to_class(turn, course.id)


@action
def write_to_class(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    class_messages.require_possible(course)
    turn.drop("class message")
    turn.expect("take_class_message", course=course.id)
    prompt = _("Type your message to {course}. You will see it before it is sent.")
    turn.reply(prompt.format(course=course.name), buttons=[[button(_("Cancel"), "cancel")]])


@step
def take_class_message(turn: Turn, text: str) -> None:
    _preview(turn, turn.notes["course"], text)


@action
def send_to_class(turn: Turn, token: int, at_once: int) -> None:
    held = turn.take("class message", token)
    reached = class_messages.send(turn.person, held["course"], held["text"], at_once=bool(at_once))
    course = courses.require_instructor(turn.person, held["course"])
    turn.reply(_("Done.") + " " + reach.described(reached, course))


@action
def ask_quiet_hours(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    shown = {"course": course.id, "seen": course.quiet_hours}
    token = turn.hold("quiet hours", shown)
    turn.expect("take_quiet_hours", **shown)
    turn.update(
        reach.quiet_hours(course),
        _("In them, notices to students wait. Their marks and replies never do."),
        aside(_("To change them, type a start and an end, such as “22:00-06:30”.")),
        buttons=[
            [
                button(_("Use the school's"), "pick_quiet_hours", token, 0),
                button(_("Have none"), "pick_quiet_hours", token, 1),
            ],
            [button(_("‹ Back"), "show_settings", course.id)],
        ],
    )


@step
def take_quiet_hours(turn: Turn, text: str) -> None:
    _set_hours(turn, turn.notes["course"], turn.notes["seen"], text)


@action
def pick_quiet_hours(turn: Turn, token: int, place: int) -> None:
    held = turn.take("quiet hours", token)
    _set_hours(turn, held["course"], held["seen"], chosen(_HOURS, place))


def _set_hours(turn: Turn, course_id: int, seen: str, text: str) -> None:
    try:
        preferences.set_quiet_hours(turn.person, course_id, seen, text)
    except Stale as stale:
        turn.reply(str(stale))
        ask_quiet_hours(turn, course_id)
    else:
        turn.expect(None)
        show_settings(turn, course_id, _("Saved."), "")


def _preview(turn: Turn, course_id: int, text: str) -> None:
    course = courses.require_instructor(turn.person, course_id)
    class_messages.require_possible(course)
    text, reached = class_messages.checked(text), class_messages.reach(course)
    turn.expect(None)
    token = turn.hold("class message", {"course": course.id, "text": text})
    send = _("✔ Send after the quiet hours") if reached.later else _("✔ Send")
    turn.reply(
        *as_read(course, turn.person, text),
        "",
        aside(_("Not sent yet."), " ", reach.described(reached, course)),
        buttons=[
            [button(send, "send_to_class", token, 0)],
            [button(_("It is urgent: send now"), "send_to_class", token, 1)] * bool(reached.later),
            [button(_("Rewrite it"), "write_to_class", course.id), button(_("Cancel"), "cancel")],
        ],
    )
