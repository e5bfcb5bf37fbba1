"""A student's text that is not an answer, or is not yet known to be one."""

from django.db import models
from django.utils import timezone

from classroom.models.exercises import Exercise
from classroom.models.messages import InboxMessage
from grading.intent.kinds import Intent, IntentKind


class Screening(models.Model):
    """A text for a worker to read. It goes once it is marked, or is found to need no reply."""

    class Status(models.TextChoices):
        UNREAD = "unread"
        # It waits for what was sent to its question before it.
        READ = "read"
        # Its message is back in the inbox, for the bot to act on.
        RETURNED = "returned"
        # It has had its reply, and one tap still has it marked.
        KEPT = "kept"
        # As `KEPT`, but it may well be an answer, so it is marked when its quiz closes.
        ASKED = "asked"

    UNDER_WAY = (Status.UNREAD, Status.READ, Status.RETURNED)

    message = models.OneToOneField(InboxMessage, models.CASCADE, related_name="screening")
    exercise = models.ForeignKey(Exercise, models.CASCADE, null=True, related_name="screenings")
    text = models.TextField()
    # Nothing has been done with it yet. Any other has had its reply, and is read only for harm.
    is_held = models.BooleanField(default=False)
    # How many answers there were when the question was last put. It follows any beyond those.
    answers_before = models.PositiveIntegerField(default=0)
    # Whether they chose to add to their last answer or to start again. Null if they did not say.
    adds = models.BooleanField(null=True)
    # It was sent before the answer that it follows had any mark.
    is_unprompted = models.BooleanField(default=False)

    status = models.CharField(max_length=20, choices=Status, default=Status.UNREAD, db_index=True)
    kind = models.CharField(max_length=20, default=IntentKind.ATTEMPT.value)
    is_sure = models.BooleanField(default=True)
    tries = models.PositiveSmallIntegerField(default=0)
    enqueued_at = models.DateTimeField(default=timezone.now)

    @property
    def intent(self) -> Intent:
        return Intent(IntentKind(self.kind), self.is_sure)

    @property
    def channel_s_id(self) -> str:
        message_id: str = self.message.content.get("message_id", "")
        return message_id
