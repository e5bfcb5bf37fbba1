"""When a course's students may be told something."""

from datetime import datetime, timedelta

from django.conf import settings

from classroom.models import Course
from classroom.notices import quiet_hours
from classroom.notices.quiet_hours import Night, QuietHours

# With less time than this left in the morning, news of a quiz cannot wait for it.
_TIME_TO_ANSWER = timedelta(hours=1)


def hours_of(course: Course) -> QuietHours | None:
    """The course's own quiet hours, or else the school's."""
    usual: QuietHours | None = settings.QUIET_HOURS
    return quiet_hours.read(course.quiet_hours) if course.quiet_hours else usual


def wants_a_zone(course: Course) -> bool:
    """Whether it would have quiet hours, if its time zone were known."""
    return not (course.time_zone or course.is_sample) and hours_of(course) is not None


def night_at(course: Course, moment: datetime) -> Night | None:
    # Without a time zone, the night by UTC could be the middle of its school day.
    hours = hours_of(course) if course.time_zone else None
    return hours.around(moment, course.zone) if hours else None


def earliest(course: Course, moment: datetime, deadline: datetime | None = None) -> datetime:
    """When students hear news of that moment: then, or else once the quiet hours are over."""
    night = night_at(course, moment)
    if night is None or (deadline and moment < deadline < night.ends_at + _TIME_TO_ANSWER):
        return moment
    return night.ends_at
