"""An instructor's course: creating it, its front page and its settings."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from bot.messages import reach
from bot.messages.parts import Button, Part, Press, aside, bold, button, filled, invitation
from bot.messages.terms import after_zone_change
from bot.messages.wording import dotted, n_students
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn
from bot.teacher import times
from classroom import zones
from classroom.contact import replying, threads
from classroom.enrolment import courses, roster
from classroom.errors import Stale
from classroom.library import questions
from classroom.marks import reviewing
from classroom.models import Course
from classroom.notices import preferences

LINK_PREFIX = "link-"


@action
def new_course(turn: Turn, name: str = "") -> None:
    courses.require_creator(turn.person)
    if name:
        take_course_name(turn, name)
    else:
        ask_course_name(turn)


def ask_course_name(turn: Turn, *preface: Part) -> None:
    turn.expect("take_course_name")
    turn.reply(*preface, _("What is the course called? For example, Biology 10B."))


@step
def take_course_name(turn: Turn, name: str) -> None:
    membership = courses.create(turn.person, name)
    turn.expect(None)
    show_course(turn, membership.course_id)


def show_current_course(turn: Turn, _argument: str) -> None:
    show_course(turn, courses.current_course_taught(turn.person).id)


@action
def show_course(turn: Turn, course_id: int, opening: Sequence[Part] = ()) -> None:
    course = courses.require_instructor(turn.person, course_id)
    courses.choose(turn.person, course.id)
    groups = ", ".join(group.title for group in course.groups.order_by("id"))
    students, waiting = len(roster.students(course)), reviewing.waiting(turn.person).count()
    write = button(_("Write a question"), "write", course.id)
    settings = [
        button(_("People"), "list_people", course.id, 1),
        button(_("Settings"), "show_settings", course.id),
    ]
    rows = [[write], link_button(turn, course) * (not groups), settings]
    if questions.bank(turn.person, course.id).exists():
        review = _("Review ({n})").format(n=waiting) if waiting else _("Review")
        rows[0:1] = [
            [write, button(_("Questions"), "show_questions", course.id, 0, 1)],
            [
                button(_("Post a quiz"), "start_quiz", course.id),
                button(_("Question a day"), "start_daily", course.id),
            ],
            [button(_("Results"), "show_quizzes", course.id, 1), button(review, "review")],
        ]
    if unanswered := replying.waiting(turn.person).count():
        rows.insert(0, [button(_("Messages ({n})").format(n=unanswered), "list_threads", 1)])
    rows.insert(-1, [button(_("Write to the class"), "write_to_class", course.id)] * bool(students))
    turn.update(
        *opening,
        filled(_("You teach {course}."), course=bold(course.name)),
        *([aside(dotted(n_students(students), groups))] if students or groups else []),
        filled(_("Students join with {code}"), code=invitation(course.join_code)),
        buttons=rows,
    )


@action
def show_settings(turn: Turn, course_id: int, *notice: Part) -> None:
    course = courses.require_instructor(turn.person, course_id)
    asking = (
        _("Turn off “Ask my teacher”") if course.takes_questions else _("Turn on “Ask my teacher”")
    )
    turn.update(
        *notice,
        bold(_("Settings for {course}").format(course=course.name)),
        _("Time zone: {zone}").format(zone=zones.name(course.zone)),
        reach.quiet_hours(course),
        filled(_("Students join with {code}"), code=invitation(course.join_code)),
        buttons=[
            [button(_("Time zone"), "ask_zone", course.id), *link_button(turn, course)],
            [button(asking, "set_asking", course.id, int(not course.takes_questions))],
            [button(_("Quiet hours"), "ask_quiet_hours", course.id)],
            [button(_("Rename the course"), "ask_new_course_name", course.id)],
            [button(_("Renew the join code"), "offer_renewal", course.id)],
            [button(_("Copy the course"), "ask_copy_name", course.id)],
            [button(_("Archive the course"), "offer_archiving", course.id)],
            [
                button(_("‹ Back"), "show_course", course.id),
                button(_("Another course"), "list_courses"),
            ],
        ],
    )


@action
def set_asking(turn: Turn, course_id: int, is_on: int) -> None:
    threads.set_open(turn.person, course_id, is_open=bool(is_on))
    off = _("Students cannot send you questions. You are still alerted if one may be at risk.")
    show_settings(turn, course_id, _("Students can send you questions.") if is_on else off, "")


@action
def ask_zone(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    turn.expect("take_zone", course=course.id, seen=course.time_zone)
    turn.reply(times.zone_prompt())


@step
def take_zone(turn: Turn, place: str) -> None:
    _set_zone(turn, turn.notes | {"place": place})


@action
def insist_on_zone(turn: Turn, token: int) -> None:
    _set_zone(turn, turn.take("zone", token))


def _set_zone(turn: Turn, wanted: dict[str, Any]) -> None:
    turn.expect(None)
    try:
        course = preferences.change_time_zone(
            turn.person, wanted["course"], wanted["place"], wanted["seen"]
        )
    except Stale as stale:
        course = courses.require_instructor(turn.person, wanted["course"])
        token = turn.hold("zone", wanted | {"seen": course.time_zone})
        mine = button(_("Use my zone"), "insist_on_zone", token)
        turn.reply(str(stale), buttons=[[mine, button(_("Keep it"), "show_settings", course.id)]])
    else:
        show_settings(turn, course.id, _("Saved."), *after_zone_change(course), "")


@action
def offer_renewal(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    turn.update(
        _("The old code and the links under old posts will admit nobody new. Your students stay."),
        buttons=[
            [
                renewal_button(turn, course, _("Renew it")),
                button(_("‹ Back"), "show_settings", course.id),
            ]
        ],
    )


@action
def renew_code(turn: Turn, token: int) -> None:
    held = turn.take("renewal", token)
    course = courses.renew_code(turn.person, held["course"], held["code"])
    show_settings(turn, course.id, _("The join code is new."), "")


@action
def offer_archiving(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    turn.update(
        filled(_("Archive {course}?"), course=bold(course.name)),
        _(
            "Its open quizzes close, its scheduled ones do not open, and students no longer "
            "see it. Your questions, the quizzes and the marks are kept."
        ),
        buttons=[
            [
                button(_("Archive it"), "set_archived", course.id, 1),
                button(_("‹ Back"), "show_settings", course.id),
            ]
        ],
    )


@action
def set_archived(turn: Turn, course_id: int, archived: int) -> None:
    course = courses.set_archived(turn.person, course_id, archived=bool(archived))
    notice = (
        _("{course} is archived. /courses can restore it.") if archived else _("{course} is back.")
    )
    turn.update(
        filled(notice, course=bold(course.name)),
        buttons=[[button(_("Open it"), "choose_course", course.id)] * (not archived)],
    )


def renewal_button(turn: Turn, course: Course, label: str) -> Button:
    token = turn.hold("renewal", {"course": course.id, "code": course.join_code})
    return button(label, "renew_code", token)


def link_button(turn: Turn, course: Course) -> list[Button]:
    """The button that links a group, on Telegram only, since no other channel has groups."""
    if turn.identity.channel != "telegram":
        return []
    link = f"{LINK_PREFIX}{course.id}"
    return [Button(label=_("Link a group"), value=link, press=Press.START_IN_GROUP)]
