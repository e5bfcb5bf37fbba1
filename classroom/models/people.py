"""People, and the names by which each channel knows them."""

from django.db import models
from django.utils import timezone


class Person(models.Model):
    name = models.TextField()
    may_create_courses = models.BooleanField(default=False)
    # A guest never signed in, and so reaches nothing but the sample course.
    is_guest = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)


class Identity(models.Model):
    """A person on one channel. `external_id` is also the address of their private chat."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="identities")
    channel = models.CharField(max_length=20)
    external_id = models.CharField(max_length=255)
    # Where the conversation stands. Only the bot knows what is in it.
    conversation = models.JSONField(default=dict)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["channel", "external_id"], name="one_identity"),
        )
