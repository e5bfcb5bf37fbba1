"""Single-use codes that make someone an instructor."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import codes
from classroom.enrolment import courses
from classroom.errors import Refusal
from classroom.models import Course, Invitation, Person

INVITATION_LIFE = timedelta(days=7)


def invite_instructor(
    course: Course | None = None, *, invited_by: Person | None = None, takes_over: bool = False
) -> str:
    """For the operator: make a single-use instructor code. Only its digest is kept."""
    code = codes.long_code()
    Invitation.objects.create(
        digest=codes.digest(code),
        course=course,
        invited_by=invited_by,
        takes_over=takes_over,
        expires_at=timezone.now() + INVITATION_LIFE,
    )
    return code


@transaction.atomic
def invite_colleague(person: Person, course_id: int) -> str:
    return invite_instructor(courses.lock(person, course_id), invited_by=person)


def unused() -> QuerySet[Invitation]:
    """For the operator: every invitation that still works, the oldest first."""
    live = Invitation.objects.filter(expires_at__gt=timezone.now())
    return live.select_related("invited_by", "course").order_by("id")


def to_course(person: Person, course_id: int) -> QuerySet[Invitation]:
    """The unused invitations that the course's instructors made, without the operator's."""
    course = courses.require_instructor(person, course_id, archived=True)
    return unused().filter(course=course).exclude(invited_by=None)


def cancel(person: Person, course_id: int, invitation_id: int) -> None:
    if not to_course(person, course_id).filter(id=invitation_id).delete()[0]:
        raise Refusal(
            _("That invitation was used or cancelled already. People shows who teaches here.")
        )


def reassign(name: str) -> str:
    """For the operator: a code whose holder takes the place of the course's instructors."""
    course = Course.objects.filter(
        is_private=False, name__iexact=courses.checked_name(name)
    ).first()
    if course is None:
        raise Refusal(_("No course is called “{name}”.").format(name=name))
    return invite_instructor(course, takes_over=True)
