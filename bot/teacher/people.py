"""A course's people, and changing their roles."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.mentions import listed, name_button, named
from bot.messages.parts import Button, Line, Part, aside, bold, button, filled, in_rows, invitation
from bot.messages.student_card import card_lines
from bot.messages.wording import dotted, excerpt, n_students
from bot.runtime.registry import action, chosen
from bot.runtime.turn import Turn
from bot.teacher.teaching import renewal_button
from classroom.enrolment import class_lists, courses, invitations, names, roster
from classroom.errors import Stale
from classroom.models import Membership, Role, RosterEntry
from classroom.reports import student_card

_A_PAGE = 16
_MAX_NAMES = 100
_ROLES = (Role.STUDENT, Role.INSTRUCTOR, Role.REMOVED)


@action
def list_people(turn: Turn, course_id: int, page_number: int, *notice: Part) -> None:
    course = courses.require_instructor(turn.person, course_id)
    members = roster.members(turn.person, course_id)
    students = sum(each.role == Role.STUDENT for each in members)
    page = paging.page_of(members, page_number, _A_PAGE)
    absent = list(class_lists.unclaimed(course))
    not_joined = filled(_("On the class list, but not joined: {names}"), names=some_of(absent))
    signs: dict[str, str] = {Role.INSTRUCTOR: "★ ", Role.REMOVED: "✗ ", Role.STUDENT: ""}
    people = [
        name_button(m, signs[m.role] + excerpt(m.name, 28), "show_person", m.id) for m in page
    ]
    invited = invitations.to_course(turn.person, course.id).count()
    turn.update(
        *notice,
        bold(_("People in {course}").format(course=course.name)),
        aside(
            dotted(_("{students} joined").format(students=n_students(students)), _("★ instructor"))
        ),
        *[not_joined] * bool(absent),
        filled(_("Students join with {code}"), code=invitation(course.join_code)),
        buttons=[
            *in_rows(people, 2),
            paging.turning(page, "list_people", course.id),
            [button(_("Paste a class list"), "ask_class_list", course.id)],
            [button(_("Invite a co-instructor"), "invite_colleague", course.id)],
            [button(_("Invitations ({n})").format(n=invited), "list_invitations", course.id)]
            * bool(invited),
            [button(_("‹ Back"), "show_course", course.id)],
        ],
    )


def some_of(entries: Sequence[RosterEntry]) -> Line:
    more = len(entries) - _MAX_NAMES
    rest = [_("and {n} more").format(n=more)] * (more > 0)
    return listed([*map(named, entries[:_MAX_NAMES]), *rest])


@action
def show_person(turn: Turn, membership_id: int, *notice: Part) -> None:
    member = roster.member(turn.person, membership_id)
    roles: dict[str, str] = {
        Role.STUDENT: _("student"),
        Role.INSTRUCTOR: _("instructor"),
        Role.REMOVED: _("removed"),
    }
    alias: list[Part] = [" · ", filled(_("chats as {name}"), name=named(member.person))]
    way_back = _("With the join code they could join again as someone else.")
    turn.update(
        *notice,
        named(member, bold=True),
        aside(
            dotted(member.course.name, roles[member.role]),
            *alias * (member.name != member.person.name),
        ),
        *([] if member.teaches else card_lines(student_card.of(turn.person, member))),
        *[way_back] * (member.role == Role.REMOVED),
        buttons=[
            *([each] for each in _choices(turn, member)),
            [button(_("‹ Back"), "list_people", member.course_id, 1)],
        ],
    )


def _choices(turn: Turn, member: Membership) -> list[Button]:
    if member.person == turn.person:
        return [
            button(_("Change my name"), "ask_own_name", member.id),
            button(_("Step down"), "offer_stepping_down", member.id),
        ]
    remove = _becomes(_("Remove from the course"), member, Role.REMOVED)
    if member.teaches:
        return [_becomes(_("Make a student"), member, Role.STUDENT), remove]
    if member.role == Role.STUDENT:
        choices = [button(_("Make a co-instructor"), "offer_promotion", member.id), remove]
    else:
        renew = renewal_button(turn, member.course, _("Renew the join code"))
        choices = [renew, _becomes(_("Let back in"), member, Role.STUDENT)]
    choices.append(button(_("Change their name"), "ask_member_name", member.id))
    if hasattr(member, "roster_entry"):
        seen = names.version(member)
        choices.append(button(_("They picked the wrong name"), "free_name", member.id, seen))
    return choices


@action
def offer_promotion(turn: Turn, membership_id: int) -> None:
    member = roster.member(turn.person, membership_id)
    warning = _("{name} will see every answer, mark and model answer.")
    turn.update(
        filled(warning, name=named(member, bold=True)),
        buttons=[
            [_becomes(_("Yes, make them an instructor"), member, Role.INSTRUCTOR)],
            [button(_("‹ Back"), "show_person", member.id)],
        ],
    )


@action
def offer_stepping_down(turn: Turn, membership_id: int) -> None:
    member = roster.member(turn.person, membership_id)
    turn.update(
        filled(_("Stop teaching {course}?"), course=bold(member.course.name)),
        _("You lose its answers and marks, and only another instructor can bring you back."),
        buttons=[
            [_becomes(_("Yes, leave the course"), member, Role.REMOVED)],
            [_becomes(_("Yes, stay as a student"), member, Role.STUDENT)],
            [button(_("‹ Back"), "show_person", member.id)],
        ],
    )


@action
def set_role(turn: Turn, membership_id: int, role: int, seen: int) -> None:
    try:
        member = roster.set_role(
            turn.person, membership_id, chosen(_ROLES, role), chosen(_ROLES, seen)
        )
    except Stale as stale:
        show_person(turn, membership_id, str(stale), "")
        return
    # Someone who has just stepped down hears of it as anyone else would.
    if member.person != turn.person or member.teaches:
        show_person(turn, member.id, _("Done, and they have been told."), "")


def _becomes(label: str, member: Membership, role: Role) -> Button:
    seen = _ROLES.index(Role(member.role))
    return button(label, "set_role", member.id, _ROLES.index(role), seen)
