"""Inviting a co-instructor, and cancelling an invitation."""

from django.utils.translation import gettext as _

from bot.messages.mentions import named
from bot.messages.parts import Part, aside, bold, button, filled, in_rows, invitation
from bot.messages.wording import when
from bot.runtime.registry import action
from bot.runtime.turn import Turn
from classroom.enrolment import courses, invitations

_MAX_LISTED = 40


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
        buttons=[[button(_("Invitations"), "list_invitations", course_id)]],
    )


@action
def list_invitations(turn: Turn, course_id: int, *notice: Part) -> None:
    course = courses.require_instructor(turn.person, course_id, archived=True)
    lines: list[Part] = []
    buttons = []
    for n, each in enumerate(invitations.to_course(turn.person, course.id)[:_MAX_LISTED], start=1):
        assert each.invited_by is not None
        entry, until = _("{n}. From {name}, until {time}"), when(each.expires_at, course)
        lines.append(filled(entry, n=str(n), name=named(each.invited_by), time=until))
        buttons.append(button(_("Cancel {n}").format(n=n), "cancel_invitation", course.id, each.id))
    turn.update(
        *notice,
        bold(_("Invitations to teach {course}").format(course=course.name)),
        *(lines or [_("None is waiting to be used.")]),
        buttons=[*in_rows(buttons, 3), [button(_("‹ Back"), "list_people", course.id, 1)]],
    )


@action
def cancel_invitation(turn: Turn, course_id: int, invitation_id: int) -> None:
    invitations.cancel(turn.person, course_id, invitation_id)
    list_invitations(turn, course_id, _("Cancelled. That code no longer works."), "")
