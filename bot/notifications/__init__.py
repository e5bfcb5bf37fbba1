"""What the classroom announces, put into words just before it is sent."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from bot.messages.parts import Message, button
from bot.notifications import (
    corrections,
    jobs,
    marks,
    notices,
    posts,
    reminders,
    summaries,
    threads,
)
from classroom.models import OutboxEvent
from classroom.notices import audience

Kind = OutboxEvent.Kind

_TELLERS: dict[str, Callable[[OutboxEvent], Message]] = {
    Kind.GRADED: marks.graded,
    Kind.NOT_GRADED: marks.not_graded,
    Kind.REMARKED: marks.remarked,
    Kind.POSTED: posts.posted,
    Kind.DUE_SOON: reminders.due_soon,
    Kind.NUDGE: reminders.nudge,
    Kind.CLASS_MESSAGE: reminders.class_message,
    Kind.NOT_POSTED: posts.not_posted,
    Kind.NOT_AS_PLANNED: posts.not_as_planned,
    Kind.REARRANGED: posts.rearranged,
    Kind.VOIDED: posts.voided,
    Kind.CLOSED: posts.closed,
    Kind.COUNT: summaries.count,
    Kind.SUMMARY: summaries.summary,
    Kind.SHARED_SUMMARY: summaries.shared,
    Kind.CORRECTIONS: corrections.to_do,
    Kind.CLASS_LIST: notices.class_list,
    Kind.ROLE_CHANGED: notices.role_changed,
    Kind.DIGEST: notices.digest,
    Kind.REMINDER: notices.reminder,
    Kind.JOB_DONE: jobs.done,
    Kind.SLOWED: notices.slowed,
    Kind.ASKED: threads.asked,
    Kind.REPLIED: threads.replied,
    Kind.ACKNOWLEDGED: threads.acknowledged,
    Kind.HELP_TEXT: threads.help_text,
}


def tell(event: OutboxEvent) -> Message:
    told = _TELLERS[event.kind](event)
    if "notice" in event.payload and audience.can_be_stopped(event.kind):
        stop = button(_("Stop these notices"), "set_notices", 0)
        return told.model_copy(update={"buttons": (*told.buttons, (stop,))})
    return told
