"""Opening a quiz at its time, announcing it, and telling its instructors what went wrong."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.assigning import quizzes
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.models import Group, OutboxEvent, Person, Quiz
from classroom.notices import delivery, reminders
from classroom.queues import outbox

Kind = OutboxEvent.Kind


def open_if_due(quiz: Quiz) -> None:
    """Open a quiz whose time has come. One that cannot open is kept as a draft."""
    # Read again under the lock, since an instructor may be moving it or calling it off.
    now = timezone.now()
    due = quizzes.locked().filter(id=quiz.id, posted_at=None, is_draft=False, opens_at__lte=now)
    if not due:
        return
    quiz.refresh_from_db()
    if quiz.course.archived_at:
        if _join_draft_of_run(quiz):
            return
        _keep_as_draft(quiz)
        _warn(quiz, Kind.NOT_AS_PLANNED, why="archived")
    elif quiz.closes_at and quiz.closes_at <= now:
        # Opened after a long outage, it would give everyone nought for work they never saw.
        _keep_as_draft(quiz)
        _warn(quiz, Kind.NOT_AS_PLANNED, why="too_late")
    elif not quiz.items.filter(is_void=False).exists():
        _keep_as_draft(quiz)
        _warn(quiz, Kind.NOT_AS_PLANNED, why="no_questions")
    else:
        quiz.posted_at = now
        quiz.save(update_fields=["posted_at"])
        for group in quiz.groups.all():
            outbox.announce(group.address, Kind.POSTED, {"quiz": quiz.id, "group": group.id})
        if quiz.is_direct:
            delivery.queue(quiz.course, roster.students(quiz.course), Kind.POSTED, quiz=quiz)
        reminders.expect(quiz)
    quizzes.advance(quiz, quiz.revision)
    quiz.live_counts.update(is_stale=True)


@transaction.atomic
def undelivered(quiz_id: int, group_id: int, reason: str) -> None:
    """Tell the instructors that a post never reached its group. The quiz stays open under /due."""
    if group := Group.objects.filter(id=group_id, quizzes=quiz_id).first():
        group.quizzes.remove(quiz_id)
        _warn(Quiz.objects.get(id=quiz_id), Kind.NOT_POSTED, group=group_id, reason=reason)


@transaction.atomic
def post_again(person: Person, quiz_id: int, group_id: int) -> Group:
    quiz = quizzes.to_change(person, quiz_id)
    group = quiz.course.groups.filter(id=group_id).first()
    if group is None or quiz.groups.contains(group) or not quiz.is_open_at(timezone.now()):
        raise Refusal(_("That post is no longer waiting to be sent."))
    quiz.groups.add(group)
    outbox.announce(group.address, Kind.POSTED, {"quiz": quiz.id, "group": group.id})
    return group


def _keep_as_draft(quiz: Quiz) -> None:
    quiz.is_draft = True
    quiz.save(update_fields=["is_draft"])


def _join_draft_of_run(day: Quiz) -> bool:
    """Move a day's question to the draft that an earlier day of its run became, if there is one."""
    drafts = quizzes.locked().filter(course=day.course, is_daily=True, is_draft=True, run=day.run)
    if not day.is_daily or (draft := drafts.order_by("id").first()) is None:
        return False
    day.items.update(quiz=draft)
    day.delete()
    quizzes.advance(draft, draft.revision)
    return True


def _warn(quiz: Quiz, kind: OutboxEvent.Kind, **payload: object) -> None:
    for person in roster.instructors(quiz.course):
        outbox.notify(person, kind, quiz=quiz.id, **payload)
