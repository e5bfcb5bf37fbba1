"""The tables that erasure works from."""

from django.db import models
from django.utils import timezone

from classroom.models import InboxMessage, OutboxEvent, Person, RosterEntry, Submission


class Erasure(models.Model):
    """A request to be erased. It goes with the person, so no record of them is left."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="erasure")
    asked_at = models.DateTimeField(default=timezone.now)
    is_approved = models.BooleanField(default=False)
    # When the bot is to act on it. Empty while the rest waits for the operator.
    due_at = models.DateTimeField(null=True)


class Mention(models.Model):
    """A part of a stored message that holds someone's name or words."""

    # The message: one that the bot sent, or one that it received.
    event = models.ForeignKey(OutboxEvent, models.CASCADE, null=True, related_name="mentions")
    received = models.ForeignKey(InboxMessage, models.CASCADE, null=True, related_name="mentions")
    # Which part. See `classroom.privacy.mentions`.
    place = models.CharField(max_length=40)

    # Whose it is: a person's, or that of whoever claims a name on a class list.
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="mentions")
    entry = models.ForeignKey(RosterEntry, models.CASCADE, null=True, related_name="mentions")
    # The person's answer, if the part quotes it or its appeal.
    answer = models.ForeignKey(Submission, models.SET_NULL, null=True, related_name="mentions")
