from django.db import models
from django.utils import timezone

from classroom.models import Person


class Erasure(models.Model):
    """A request to be erased. It goes with the person, so no record of them is left."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="erasure")
    asked_at = models.DateTimeField(default=timezone.now)
    is_approved = models.BooleanField(default=False)
    # When the bot is to act on it. Empty while the rest waits for the operator.
    due_at = models.DateTimeField(null=True)
