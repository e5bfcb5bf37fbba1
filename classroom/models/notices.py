"""What students are told unasked."""

from django.db import models
from django.utils import timezone

from classroom.models.courses import Course, Membership
from classroom.models.messages import OutboxEvent
from classroom.models.people import Person
from classroom.models.quizzes import Quiz


class ClassMessage(models.Model):
    """An instructor's words to every student of a course."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="class_messages")
    author = models.ForeignKey(Person, models.CASCADE, related_name="class_messages")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)


class Notice(models.Model):
    """Something owed to one student. It waits here, where it holds up none of their replies."""

    student = models.ForeignKey(Membership, models.CASCADE, related_name="notices")
    # Those of the outbox event that it becomes.
    kind = models.CharField(max_length=20)
    payload = models.JSONField(default=dict)
    quiz = models.ForeignKey(Quiz, models.CASCADE, null=True, related_name="notices")
    message = models.ForeignKey(ClassMessage, models.CASCADE, null=True, related_name="notices")
    due_at = models.DateTimeField()
    # When it was passed to the outbox.
    released_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["quiz", "student"],
                condition=models.Q(kind=OutboxEvent.Kind.DUE_SOON.value),
                name="one_reminder",
            ),
        )
        indexes = (
            models.Index(
                fields=["due_at"], condition=models.Q(released_at=None), name="to_release"
            ),
        )
