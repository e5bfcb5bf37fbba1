"""An instructor's side of a thread: reading it, replying, and acknowledging an alert.

`seen` is the id of the last message that the instructor was shown.
"""

from django.db import transaction
from django.db.models import BooleanField, ExpressionWrapper, F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.enrolment import courses, roster
from classroom.errors import NotYours, Refusal, Stale
from classroom.models import Course, OutboxEvent, Person, Thread
from classroom.queues import outbox

MAX_REPLY_LENGTH = 3000


def taught(person: Person) -> QuerySet[Thread]:
    """The threads of their courses: open alerts, then the longest waiting, then the latest."""
    found = Thread.objects.filter(course__in=courses.courses_run(person)).select_related("course")
    return found.order_by(
        ExpressionWrapper(Thread.OPEN_ALERT, BooleanField()).desc(),
        F("waiting_since").asc(nulls_last=True),
        "-updated_at",
    )


def waiting(person: Person, course: Course | None = None) -> QuerySet[Thread]:
    found = taught(person).filter(waiting_since__isnull=False)
    return found.filter(course=course) if course else found


def open_alerts(person: Person) -> QuerySet[Thread]:
    return waiting(person).filter(Thread.OPEN_ALERT)


def thread_for(person: Person, thread_id: int) -> Thread:
    thread = taught(person).filter(id=thread_id).first()
    if thread is None:
        raise NotYours
    return thread


@transaction.atomic
def reply(person: Person, thread_id: int, seen: int, text: str) -> Thread:
    """Send the student a reply. Raises `Stale` if a colleague has sent one since `seen`.

    The thread goes on waiting if the student has written since. The same reply again does nothing.
    """
    thread = _locked(person, thread_id)
    if not 0 < len(text.strip()) <= MAX_REPLY_LENGTH:
        raise Refusal(_("A reply has 1 to {limit:,} characters.").format(limit=MAX_REPLY_LENGTH))
    newer = thread.messages.filter(id__gt=seen)
    if newer.filter(instructor=person, text=text).exists():
        return thread
    if newer.exclude(instructor=None).exclude(instructor=person).exists():
        raise Stale(_("A colleague has replied meanwhile, so yours is not sent yet."))
    added = thread.messages.create(instructor=person, text=text)
    thread.updated_at = added.created_at
    if not newer.filter(instructor=None).exists():
        _deal_with(person, thread, added.id)
    thread.save()
    for reader in [thread.person, *_colleagues(person, thread)]:
        outbox.notify(reader, OutboxEvent.Kind.REPLIED, thread=thread.id, seen=added.id)
    return thread


@transaction.atomic
def settle(person: Person, thread_id: int, seen: int) -> Thread:
    """Acknowledge an alert, or note that a question needs no reply.

    Raises `Stale` if the student has written since `seen`, so that no word of theirs goes unread.
    """
    thread = _locked(person, thread_id)
    if thread.waiting_since is None:
        return thread
    if thread.messages.filter(id__gt=seen, instructor=None).exists():
        raise Stale(_("They have written more since. Please read it first."))
    _deal_with(person, thread, seen)
    thread.save()
    return thread


def _deal_with(person: Person, thread: Thread, seen: int) -> None:
    thread.waiting_since = None
    if thread.is_open_alert:
        thread.acknowledged_at, thread.acknowledged_by = timezone.now(), person
        for colleague in _colleagues(person, thread):
            kind = OutboxEvent.Kind.ACKNOWLEDGED
            outbox.notify_everywhere(colleague, kind, thread=thread.id, seen=seen)


def _colleagues(person: Person, thread: Thread) -> list[Person]:
    return [each for each in roster.instructors(thread.course) if each != person]


def _locked(person: Person, thread_id: int) -> Thread:
    return Thread.objects.select_for_update().get(id=thread_for(person, thread_id).id)
