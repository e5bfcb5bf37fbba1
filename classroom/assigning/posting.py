"""Setting questions to classes: at once, at a set time, or one a day."""

from collections.abc import Iterator
from datetime import datetime
from itertools import count, islice, pairwise
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict

from classroom import clock
from classroom.assigning import quizzes
from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal
from classroom.library import questions
from classroom.models import Course, Group, OutboxEvent, Person, QuestionVersion, Quiz, Reveal
from classroom.models.quizzes import DEFAULT_ATTEMPTS
from classroom.queues import outbox

MAX_QUESTIONS = 30
MAX_DAYS = 100
MAX_ATTEMPTS = 20
_SATURDAY = 5


class Plan(BaseModel):
    """What to post, where and when. Nothing in it is trusted until `post` has checked it."""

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

    def but(self, **changes: Any) -> "Plan":
        return Plan.model_validate({**self.model_dump(), **changes})


@transaction.atomic
def post(person: Person, plan: Plan) -> list[Quiz]:
    """A quiz for each course, or for each course and day."""
    now = timezone.now()
    opens_at = max(plan.opens_at or now, now)
    if plan.closes_at and plan.closes_at <= opens_at:
        raise Refusal(_("The deadline comes before it opens. Change one of them."))
    if not 1 <= plan.attempts <= MAX_ATTEMPTS:
        raise Refusal(_("Allow 1 to {limit} attempts.").format(limit=MAX_ATTEMPTS))
    made = []
    for course, groups in _classes(person, plan):
        versions = _versions(person, course, plan)
        if plan.is_daily:
            days = pairwise(islice(_days(opens_at, course, plan), len(versions) + 1))
            sittings = [([each], *day) for each, day in zip(versions, days, strict=True)]
            made += [_create(course, groups, plan, *sitting) for sitting in sittings]
        else:
            made.append(_create(course, groups, plan, versions, opens_at, plan.closes_at))
    for quiz in made:
        if quiz.opens_at <= now:
            publish(quiz)
    return made


def publish(quiz: Quiz) -> None:
    """Open a quiz whose time has come, without the questions that were retired meanwhile."""
    quiz.items.exclude(version__question__retired_at=None).delete()
    if not quiz.items.exists():
        quiz.delete()
        return
    quiz.posted_at = timezone.now()
    quiz.save(update_fields=["posted_at"])
    # After a long outage it may be over already. Its summary then tells the instructors.
    if not quiz.is_open_at(quiz.posted_at):
        return
    for group in quiz.groups.all():
        outbox.announce(
            group.address, OutboxEvent.Kind.POSTED, {"quiz": quiz.id, "group": group.id}
        )
    for student in roster.students(quiz.course) if quiz.is_direct else []:
        outbox.notify(student.person, OutboxEvent.Kind.POSTED, quiz=quiz.id)


@transaction.atomic
def undelivered(quiz_id: int, group_id: int, reason: str) -> None:
    """A post never reached its group. The quiz stays open under /due, and its instructors hear."""
    if group := Group.objects.filter(id=group_id, quizzes=quiz_id).first():
        group.quizzes.remove(quiz_id)
        for person in roster.instructors(group.course):
            payload = {"quiz": quiz_id, "group": group_id, "reason": reason}
            outbox.notify(person, OutboxEvent.Kind.NOT_POSTED, **payload)


@transaction.atomic
def post_again(person: Person, quiz_id: int, group_id: int) -> Group:
    quiz = quizzes.taught(person, quiz_id)
    group = quiz.course.groups.filter(id=group_id).first()
    if group is None or quiz.groups.contains(group) or not quiz.is_open_at(timezone.now()):
        raise Refusal(_("That post is no longer waiting to be sent."))
    quiz.groups.add(group)
    outbox.announce(group.address, OutboxEvent.Kind.POSTED, {"quiz": quiz.id, "group": group.id})
    return group


def call_off(person: Person, quiz_id: int) -> None:
    quiz = quizzes.taught(person, quiz_id)
    if quiz.posted_at:
        raise Refusal(_("It has been posted already. You can close it instead."))
    quiz.delete()


def stop_daily(person: Person, course_id: int) -> None:
    course = courses.require_instructor(person, course_id)
    course.quizzes.filter(is_daily=True, posted_at=None).delete()


def never_posted(person: Person, course_id: int, tag: str = "") -> list[int]:
    """The questions for a daily run: those of the bank that this course has not been set."""
    bank = questions.tagged(questions.bank(person, course_id), tag)
    fresh = bank.exclude(question__versions__quiz_items__quiz__course=course_id)
    return list(fresh.values_list("question_id", flat=True)[:MAX_DAYS])


def _classes(person: Person, plan: Plan) -> list[tuple[Course, list[Group]]]:
    groups = list(Group.objects.filter(id__in=plan.groups))
    if len(groups) < len(set(plan.groups)):
        raise Refusal(_("That group is no longer linked to the course."))
    course_ids = sorted({*plan.direct, *(group.course_id for group in groups)})
    if not course_ids:
        raise Refusal(_("Choose at least one class to post to."))
    return [
        (courses.require_instructor(person, id), [each for each in groups if each.course_id == id])
        for id in course_ids
    ]


def _versions(person: Person, course: Course, plan: Plan) -> list[QuestionVersion]:
    wanted = list(dict.fromkeys(plan.questions))
    limit = MAX_DAYS if plan.is_daily else MAX_QUESTIONS
    if not 0 < len(wanted) <= limit:
        raise Refusal(_("Choose 1 to {limit} questions.").format(limit=limit))
    bank = questions.bank(person, course.id).filter(question__in=wanted)
    found = {version.question_id: version for version in bank}
    if len(found) < len(wanted):
        if questions.of(person).filter(id__in=wanted).exclude(retired_at=None).exists():
            raise Refusal(_("A retired question cannot be posted. Restore it first."))
        raise NotYours
    return [found[id] for id in wanted]


def _days(first: datetime, course: Course, plan: Plan) -> Iterator[datetime]:
    yield first
    for days in count(1):
        day = clock.days_after(first, days, course.zone)
        if plan.on_weekends or day.astimezone(course.zone).weekday() < _SATURDAY:
            yield day


def _create(
    course: Course,
    groups: list[Group],
    plan: Plan,
    versions: list[QuestionVersion],
    opens_at: datetime,
    closes_at: datetime | None,
) -> Quiz:
    quiz = course.quizzes.create(
        title=courses.checked_name(plan.title) if plan.title else "",
        is_direct=course.id in plan.direct,
        is_daily=plan.is_daily,
        attempts=plan.attempts,
        is_shuffled=plan.is_shuffled,
        reveal=plan.reveal,
        opens_at=opens_at,
        closes_at=closes_at,
    )
    quiz.groups.set(groups)
    for version in versions:
        quiz.items.create(version=version)
        course.course_questions.get_or_create(question_id=version.question_id)
    return quiz
