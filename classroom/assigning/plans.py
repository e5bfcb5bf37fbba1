"""A quiz before it is set: its questions, its terms, whom it goes to, and on what dates."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from itertools import count, islice
from typing import Any, NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict

from classroom import clock
from classroom.errors import Refusal
from classroom.models import Course, Group, Quiz, Reveal
from classroom.models.quizzes import DEFAULT_ATTEMPTS

# A time that is given to the minute has just passed when its form arrives.
_STILL_NOW = timedelta(minutes=2)
_SATURDAY = 5


class Plan(BaseModel):
    """What to post, where and when. Nothing in it is trusted until `posting` has checked it."""

    model_config = ConfigDict(frozen=True)

    questions: tuple[int, ...] = ()
    title: str = ""
    groups: tuple[int, ...] = ()
    # The courses whose students each get it in their private chat.
    direct: tuple[int, ...] = ()
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    attempts: int = DEFAULT_ATTEMPTS
    is_shuffled: bool = False
    reveal: Reveal = Reveal.AT_CLOSE
    # A question a day, each of which closes as the next opens.
    is_daily: bool = False
    on_weekends: bool = False
    is_draft: bool = False

    def but(self, **changes: Any) -> "Plan":
        return Plan.model_validate({**self.model_dump(), **changes})

    def to(
        self,
        course_ids: Collection[int],
        group_ids: Collection[int] | None = None,
        *,
        also_direct: bool = True,
    ) -> "Plan":
        """Address it to those classes: to each student, and in their groups.

        `group_ids` narrows it to some groups. Without `also_direct`, it goes to each student only
        where it goes to no group.
        """
        groups = Group.objects.filter(course__in=course_ids).order_by("id")
        if group_ids is not None:
            groups = groups.filter(id__in=group_ids)
        reached = set() if also_direct else {group.course_id for group in groups}
        return self.but(
            groups=[group.id for group in groups], direct=sorted(set(course_ids) - reached)
        )


class Dates(NamedTuple):
    opens_at: datetime
    closes_at: datetime | None


class TooFewDays(Refusal):
    """A question a day would run past the deadline. `days` is how many would fit."""

    def __init__(self, days: int, questions: int) -> None:
        super().__init__(
            _(
                "At one a day, only {days} of the {questions} questions would open before the "
                "deadline. Move the deadline, or choose fewer."
            ).format(days=days, questions=questions)
        )
        self.days = days


def of(quiz: Quiz) -> Plan:
    """The plan that would set a quiz as it stands, without the dates that have passed."""
    asked = [item.version.question_id for item in quiz.counted_items]
    now = timezone.now()
    is_ahead = quiz.posted_at is None
    return Plan(
        questions=tuple(usable_questions(quiz) if quiz.is_draft else asked),
        title=quiz.title,
        opens_at=quiz.opens_at if is_ahead and quiz.opens_at > now else None,
        closes_at=quiz.closes_at if is_ahead and (quiz.closes_at or now) > now else None,
        attempts=quiz.attempts,
        is_shuffled=quiz.is_shuffled,
        reveal=Reveal(quiz.reveal),
        is_daily=quiz.is_daily and quiz.is_draft,
    ).to([quiz.course_id], quiz.groups.values_list("id", flat=True), also_direct=quiz.is_direct)


def usable_questions(quiz: Quiz) -> list[int]:
    """The ids of a quiz's questions that are neither withdrawn from it nor retired."""
    usable = quiz.items.filter(is_void=False, version__question__retired_at=None).order_by("id")
    return list(usable.values_list("version__question", flat=True))


def dates(plan: Plan, course: Course) -> list[Dates]:
    """When a class would have it: one pair of dates, or a pair for each day of a daily run."""
    now = timezone.now()
    if plan.opens_at and plan.opens_at < now - _STILL_NOW:
        raise Refusal(_("That opening time has passed. Give a later one, or open it now."))
    opens_at = max(plan.opens_at or now, now)
    if plan.closes_at and plan.closes_at <= opens_at:
        raise Refusal(_("The deadline comes before it opens. Change one of them."))
    if not plan.is_daily or plan.is_draft:
        return [Dates(opens_at, plan.closes_at)]
    *openings, end = islice(_days(plan, course, opens_at), max(len(set(plan.questions)), 1) + 1)
    if plan.closes_at and openings[-1] >= plan.closes_at:
        raise TooFewDays(sum(day < plan.closes_at for day in openings), len(openings))
    return list(map(Dates, openings, [*openings[1:], plan.closes_at or end]))


def _days(plan: Plan, course: Course, first: datetime) -> Iterator[datetime]:
    def is_school_day(moment: datetime) -> bool:
        return plan.on_weekends or moment.astimezone(course.zone).weekday() < _SATURDAY

    at = None
    if is_school_day(first):
        yield first
    elif plan.opens_at is None:
        # Nobody chose the hour at which they happened to set it on a Sunday.
        at = clock.START_OF_DAY
    later = (clock.days_after(first, days, course.zone, at) for days in count(1))
    yield from filter(is_school_day, later)
