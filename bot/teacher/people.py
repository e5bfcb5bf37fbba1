"""A course's people: the class list, students and co-instructors."""

from django.utils.translation import gettext as _

from bot.messages import paging
from bot.messages.parts import Button, Part, aside, bold, button, filled, in_rows, invitation
from bot.messages.wording import dotted, excerpt, n_students
from bot.runtime.registry import action, chosen, step
from bot.runtime.turn import Turn
from classroom.enrolment import courses, invitations, roster
from classroom.models import Membership, Role

_A_PAGE = 16
_ROLES = (Role.STUDENT, Role.INSTRUCTOR, Role.REMOVED)


@action
def list_people(turn: Turn, course_id: int, page_number: int, *notice: Part) -> None:
    course = courses.require_instructor(turn.person, course_id)
    members = roster.members(turn.person, course_id)
    students = sum(each.role == Role.STUDENT for each in members)
    page = paging.page_of(members, page_number, _A_PAGE)
    absent = excerpt(", ".join(entry.name for entry in roster.unclaimed(course)), 1500)
    signs: dict[str, str] = {Role.INSTRUCTOR: "★ ", Role.REMOVED: "✗ ", Role.STUDENT: ""}
    people = [button(signs[m.role] + excerpt(m.name, 28), "show_person", m.id) for m in page]
    turn.update(
        *notice,
        bold(_("People in {course}").format(course=course.name)),
        aside(
            dotted(_("{students} joined").format(students=n_students(students)), _("★ instructor"))
        ),
        *([_("On the class list, but not joined: {names}").format(names=absent)] if absent else []),
        filled(_("Students join with {code}"), code=invitation(course.join_code)),
        buttons=[
            *in_rows(people, 2),
            paging.turning(page, "list_people", course.id),
            [button(_("Paste a class list"), "ask_class_list", course.id)],
            [button(_("Invite a co-instructor"), "invite_colleague", course.id)],
            [button(_("‹ Back"), "show_course", course.id)],
        ],
    )


@action
def ask_class_list(turn: Turn, course_id: int) -> None:
    course = courses.require_instructor(turn.person, course_id)
    turn.expect("take_class_list", course=course.id)
    turn.reply(
        _("Paste your students' names, one on each line. Each student then picks theirs."),
        aside(_("A new list replaces the names that nobody has picked. Send /cancel to stop.")),
        buttons=[
            [button(_("Drop the unpicked names"), "clear_class_list", course.id)]
            * roster.unclaimed(course).exists()
        ],
    )


@step
def take_class_list(turn: Turn, text: str) -> None:
    course_id = turn.notes["course"]
    size = len(roster.set_class_list(turn.person, course_id, text))
    turn.expect(None)
    list_people(
        turn,
        course_id,
        1,
        _("The class list has {students}.").format(students=n_students(size)),
        "",
    )


@action
def clear_class_list(turn: Turn, course_id: int) -> None:
    roster.clear_class_list(turn.person, course_id)
    list_people(turn, course_id, 1)


@action
def invite_colleague(turn: Turn, course_id: int) -> None:
    code = invitations.invite_colleague(turn.person, course_id)
    turn.reply(
        filled(_("Your colleague joins as an instructor with {code}"), code=invitation(code)),
        aside(
            _("It works once, within {days} days. Send it to them privately.").format(
                days=invitations.INVITATION_LIFE.days
            )
        ),
    )


@action
def show_person(turn: Turn, membership_id: int, *notice: Part) -> None:
    member = roster.member(turn.person, membership_id)
    roles: dict[str, str] = {
        Role.STUDENT: _("student"),
        Role.INSTRUCTOR: _("instructor"),
        Role.REMOVED: _("removed"),
    }
    alias = _("chats as {name}").format(name=member.person.name)
    remove = _becomes(_("Remove from the course"), member, Role.REMOVED)
    rows = [[_becomes(_("Let back in"), member, Role.STUDENT)]]
    if member.teaches:
        rows = [[_becomes(_("Make a student"), member, Role.STUDENT)], [remove]]
    elif member.role == Role.STUDENT:
        rows = [[button(_("Make a co-instructor"), "offer_promotion", member.id)], [remove]]
    if hasattr(member, "roster_entry"):
        rows.append([button(_("They picked the wrong name"), "free_name", member.id)])
    turn.update(
        *notice,
        bold(member.name),
        aside(
            dotted(
                member.course.name, roles[member.role], alias * (member.name != member.person.name)
            )
        ),
        buttons=[*rows, [button(_("‹ Back"), "list_people", member.course_id, 1)]],
    )


@action
def offer_promotion(turn: Turn, membership_id: int) -> None:
    member = roster.member(turn.person, membership_id)
    turn.update(
        filled(_("{name} will see every answer, mark and model answer."), name=bold(member.name)),
        buttons=[
            [_becomes(_("Yes, make them an instructor"), member, Role.INSTRUCTOR)],
            [button(_("‹ Back"), "show_person", member.id)],
        ],
    )


@action
def set_role(turn: Turn, membership_id: int, role: int) -> None:
    member = roster.set_role(turn.person, membership_id, chosen(_ROLES, role))
    # Someone who has just stepped down hears of it as anyone else would.
    if member.person != turn.person or member.teaches:
        show_person(turn, member.id, _("Done, and they have been told."), "")


@action
def free_name(turn: Turn, membership_id: int) -> None:
    roster.free_name(turn.person, membership_id)
    show_person(turn, membership_id, _("The name is free, and they have been asked again."), "")


def _becomes(label: str, member: Membership, role: Role) -> Button:
    return button(label, "set_role", member.id, _ROLES.index(role))
