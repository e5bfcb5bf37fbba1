"""Courses, who is in them, and the group chats they post to."""

from zoneinfo import ZoneInfo

from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from classroom.codes import short_code
from classroom.models.messages import Address
from classroom.models.people import Person
from classroom.models.revisions import Revised


class Course(Revised):
    name = models.TextField()
    join_code = models.CharField(max_length=16, unique=True, default=short_code)
    # The links under posts that are older than this admit nobody new.
    code_made_at = models.DateTimeField(default=timezone.now)
    # An IANA name. Empty until an instructor gives one.
    time_zone = models.CharField(max_length=64, default="")
    # As `classroom.notices.quiet_hours` reads them. Empty for the school's.
    quiet_hours = models.CharField(max_length=20, default="")
    is_sample = models.BooleanField(default=False)
    # One person's own set of questions, which nobody else can join.
    is_private = models.BooleanField(default=False)
    # Whether its students have "Ask my teacher".
    takes_questions = models.BooleanField(default=True)
    archived_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                Lower("name"), condition=models.Q(is_private=False), name="one_course_a_name"
            ),
        )

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")


class Role(models.TextChoices):
    STUDENT = "student"
    INSTRUCTOR = "instructor"
    # Kept as a row, so that the join code does not let them straight back in.
    REMOVED = "removed"


class Membership(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="memberships")
    course = models.ForeignKey(Course, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role, default=Role.STUDENT)
    # The course chosen last is the one that a bare command acts on.
    chosen_at = models.DateTimeField(default=timezone.now)
    # Whether practice has told them that the course's instructors see how much of it they do.
    is_told_of_card = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "course"], name="one_role"),)

    @property
    def teaches(self) -> bool:
        return self.role == Role.INSTRUCTOR

    @property
    def name(self) -> str:
        """The name on the class list, or else the one that their channel gave."""
        entry = getattr(self, "roster_entry", None)
        return entry.name if entry else self.person.name


class RosterEntry(models.Model):
    """A name on the class list, and the student who has claimed it."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="roster")
    name = models.TextField()
    # For instructors only: the whole row, where release 0.1.0 took more than a name for one.
    pasted = models.TextField(default="")
    membership = models.OneToOneField(
        Membership, models.SET_NULL, null=True, related_name="roster_entry"
    )


class Invitation(models.Model):
    """A single-use invitation to teach, in one course or in courses to come."""

    # Empty when the operator gave it, and only then may its holder create courses.
    invited_by = models.ForeignKey(Person, models.CASCADE, null=True, related_name="+")
    # Its holder takes the place of the course's instructors.
    takes_over = models.BooleanField(default=False)
    digest = models.CharField(max_length=64, unique=True)
    course = models.ForeignKey(Course, models.CASCADE, null=True)
    expires_at = models.DateTimeField()


class Group(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="groups")
    channel = models.CharField(max_length=20)
    chat = models.CharField(max_length=255)
    thread = models.CharField(max_length=255, default="")
    title = models.TextField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["channel", "chat", "thread"], name="one_link_a_group"),
        )

    @property
    def address(self) -> Address:
        return Address(self.channel, self.chat, self.thread)
