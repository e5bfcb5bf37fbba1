"""What is owed to an LMS, as events in the classroom's outbox.

An event names a column or a context, and never a mark. The mark is read when it is sent, so a
retry cannot carry an old one.
"""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max, Q
from django.db.models.signals import post_save
from django.utils import timezone

from classroom.models import Accommodation, Address, OutboxEvent, Person, Quiz, QuizItem, Submission
from classroom.queues import outbox
from portal.lti.members import CHANNEL
from portal.lti.models import Column, Context

SYNC_INTERVAL = timedelta(hours=6)
SYNC_INTERVAL_AT_LAUNCH = timedelta(minutes=5)

# Every change to a total saves one of these rows: its way to the quiz, and the fields that matter.
# A bulk update sends no signal, so it must go with such a save, or it waits for the next sync.
_SOURCES: dict[type, tuple[str, set[str]]] = {
    Submission: ("quiz__items__exercises__submissions", {"marks"}),
    QuizItem: ("quiz__items", {"is_void", "version"}),
    Accommodation: ("quiz__accommodations", {"is_excused"}),
    Quiz: ("quiz", {"is_excused"}),
    # Saved whole when another person's answers are merged into theirs.
    Person: ("context__enrolments__account__identity__person", set()),
}


def watch_marks() -> None:
    """Queue an event for the LMS whenever a mark is saved.

    The event is then committed with the change, and the classroom need not know of an LMS.
    """
    for model in _SOURCES:
        post_save.connect(_on_save, model)


def ask_for_scores(column: Column) -> None:
    outbox.announce(address_of(column), OutboxEvent.Kind.GRADED, {"column": column.id})


@transaction.atomic
def ask_for_sync(context: Context, unless_within: timedelta = timedelta(0)) -> None:
    now = timezone.now()
    if context.sync_asked_at and now - context.sync_asked_at < unless_within:
        return
    context.sync_asked_at = now
    context.save(update_fields=["sync_asked_at"])
    outbox.announce(address_of(context), OutboxEvent.Kind.CLASS_LIST, {"context": context.id})


def ask_for_routine_syncs() -> None:
    running = Context.objects.filter(course__isnull=False, course__archived_at=None)
    stale = Q(sync_asked_at=None) | Q(sync_asked_at__lt=timezone.now() - SYNC_INTERVAL)
    for context in running.filter(stale):
        ask_for_sync(context)


def owed(subjects: Iterable[Column | Context]) -> dict[Column | Context, str]:
    """The subjects that have an event waiting, each with why its last try failed, if it did."""
    by_chat = {address_of(each).chat: each for each in subjects}
    waiting = OutboxEvent.objects.filter(channel=CHANNEL, status=OutboxEvent.Status.WAITING)
    errors = waiting.filter(chat__in=by_chat).values_list("chat").annotate(last=Max("error"))
    return {by_chat[chat]: error for chat, error in errors}


def address_of(subject: Column | Context) -> Address:
    """A subject's outbox address. Each has its own, so one that fails holds up no other."""
    return Address(CHANNEL, f"{subject._meta.model_name}-{subject.id}")


def _on_save(
    sender: type, instance: Any, created: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    path, fields = _SOURCES[sender]
    if update_fields is None:
        matters = not created or any(getattr(instance, field) for field in fields)
    else:
        matters = not fields.isdisjoint(update_fields)
    for column in Column.objects.filter(**{path: instance.id}) if matters else ():
        ask_for_scores(column)
