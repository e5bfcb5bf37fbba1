"""A student's side of a thread: asking the course's instructors, and writing back."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal
from classroom.models import Course, Exercise, OutboxEvent, Person, Role, Thread, ThreadMessage
from classroom.queues import outbox
from classroom.studying import answering, appeals, visibility

# How many messages from one day a student may have waiting in a course.
MAX_WAITING = 5
# An alert takes any number of messages. Past this many in `_BURST_TIME` they arrive silently.
_BURST = 3
_BURST_TIME = timedelta(minutes=10)


def may_ask(exercise: Exercise) -> bool:
    """Whether to offer it. This makes no query for an exercise from `answering.loaded`."""
    return not _why_not(exercise.course, exercise.role, has_instructor=exercise.has_instructor)


def may_ask_in_course(person: Person) -> bool:
    """Whether to offer it with no question in hand, in the course that they chose last."""
    place = courses.memberships(person).first()
    return place is not None and not _why_not(
        place.course, place.role, has_instructor=bool(roster.instructors(place.course))
    )


def require_open(person: Person, course_id: int, exercise: Exercise | None = None) -> Course:
    """The course, if the person may write to its instructors now."""
    place = courses.require_member(person, course_id)
    course = place.course
    if reason := _why_not(course, place.role, has_instructor=bool(roster.instructors(course))):
        raise Refusal(reason)
    if exercise and (reason := answering.why_out_of_reach(visibility.of(exercise))):
        raise Refusal(reason)
    waiting = ThreadMessage.objects.filter(
        thread__in=person.threads.filter(course=course, is_alert=False),
        instructor=None,
        created_at__gte=F("thread__waiting_since"),
        created_at__gt=timezone.now() - timedelta(days=1),
    )
    if waiting.count() >= MAX_WAITING:
        full = _(
            "Your instructor has {limit} messages from you to read, so I can send no more yet. "
            "You can write again when they reply, or in a day."
        )
        raise Refusal(full.format(limit=MAX_WAITING))
    return course


@transaction.atomic
def ask(person: Person, course_id: int, exercise: Exercise | None, text: str) -> Thread:
    """Write to the instructors about a question, or about none. The caller has locked the person.

    The exercise is from `answering.own_exercise`. A second message about it joins the first.
    """
    course = require_open(person, course_id, exercise)
    appeals.check_note(text)
    theirs = person.threads.select_for_update().filter(course=course, is_alert=False)
    same = theirs.filter(exercise=exercise) if exercise else theirs.filter(question="")
    thread = same.order_by("id").last() or begin(person, course, exercise)
    add(thread, text)
    return thread


def writable(person: Person, thread_id: int) -> Thread:
    """One of the person's threads, if they may add to it now. An alert has no limit."""
    thread = person.threads.filter(id=thread_id).first()
    if thread is None:
        raise NotYours(_("That conversation is not yours, or is no longer kept."))
    if not thread.is_alert:
        require_open(person, thread.course_id)
    elif not roster.instructors(thread.course):
        raise Refusal(_("This course has no instructor to ask."))
    return thread


@transaction.atomic
def write_back(person: Person, thread_id: int, text: str) -> Thread:
    thread = Thread.objects.select_for_update().get(id=writable(person, thread_id).id)
    if not thread.is_alert:
        appeals.check_note(text)
    add(thread, text)
    return thread


def asked_by(person: Person) -> QuerySet[Thread]:
    """Their threads with the messages, the latest first. Not alerts: others may see the screen."""
    found = person.threads.filter(is_alert=False).select_related("course")
    return found.prefetch_related("messages__instructor").order_by("-updated_at", "-id")


@transaction.atomic
def set_open(person: Person, course_id: int, *, is_open: bool) -> Course:
    """Turn "Ask my teacher" on or off. Alerts are raised either way."""
    course = courses.lock(person, course_id)
    course.takes_questions = is_open
    course.save(update_fields=["takes_questions"])
    return course


def begin(
    person: Person, course: Course, exercise: Exercise | None, *, is_alert: bool = False
) -> Thread:
    question = exercise.version.content.question if exercise else ""
    return person.threads.create(
        course=course, exercise=exercise, question=question, is_alert=is_alert
    )


def add(thread: Thread, text: str, *, is_urgent: bool = False) -> ThreadMessage:
    """Add the student's words to a locked thread, and tell its instructors.

    The same words again, while they still wait, add nothing.
    """
    was_waiting = thread.waiting_since is not None
    same = thread.messages.filter(instructor=None, text=text)
    if was_waiting and (earlier := same.filter(created_at__gte=thread.waiting_since).first()):
        return earlier
    added = thread.messages.create(text=text)
    thread.updated_at = added.created_at
    thread.waiting_since = thread.waiting_since or added.created_at
    thread.save()
    recent = thread.messages.filter(instructor=None, created_at__gt=added.created_at - _BURST_TIME)
    if is_urgent or not (thread.is_alert and was_waiting and recent.count() > _BURST):
        tell = outbox.notify_everywhere if thread.is_alert else outbox.notify
        for instructor in roster.instructors(thread.course):
            tell(instructor, OutboxEvent.Kind.ASKED, thread=thread.id, seen=added.id)
    return added


def _why_not(course: Course, role: str, *, has_instructor: bool) -> str | None:
    if course.is_private:
        return _("A private set is yours alone, so it has no teacher to ask.")
    if course.archived_at:
        return _("This course has ended.")
    if role != Role.STUDENT:
        return _("That is for the course's students. To read what they ask, send /inbox.")
    if not has_instructor:
        return _("This course has no instructor to ask.")
    if not course.takes_questions:
        return _("Your instructor does not take questions here. Please ask them another way.")
    return None
