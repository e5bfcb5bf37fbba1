"""Holding notices until their time, and passing them to the outbox a few at a time.

To tell students of something new, give it an `OutboxEvent.Kind` and its wording in
`bot.notifications`, and call `queue`. The button that stops notices is added for you.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.assigning import quizzes
from classroom.models import (
    ClassMessage,
    Course,
    Membership,
    Notice,
    OutboxEvent,
    Quiz,
    Role,
)
from classroom.notices import audience
from classroom.notices.audience import Reach
from classroom.queues import outbox
from classroom.studying import correcting

Kind = OutboxEvent.Kind

# How many are released in a round of the schedule. Telegram takes 30 messages a second, so this
# leaves room for marks. The busier the outbox, the fewer go.
MOST_AT_ONCE = 20
_FEWEST_AT_ONCE = 2
# One that an outage has kept for longer may have run into the quiet hours.
_LATE = timedelta(minutes=15)
_DEPEND_ON_QUIZ = {Kind.POSTED, Kind.DUE_SOON, Kind.NUDGE, Kind.REARRANGED, Kind.CLOSED}


def queue(
    course: Course,
    students: Sequence[Membership],
    kind: Kind,
    *,
    quiz: Quiz | None = None,
    message: ClassMessage | None = None,
    at_once: bool = False,
    **payload: object,
) -> Reach:
    """Owe those students a notice, outside quiet hours. It checks nobody's permission.

    It takes the place of the same notice, if that is still waiting.
    The event's payload has the ids of its `course`, `quiz` and `message`.
    """
    reach = audience.reach(course, students, kind, quiz, at_once=at_once)
    times = dict.fromkeys(reach.at_once, timezone.now()) | dict.fromkeys(reach.later, reach.morning)
    alike = {"kind": kind, "quiz": quiz, "message": message, "payload": payload}
    waiting().filter(student__in=times, **alike).delete()
    notices = [Notice(student=each, due_at=at, **alike) for each, at in times.items()]
    # The conflict is a second reminder of one quiz.
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
    return reach


def waiting() -> QuerySet[Notice]:
    return Notice.objects.filter(released_at=None)


def held() -> QuerySet[Notice]:
    """Those that wait for the end of the quiet hours."""
    return waiting().filter(due_at__gt=timezone.now())


def untold(quiz: Quiz) -> list[Membership]:
    """The students who have yet to hear of a quiz."""
    students = [each.student for each in _in_full(waiting().filter(quiz=quiz, kind=Kind.POSTED))]
    begun = set(audience.begun(quiz, students))
    return [each for each in students if each.role == Role.STUDENT and each not in begun]


def reschedule(notices: QuerySet[Notice]) -> None:
    """Work out afresh when they go, after a change to a deadline or to the quiet hours."""
    alike: dict[tuple[Course, str, Quiz | None], list[Notice]] = defaultdict(list)
    for each in _in_full(notices):
        alike[each.student.course, each.kind, each.quiz].append(each)
    for (course, kind, quiz), found in alike.items():
        reach = audience.reach(course, [each.student for each in found], kind, quiz)
        owed = waiting().filter(id__in=[each.id for each in found])
        owed.filter(student__in=reach.at_once).update(due_at=timezone.now())
        owed.filter(student__in=reach.later).update(due_at=reach.morning)


def next_few() -> list[Notice]:
    """The notices to release in this round."""
    due = waiting().filter(due_at__lte=timezone.now()).order_by("due_at", "id")
    if not due.exists():
        return []
    return list(_in_full(due)[: max(MOST_AT_ONCE - outbox.owed_to_people(), _FEWEST_AT_ONCE)])


def release(notice: Notice) -> None:
    """Pass a notice to the outbox, once, if it is still to go. The caller is in a transaction."""
    if not waiting().filter(id=notice.id).update(released_at=timezone.now()):
        return
    chat = audience.chats_of([notice.student]).get(notice.student.person_id)
    if chat is None:
        notice.delete()
    elif _goes_now(notice):
        about = {
            "notice": notice.id,
            "quiz": notice.quiz_id,
            "message": notice.message_id,
            "course": notice.student.course_id,
        }
        payload = {name: id for name, id in about.items() if id} | notice.payload
        outbox.announce(chat, Kind(notice.kind), payload)


@transaction.atomic
def confirm(event: OutboxEvent) -> bool:
    """Check a notice again as it is sent, since a channel can be down for hours.

    Says whether to send it. If not, the event is gone.
    """
    notice = _in_full(Notice.objects.filter(id=event.payload["notice"])).first()
    if event.parts_sent or (notice and _goes_now(notice)):
        return True
    event.delete()
    return False


def _goes_now(notice: Notice) -> bool:
    """Say whether a released notice is to go. If not, drop it or put it back until the morning."""
    student, row = notice.student, Notice.objects.filter(id=notice.id)
    if not _is_wanted(notice):
        row.delete()
        return False
    if timezone.now() - notice.due_at > _LATE:
        reach = audience.reach(student.course, [student], notice.kind, notice.quiz)
        if reach.later:
            row.update(released_at=None, due_at=reach.morning)
            return False
    return True


def _is_wanted(notice: Notice) -> bool:
    student, quiz = notice.student, notice.quiz
    if student.role != Role.STUDENT or student.course.archived_at:
        return False
    if audience.can_be_stopped(notice.kind) and not student.person.wants_notices:
        return False
    if quiz and notice.kind == Kind.CORRECTIONS:
        return correcting.tally(student.person, quiz.id).left > 0
    if quiz is None or notice.kind not in _DEPEND_ON_QUIZ:
        return True
    if notice.kind in (Kind.CLOSED, Kind.REARRANGED):
        is_open = quizzes.terms(quiz, student.person_id).is_open_at(timezone.now())
        if notice.kind == Kind.CLOSED:
            return not is_open
        return is_open or notice.payload["change"] in ("excused", "owed")
    if notice.kind == Kind.DUE_SOON and quiz.closes_at is None:
        return False
    if notice.kind == Kind.POSTED and audience.begun(quiz, [student]):
        return False
    return bool(audience.unfinished(quiz, [student]))


def _in_full(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    return notices.select_related("student__person", "student__course", "quiz__course")
