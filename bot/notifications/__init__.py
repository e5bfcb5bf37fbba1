"""What the classroom announces, put into words just before it is sent."""

from collections.abc import Callable

from bot.messages.parts import Message
from bot.notifications import jobs, marks, notices, posts, summaries, threads
from classroom.models import OutboxEvent

Kind = OutboxEvent.Kind

_TELLERS: dict[str, Callable[[OutboxEvent], Message]] = {
    Kind.GRADED: marks.graded,
    Kind.NOT_GRADED: marks.not_graded,
    Kind.REMARKED: marks.remarked,
    Kind.POSTED: posts.posted,
    Kind.NOT_POSTED: posts.not_posted,
    Kind.NOT_AS_PLANNED: posts.not_as_planned,
    Kind.REARRANGED: posts.rearranged,
    Kind.VOIDED: posts.voided,
    Kind.CLOSED: posts.closed,
    Kind.COUNT: summaries.count,
    Kind.SUMMARY: summaries.summary,
    Kind.SHARED_SUMMARY: summaries.shared,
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
    return _TELLERS[event.kind](event)
