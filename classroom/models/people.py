"""People, and the names by which each channel knows them."""

from django.db import models
from django.utils import timezone

DEFAULT_GOAL = 10


class Person(models.Model):
    name = models.TextField()
    # They chose it themself, so an LMS's name for them does not replace it.
    has_own_name = models.BooleanField(default=False)
    may_create_courses = models.BooleanField(default=False)
    # A guest never signed in, and so reaches nothing but the sample course.
    is_guest = models.BooleanField(default=False)
    # The next daily reminder to practise. Empty unless they asked for one.
    remind_at = models.DateTimeField(null=True, db_index=True)
    # How many questions they aim to answer in a course each week. Nought is no goal.
    weekly_goal = models.PositiveSmallIntegerField(default=DEFAULT_GOAL)
    # Whether to tell them of quizzes. See `classroom.notices`.
    wants_notices = models.BooleanField(default=True)
    # When an instructor was last told what waits for review.
    digest_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)


class Identity(models.Model):
    """A person on one channel. `external_id` is also the address of their private chat."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="identities")
    channel = models.CharField(max_length=20)
    external_id = models.CharField(max_length=255)
    language = models.CharField(max_length=35, default="")
    # Notifications go to the identity that a person used last, unless it has blocked the bot.
    seen_at = models.DateTimeField(default=timezone.now)
    is_blocked = models.BooleanField(default=False)
    # Which menu of commands the channel shows them. Empty for the one that everyone starts with.
    menu = models.CharField(max_length=20, default="")
    # When their next message may be handled. See `classroom.queues.inbox`.
    next_turn_at = models.DateTimeField(null=True)
    # Where the conversation stands. Only the bot knows what is in it.
    conversation = models.JSONField(default=dict)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["channel", "external_id"], name="one_identity"),
        )


class SignInLink(models.Model):
    """The digest of a single-use link that signs a browser in."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="sign_in_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class AccountSplit(models.Model):
    """Two accounts of one person, made when an instructor reset their personal code."""

    # What the instructor's code opened, and what it did not.
    part = models.ForeignKey(Person, models.CASCADE, related_name="splits_as_part")
    rest = models.ForeignKey(Person, models.CASCADE, related_name="splits_as_rest")
    created_at = models.DateTimeField(default=timezone.now)
