"""What is left of a question a day, and stopping it."""

from dataclasses import dataclass
from zlib import crc32

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.enrolment import courses
from classroom.errors import Stale
from classroom.models import Course, Person, Quiz


@dataclass(frozen=True)
class Run:
    id: int
    # Those that have not opened, the next first.
    days: list[Quiz]

    @property
    def revision(self) -> int:
        """A number that changes when a day opens, is edited or is called off."""
        return crc32(str([(day.id, day.revision) for day in self.days]).encode())


def runs(course: Course) -> list[Run]:
    """The course's runs that have a day to come. It checks nobody's permission."""
    found: dict[int, Run] = {}
    for day in _to_come(course):
        found.setdefault(day.run, Run(day.run, [])).days.append(day)
    return list(found.values())


def run_of(quiz: Quiz) -> Run | None:
    """The run in which that quiz is a day to come, if it is one."""
    return next((run for run in runs(quiz.course) if quiz in run.days), None)


@transaction.atomic
def stop(person: Person, course_id: int, run_id: int, seen: int) -> None:
    """Delete a run's days to come, if they are as they were shown."""
    days = _to_come(courses.require_instructor(person, course_id)).filter(run=run_id)
    # Locked first, so that one that is opening just now is left alone.
    run = Run(run_id, list(days.select_for_update()))
    if run.days and run.revision != seen:
        raise Stale(_("Its days changed after you last saw them, so it has not been stopped."))
    Quiz.objects.filter(id__in=[day.id for day in run.days]).delete()


def _to_come(course: Course) -> QuerySet[Quiz]:
    days = course.quizzes.filter(is_daily=True, is_draft=False, posted_at=None)
    return days.order_by("opens_at", "id")
