"""An LMS's course as one of the classroom's, and its links as quizzes."""

import re

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classroom.enrolment import courses, registrar
from classroom.errors import Refusal
from classroom.models import Course, Person, Quiz
from portal.lti import events
from portal.lti.messages import COLUMN_SCOPES, SCORE_SCOPE, Launch
from portal.lti.models import Context, Deployment


def note(deployment: Deployment, launch: Launch) -> Context:
    """Save and return the launch's course, with what the launch says of it and its services."""
    if launch.context is None:
        raise Refusal(_("Open ownwords from inside a course."))
    details = {"title": launch.context.title or launch.context.label or ""}
    if launch.roster:
        details["members_url"] = launch.roster.context_memberships_url
    gradebook = launch.gradebook
    scopes = [scope for scope in COLUMN_SCOPES if scope in gradebook.scope]
    if gradebook.lineitems and scopes and SCORE_SCOPE in gradebook.scope:
        details |= {"columns_url": gradebook.lineitems, "columns_scope": scopes[0]}
    return deployment.contexts.update_or_create(external_id=launch.context.id, defaults=details)[0]


def connectable(person: Person) -> QuerySet[Course]:
    return courses.courses_taught(person).filter(lms_context=None, is_sample=False)


@transaction.atomic
def connect(
    context: Context, person: Person, *, name: str = "", course_id: int = 0, code: str = ""
) -> None:
    """Connect an LMS's course to one that the person teaches or has a code to, or a new one.

    The caller has the LMS's word that the person teaches the context.
    """
    context.course = Context.objects.select_for_update().get(id=context.id).course
    if context.course is None:
        if code:
            context.course = registrar.take_up(person, code)
        elif course_id:
            context.course = courses.require_instructor(person, course_id)
        else:
            context.course = courses.create_vouched(person, name).course
        if context.course.is_sample:
            raise Refusal(_("Anyone can enter the sample course, so it cannot be connected."))
        try:
            context.save(update_fields=["course"])
        except IntegrityError:
            raise Refusal(_("That course is connected to another LMS course already.")) from None
        events.ask_for_sync(context)


def key_of(quiz: Quiz) -> str:
    return f"quiz-{quiz.id}"


def quiz_by_key(context: Context, key: str) -> Quiz | None:
    """The quiz that a key names, if it is in this course. A copied link may name another's."""
    found = re.fullmatch(r"quiz-([0-9]{1,15})", key.strip())
    if context.course is None or found is None:
        return None
    return context.course.quizzes.filter(id=int(found[1])).first()


def quiz_behind(context: Context, key: str, column_url: str) -> Quiz | None:
    """The quiz that a link names, or else the one that an instructor chose for its column."""
    if quiz := quiz_by_key(context, key):
        if column_url:
            fill(context, column_url, quiz)
        return quiz
    column = context.columns.filter(url=column_url, quiz__course=context.course).first()
    return column.quiz if column else None


@transaction.atomic
def fill(context: Context, column_url: str, quiz: Quiz) -> None:
    """Send a quiz's marks to that column from now on, beginning with those already given."""
    if not context.columns.filter(url=column_url, quiz=quiz).exists():
        column, _new = context.columns.update_or_create(url=column_url, defaults={"quiz": quiz})
        events.ask_for_scores(column)
