"""Courses, who is in them, and the group chats they post to."""

from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

from classroom.codes import short_code
from classroom.models.mail import Address
from classroom.models.people import Person


class Course(models.Model):
    name = models.TextField()
    join_code = models.CharField(max_length=16, unique=True, default=short_code)
    is_sample = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(Lower("name"), name="one_course_a_name"),)


class Role(models.TextChoices):
    STUDENT = "student"
    INSTRUCTOR = "instructor"


class Membership(models.Model):
    person = models.ForeignKey(Person, models.CASCADE, related_name="memberships")
    course = models.ForeignKey(Course, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=20, choices=Role, default=Role.STUDENT)
    # The course chosen last is the one that a bare command acts on.
    chosen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "course"], name="one_role"),)

    @property
    def teaches(self) -> bool:
        return self.role == Role.INSTRUCTOR


class Invitation(models.Model):
    """The operator's single-use invitation to teach, in one course or in courses to come."""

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
