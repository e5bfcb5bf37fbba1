"""Renaming a course, a student or oneself, and freeing a name that was picked wrongly."""

from typing import Any

from django.utils.translation import gettext as _

from bot.messages.mentions import named
from bot.messages.parts import button, filled
from bot.runtime.registry import action, step
from bot.runtime.turn import Turn
from bot.student import home
from bot.teacher.people import show_person
from classroom.accounts import people
from classroom.enrolment import courses, names, roster
from classroom.errors import Stale
from classroom.privacy import mentions


@action
def ask_new_course_name(turn: Turn, course_id: int) -> None:
    course = courses.require_owner(turn.person, course_id)
    turn.expect("take_new_course_name", course=course.id, seen=course.name)
    turn.reply(_("Type a new name for {course}, or send /cancel.").format(course=course.name))


@step
def take_new_course_name(turn: Turn, name: str) -> None:
    _rename_course(turn, turn.notes | {"name": name})


@action
def insist_on_course_name(turn: Turn, token: int) -> None:
    _rename_course(turn, turn.take("course name", token))


def _rename_course(turn: Turn, wanted: dict[str, Any]) -> None:
    turn.expect(None)
    try:
        course = courses.rename(turn.person, wanted["course"], wanted["seen"], wanted["name"])
    except Stale as stale:
        course = courses.require_owner(turn.person, wanted["course"], archived=True)
        token = turn.hold("course name", wanted | {"seen": course.name})
        turn.reply(
            str(stale),
            buttons=[
                [button(_("Use my name"), "insist_on_course_name", token)],
                [button(_("Keep theirs"), "choose_course", course.id)],
            ],
        )
    else:
        home.show_place(turn, courses.choose(turn.person, course.id), [_("Renamed."), ""])


@action
def ask_own_name(turn: Turn, membership_id: int) -> None:
    turn.expect("take_own_name", member=roster.member(turn.person, membership_id).id)
    turn.reply(_("Type your name as students and colleagues should see it, or send /cancel."))


@step
def take_own_name(turn: Turn, name: str) -> None:
    membership_id = turn.notes["member"]
    people.rename(turn.person, name)
    turn.expect(None)
    show_person(turn, membership_id, _("Renamed."), "")


@action
def ask_member_name(turn: Turn, membership_id: int) -> None:
    member = roster.member(turn.person, membership_id)
    turn.expect("take_member_name", member=member.id, seen=names.version(member))
    turn.reply(
        filled(_("Type the right name for {name}, or send /cancel."), name=named(member)),
        _("If it is free on the class list, they take it and give up the one that they have."),
    )


@step
def take_member_name(turn: Turn, _name: str) -> None:
    _rename_member(turn, turn.notes | {"message": turn.received.id})


@action
def insist_on_member_name(turn: Turn, token: int) -> None:
    _rename_member(turn, turn.take("member name", token))


def _rename_member(turn: Turn, wanted: dict[str, Any]) -> None:
    received = turn.earlier(wanted["message"])
    turn.expect(None)
    try:
        member = names.rename(
            turn.person, wanted["member"], wanted["seen"], received.content["text"]
        )
    except Stale as stale:
        member = roster.member(turn.person, wanted["member"])
        token = turn.hold("member name", wanted | {"seen": names.version(member)})
        turn.reply(
            str(stale),
            filled(_("They are now {name}."), name=named(member, bold=True)),
            buttons=[
                [button(_("Use the name that I typed"), "insist_on_member_name", token)],
                [button(_("Keep that name"), "show_person", member.id)],
            ],
        )
    else:
        show_person(turn, member.id, _("Renamed, and they have been told."), "")
    mentions.record_name(received, member.person)


@action
def free_name(turn: Turn, membership_id: int, seen: int) -> None:
    try:
        names.free(turn.person, membership_id, seen)
    except Stale as stale:
        show_person(turn, membership_id, str(stale), "")
    else:
        show_person(turn, membership_id, _("The name is free, and they have been asked again."), "")
