"""A second term: setting a quiz again, and copying a whole course."""

from collections.abc import Iterator

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.assigning import plans, posting, quizzes
from classroom.assigning.plans import Dates, Plan
from classroom.enrolment import courses
from classroom.library import questions
from classroom.models import Course, Person, Question, Quiz


def earlier_quizzes(person: Person) -> QuerySet[Quiz]:
    """What the person could set again, in any course of theirs, the latest first."""
    theirs = Quiz.objects.filter(course__in=courses.courses_run(person), is_daily=False)
    return theirs.select_related("course").order_by("-opens_at", "-id")


def plan_again(person: Person, quiz_id: int) -> Plan:
    """A quiz's questions and terms, with no dates and no class. Its course may be archived."""
    return _undated(quizzes.taught(person, quiz_id, archived=True))


@transaction.atomic
def copy_course(person: Person, course_id: int, name: str) -> Course:
    """A new course with the same questions, practice and time zone, and its quizzes as drafts.

    Nobody else is in it. A quiz's questions stay out of practice until it has been set and closed.
    """
    source = courses.require_instructor(person, course_id, archived=True)
    course = courses.create(person, name).course
    course.time_zone = source.time_zone or course.time_zone
    course.takes_questions = source.takes_questions
    course.quiet_hours = source.quiet_hours
    course.save(update_fields=["time_zone", "quiet_hours", "takes_questions"])
    in_quizzes = set(source.quizzes.values_list("items__version__question", flat=True))
    for place in source.course_questions.order_by("id"):
        place.pk, place.course = None, course
        place.for_practice = place.for_practice and place.question_id not in in_quizzes
        place.save(force_insert=True)
    listed = Question.objects.filter(course_questions__course=course)
    latest = {each.question_id: each for each in questions.latest_versions(listed)}
    now = timezone.now()
    for plan in _drafts(source):
        if versions := [latest[id] for id in plan.questions]:
            draft = plan.but(is_draft=True).to([course.id])
            posting.write(person, Quiz(course=course), draft, versions, Dates(now, None))
    return course


def _undated(quiz: Quiz) -> Plan:
    asked = plans.usable_questions(quiz)
    return plans.of(quiz).but(questions=asked, opens_at=None, closes_at=None, groups=(), direct=())


def _drafts(course: Course) -> Iterator[Plan]:
    """A plan for each quiz, in the order that they opened. The days of a run make one."""
    runs: dict[tuple[int, str], list[Plan]] = {}
    for quiz in course.quizzes.order_by("opens_at", "id"):
        if quiz.is_daily:
            runs.setdefault((quiz.run, quiz.title), []).append(_undated(quiz))
        else:
            yield _undated(quiz)
    for days in runs.values():
        asked = list(dict.fromkeys(id for day in days for id in day.questions))
        for start in range(0, len(asked), posting.MAX_DAYS):
            yield days[0].but(questions=asked[start : start + posting.MAX_DAYS], is_daily=True)
