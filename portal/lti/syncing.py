"""Catching up with an LMS's course: its roster, its columns, and any marks that it refused."""

from django.utils import timezone

from portal.lti import contexts, events, members, services
from portal.lti.calls import LmsError, Unavailable
from portal.lti.models import Cell, Context


def sync(context: Context) -> None:
    if context.course is None or context.course.archived_at:
        return
    failures = []
    for step in (_fetch_roster, _find_columns):
        try:
            step(context)
        except LmsError as error:
            failures.append(error)
    context.sync_error = "; ".join(dict.fromkeys(map(str, failures)))
    if not failures:
        context.synced_at = timezone.now()
    context.save(update_fields=["synced_at", "sync_error"])
    for failure in failures:
        if isinstance(failure, Unavailable):
            raise failure
    # An activity may have been published since, or a student enrolled.
    Cell.objects.filter(column__context=context).exclude(error="").update(score=None)
    for column in context.columns.all():
        events.ask_for_scores(column)


def _fetch_roster(context: Context) -> None:
    if context.members_url:
        asked_at = timezone.now()
        if not (users := services.members(context)):
            raise LmsError("the LMS sent an empty roster, so nobody was removed")
        members.take_roster(context, users, asked_at)


def _find_columns(context: Context) -> None:
    """Find the columns of activities that nobody has opened: students may answer in the chat."""
    for item in services.line_items(context) if context.columns_url else []:
        quiz = contexts.quiz_by_key(context, item.resource_id or "")
        # What a launch has said of a column is newer than the label that it was made with.
        if quiz and not context.columns.filter(url=item.id).exists():
            contexts.fill(context, item.id, quiz)
