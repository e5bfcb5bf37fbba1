"""An instructor's message to every student of a course, each in their private chat."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses, roster
from classroom.errors import Refusal
from classroom.models import Course, OutboxEvent, Person
from classroom.notices import audience, delivery
from classroom.notices.audience import Reach

MAX_LENGTH = 2000
# Students cannot stop these.
MAX_A_DAY = 10

_KIND = OutboxEvent.Kind.CLASS_MESSAGE


def reach(course: Course) -> Reach:
    """Whom a message would reach now. It checks nobody's permission."""
    return audience.reach(course, roster.students(course), _KIND)


def require_possible(course: Course) -> None:
    """Refuse before anything is typed, if no message could go."""
    recent = course.class_messages.filter(created_at__gt=timezone.now() - timedelta(days=1))
    if recent.count() >= MAX_A_DAY:
        raise Refusal(_("A class can be sent {n} messages in 24 hours.").format(n=MAX_A_DAY))
    if not reach(course).size:
        raise Refusal(_("This course has no student whom I can reach."))


def checked(text: str) -> str:
    if not 0 < len(text := text.replace("\r\n", "\n").strip()) <= MAX_LENGTH:
        raise Refusal(_("A message has 1 to {limit:,} characters.").format(limit=MAX_LENGTH))
    return text


@transaction.atomic
def send(person: Person, course_id: int, text: str, *, at_once: bool = False) -> Reach:
    """`at_once` sends it in spite of the quiet hours."""
    course = courses.lock(person, course_id)
    require_possible(course)
    message = course.class_messages.create(author=person, text=checked(text))
    students = roster.students(course)
    return delivery.queue(course, students, _KIND, message=message, at_once=at_once)
