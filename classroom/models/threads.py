"""What a student and a course's instructors write to each other."""

from django.db import models
from django.utils import timezone

from classroom.models.courses import Course
from classroom.models.exercises import Exercise
from classroom.models.people import Person


class Thread(models.Model):
    """A student's question to their instructors, or an alert that they may be at risk."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="threads")
    course = models.ForeignKey(Course, models.CASCADE, related_name="threads")
    # What they were answering, if anything, and its text as it was put to them.
    exercise = models.ForeignKey(Exercise, models.SET_NULL, null=True, related_name="threads")
    question = models.TextField(default="")
    # The time of their first message that no instructor has dealt with.
    waiting_since = models.DateTimeField(null=True, db_index=True)
    updated_at = models.DateTimeField(default=timezone.now)

    is_alert = models.BooleanField(default=False)
    # Whether any of its messages surely suggested harm.
    is_sure = models.BooleanField(default=False)
    acknowledged_at = models.DateTimeField(null=True)
    acknowledged_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")

    OPEN_ALERT = models.Q(is_alert=True, acknowledged_at=None)

    @property
    def is_open_alert(self) -> bool:
        return self.is_alert and self.acknowledged_at is None


class ThreadMessage(models.Model):
    thread = models.ForeignKey(Thread, models.CASCADE, related_name="messages")
    # Empty when the student wrote it.
    instructor = models.ForeignKey(Person, models.CASCADE, null=True, related_name="replies")
    text = models.TextField()
    # It raised an alert, and the student then said that it was only an answer.
    was_an_answer = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("id",)
