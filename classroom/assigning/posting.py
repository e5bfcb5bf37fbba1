"""Setting questions to classes: at once, at a set time, or one a day."""

import secrets

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.assigning import opening, plans
from classroom.assigning.plans import Dates, Plan
from classroom.enrolment import courses
from classroom.errors import NotYours, Refusal
from classroom.library import questions, search
from classroom.models import Course, Group, Person, QuestionVersion, Quiz

MAX_QUESTIONS = 30
MAX_DAYS = 100
MAX_ATTEMPTS = 20


@transaction.atomic
def post(person: Person, plan: Plan, *, over: Quiz | None = None) -> list[Quiz]:
    """Make a quiz for each class, or for each class and day, and open those that are due.

    `over` is a quiz that `revising` has locked. It becomes the first one of its course.
    """
    if not 1 <= plan.attempts <= MAX_ATTEMPTS:
        raise Refusal(_("Allow 1 to {limit} attempts.").format(limit=MAX_ATTEMPTS))
    chosen = classes(person, plan)
    if over and over.course not in chosen:
        raise Refusal(
            _("This quiz belongs to {course}, so keep that class ticked.").format(
                course=over.course.name
            )
        )
    versions, made = _checked(person, chosen[0], plan, over), []
    run = secrets.randbits(31)
    for course in chosen:
        Course.objects.filter(id=course.id, time_zone="").update(time_zone=course.time_zone)
        days = plans.dates(plan, course)
        sittings = [[each] for each in versions] if len(days) > 1 else [versions]
        for place, (sitting, dates) in enumerate(zip(sittings, days, strict=True)):
            quiz = over if over and over.course == course and not place else Quiz(course=course)
            if plan.is_daily:
                quiz.run = run
            made.append(write(person, quiz, plan, sitting, dates))
    for quiz in made:
        opening.open_if_due(quiz)
    return made


def classes(person: Person, plan: Plan) -> list[Course]:
    """The courses that a plan goes to, all of which the person must teach.

    One that has no time zone is given that of the others, which `post` saves.
    """
    groups = list(Group.objects.filter(id__in=plan.groups))
    if len(groups) < len(set(plan.groups)):
        raise Refusal(_("That group is no longer linked to the course."))
    course_ids = sorted({*plan.direct, *(group.course_id for group in groups)})
    if not course_ids:
        raise Refusal(_("Choose at least one class to post to."))
    chosen = [courses.require_instructor(person, id) for id in course_ids]
    shared = next((course.time_zone for course in chosen if course.time_zone), "")
    for course in chosen:
        course.time_zone = course.time_zone or shared
    return chosen


def asked(person: Person, plan: Plan, over: Quiz | None = None) -> list[QuestionVersion]:
    """The versions that a plan would set, in its order."""
    latest = questions.latest_versions(questions.of(person).filter(id__in=plan.questions))
    found = {each.question_id: each for each in latest} | _kept(over)
    return [found[id] for id in dict.fromkeys(plan.questions) if id in found]


def write(
    person: Person, quiz: Quiz, plan: Plan, versions: list[QuestionVersion], dates: Dates
) -> Quiz:
    """Save a quiz that has not opened, as planned. It checks nobody's permission."""
    # One day of a run stays part of it when it is edited.
    is_a_day = quiz.is_daily and not quiz.is_draft and len(versions) == 1
    if quiz.is_draft or quiz.set_by_id is None:
        quiz.set_by = person
    quiz.is_daily, quiz.is_draft = plan.is_daily or is_a_day, plan.is_draft
    quiz.title = courses.checked_name(plan.title) if plan.title else ""
    quiz.is_direct = quiz.course_id in plan.direct
    quiz.attempts, quiz.is_shuffled, quiz.reveal = plan.attempts, plan.is_shuffled, plan.reveal
    quiz.opens_at, quiz.closes_at = dates
    quiz.save()
    quiz.groups.set(quiz.course.groups.filter(id__in=plan.groups))
    if [item.version for item in quiz.counted_items] != versions:
        # Items are in the order of their ids, and nobody has answered these.
        quiz.items.all().delete()
        for version in versions:
            quiz.items.create(version=version)
            quiz.course.course_questions.get_or_create(question_id=version.question_id)
    return quiz


def never_posted(person: Person, course_id: int, tag: str = "") -> list[int]:
    """The questions for a daily run: those of the bank that this course has not been set."""
    bank = search.find(person, course_id, topic=tag).order_by("question_id")
    fresh = bank.exclude(question__versions__quiz_items__quiz__course=course_id)
    return list(fresh.values_list("question_id", flat=True)[:MAX_DAYS])


def _checked(
    person: Person, course: Course, plan: Plan, over: Quiz | None
) -> list[QuestionVersion]:
    wanted = set(plan.questions)
    limit = MAX_DAYS if plan.is_daily else MAX_QUESTIONS
    if not 0 < len(wanted) <= limit:
        raise Refusal(_("Choose 1 to {limit} questions.").format(limit=limit))
    new = wanted - set(_kept(over))
    if questions.bank(person, course.id).filter(question__in=new).count() < len(new):
        if questions.of(person).filter(id__in=new).exclude(retired_at=None).exists():
            raise Refusal(_("A retired question cannot be posted. Restore it first."))
        raise NotYours
    return asked(person, plan, over)


def _kept(quiz: Quiz | None) -> dict[int, QuestionVersion]:
    """The versions that a scheduled quiz was set with, by question. An edit of it keeps them."""
    items = quiz.counted_items if quiz and not quiz.is_draft else []
    return {item.version.question_id: item.version for item in items}
