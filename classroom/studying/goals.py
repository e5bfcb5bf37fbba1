"""A student's weekly goal: so many questions answered in a course, from Monday by its clock.

A question counts once a day, right or wrong. Every goal is more than seven, so no one question
can meet it. Only the student sees it.
"""

from dataclasses import dataclass
from datetime import datetime, time

from django.db.models import Min
from django.db.models.functions import TruncDate
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom import clock
from classroom.errors import Refusal
from classroom.models import Course, Exercise, Person, Submission
from classroom.models.people import DEFAULT_GOAL
from classroom.studying import attempts

CHOICES = (DEFAULT_GOAL, 20, 40)


@dataclass(frozen=True)
class Week:
    done: int
    goal: int

    @property
    def is_met(self) -> bool:
        return self.done >= self.goal


def this_week(person: Person, course: Course) -> Week | None:
    """How they stand in a course of theirs, or None if they have no goal."""
    if not person.weekly_goal:
        return None
    return Week(len(_counted(person, course, timezone.now())), person.weekly_goal)


def is_met_by(answer: Submission) -> bool:
    """Whether this is the answer that brought its week up to the goal."""
    exercise = answer.exercise
    goal = exercise.person.weekly_goal
    if not goal or exercise.kind in Exercise.OFF_THE_RECORD:
        return False
    return _counted(exercise.person, exercise.course, answer.sent_at)[goal - 1 : goal] == [
        answer.id
    ]


def choose(person: Person, goal: int) -> None:
    """Set the goal, in all their courses. Nought turns it off."""
    if goal not in (0, *CHOICES):
        raise Refusal(_("That is not one of the goals. Send /progress to choose one."))
    person.weekly_goal = goal
    person.save(update_fields=["weekly_goal"])


def _counted(person: Person, course: Course, moment: datetime) -> list[int]:
    """The ids, in order, of each day's first answer to each question, in that moment's week."""
    zone = course.zone
    monday = clock.days_after(moment, -moment.astimezone(zone).weekday(), zone, time())
    theirs = attempts.taken().filter(exercise__person=person, exercise__course=course)
    answers = theirs.exclude(exercise__kind__in=Exercise.OFF_THE_RECORD).filter(
        sent_at__gte=monday, sent_at__lt=clock.days_after(monday, 7, zone, time())
    )
    days = answers.values("exercise__version__question", day=TruncDate("sent_at", tzinfo=zone))
    return sorted(each["first"] for each in days.annotate(first=Min("id")))
