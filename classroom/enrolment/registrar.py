"""Courses and roles on the word of a school's own system, which the operator has vouched for."""

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.enrolment import courses, joining, roster
from classroom.errors import Refusal
from classroom.models import Course, Membership, Person, Role


def admit(person: Person, course: Course, role: Role) -> None:
    """Give someone the first role that the school names. It never demotes or undoes a removal."""
    if role == Role.REMOVED:
        return
    membership = _place(person, course, role)
    if (membership.role, role) == (Role.STUDENT, Role.INSTRUCTOR):
        roster.change_role(membership, role)


def reassign(person: Person, course: Course, role: Role) -> None:
    """Give someone the role that the school has changed theirs to."""
    membership = _place(person, course, role)
    if membership.role != role:
        roster.change_role(membership, role)


@transaction.atomic
def take_up(person: Person, code: str) -> Course:
    """Become an instructor of the course that an instructor code names. No other code is spent."""
    try:
        membership = joining.redeem(person, code)
    except Refusal:
        membership = None
    if membership is None or not membership.teaches:
        raise Refusal(
            _("That is not an instructor code for a course, or it has been used or has expired.")
        )
    return courses.require_instructor(person, membership.course_id)


def _place(person: Person, course: Course, role: Role) -> Membership:
    return course.memberships.get_or_create(person=person, defaults={"role": role})[0]
