"""What people choose about notices: a student whether to get them, and a course its clock."""

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Refusal, Stale
from classroom.models import Course, Person
from classroom.notices import delivery, quiet_hours


def set_wanted(person: Person, *, wanted: bool) -> None:
    person.wants_notices = wanted
    person.save(update_fields=["wants_notices"])


@transaction.atomic
def change_time_zone(person: Person, course_id: int, place: str, seen: str) -> Course:
    """Set a course's zone, and move the notices that were waiting for the old one's morning."""
    course = courses.set_time_zone(person, course_id, place, seen)
    delivery.reschedule(delivery.held().filter(student__course=course))
    return course


@transaction.atomic
def set_quiet_hours(person: Person, course_id: int, seen: str, text: str) -> Course:
    """Set a course's own hours, or with no text the school's. `seen` is its `quiet_hours`."""
    course = courses.lock(person, course_id)
    try:
        hours = text.strip() and str(quiet_hours.read(text) or quiet_hours.OFF)
    except ValueError:
        raise Refusal(
            _("Give a start and an end up to {n} hours apart, such as 21:00-07:00.").format(
                n=quiet_hours.MAX_HOURS
            )
        ) from None
    if course.quiet_hours not in (seen, hours):
        raise Stale(_("Someone has changed the quiet hours meanwhile, so yours are not saved."))
    course.quiet_hours = hours
    course.save(update_fields=["quiet_hours"])
    delivery.reschedule(delivery.held().filter(student__course=course))
    return course
