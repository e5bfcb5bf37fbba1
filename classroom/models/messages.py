"""The inbox and the outbox: every message is stored before it is handled or sent."""

from dataclasses import dataclass
from typing import Self

from django.db import models
from django.utils import timezone

from classroom.models.people import Identity


@dataclass(frozen=True)
class Address:
    """A chat on a channel, and a topic within it if it has topics."""

    channel: str
    chat: str
    thread: str = ""

    @classmethod
    def of(cls, identity: Identity) -> Self:
        return cls(identity.channel, identity.external_id)


class InboxMessage(models.Model):
    channel = models.CharField(max_length=20)
    external_id = models.CharField(max_length=255)
    # Empty when the channel does not say who spoke, as with a group's anonymous admin.
    identity = models.ForeignKey(Identity, models.CASCADE, null=True, related_name="messages")
    content = models.JSONField()
    sent_at = models.DateTimeField()
    # Its place in the order of handling. Only a flood's is in the future.
    due_at = models.DateTimeField(default=timezone.now)
    # Emptied when a worker hands it back. See `classroom.queues.screenings`.
    handled_at = models.DateTimeField(null=True)

    # Set, and not stored, by the turn that passes its text to a worker.
    is_with_a_worker = False

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["channel", "external_id"], name="received_once"),
        )
        indexes = (
            models.Index(fields=["due_at"], condition=models.Q(handled_at=None), name="to_handle"),
            models.Index(fields=["identity", "sent_at"], name="recently_said"),
        )


class WebhookUpdate(models.Model):
    """An update that a webhook took in. It waits here, unread, for the bot's process."""

    body = models.TextField()
    received_at = models.DateTimeField(default=timezone.now)


class OutboxEvent(models.Model):
    class Kind(models.TextChoices):
        MESSAGE = "message"
        GRADED = "graded"
        NOT_GRADED = "not_graded"
        REMARKED = "remarked"
        POSTED = "posted"
        DUE_SOON = "due_soon"
        NUDGE = "nudge"
        CLASS_MESSAGE = "class_message"
        NOT_POSTED = "not_posted"
        NOT_AS_PLANNED = "not_as_planned"
        REARRANGED = "rearranged"
        VOIDED = "voided"
        CLOSED = "closed"
        COUNT = "count"
        SUMMARY = "summary"
        SHARED_SUMMARY = "shared_summary"
        CORRECTIONS = "corrections"
        CLASS_LIST = "class_list"
        ROLE_CHANGED = "role_changed"
        DIGEST = "digest"
        REMINDER = "reminder"
        JOB_DONE = "job_done"
        SLOWED = "slowed"
        ASKED = "asked"
        REPLIED = "replied"
        ACKNOWLEDGED = "acknowledged"
        HELP_TEXT = "help_text"

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENT = "sent"
        FAILED = "failed"

    channel = models.CharField(max_length=20)
    chat = models.CharField(max_length=255)
    thread = models.CharField(max_length=255, default="")
    kind = models.CharField(max_length=20, choices=Kind)
    payload = models.JSONField(default=dict)
    # What the chat is shown. Rendered once, so that a retry continues the same text.
    message = models.JSONField(null=True)
    # Empty for a group.
    recipient = models.ForeignKey(Identity, models.CASCADE, null=True, related_name="events")
    # The channel's ids for the messages that carried it, each with a space on both sides.
    carried_by = models.TextField(default="")
    # The channel's id for an earlier message that this one is written over.
    replaces = models.CharField(max_length=255, default="")

    status = models.CharField(max_length=20, choices=Status, default=Status.WAITING)
    # Moved into the future both by a lease and by a wait before a retry.
    due_at = models.DateTimeField(default=timezone.now)
    tries = models.PositiveIntegerField(default=0)
    parts_sent = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(default="")
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        indexes = (
            models.Index(
                fields=["channel", "chat", "id"],
                condition=models.Q(status="waiting"),
                name="to_send",
            ),
            models.Index(fields=["chat", "id"], name="transcript"),
        )

    @property
    def address(self) -> Address:
        return Address(self.channel, self.chat, self.thread)
