"""A question put to one person, their answers to it, and the grader's marks."""

from functools import cached_property

from django.db import models
from django.utils import timezone
from pydantic import TypeAdapter

import grading
from classroom.models.courses import Course
from classroom.models.people import Identity, Person
from classroom.models.questions import QuestionVersion
from classroom.models.quizzes import QuizItem

GRADE_JSON = TypeAdapter(grading.Grade)


class Exercise(models.Model):
    """One person's go at one question: an item of a quiz or, without one, a round of practice."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="exercises")
    course = models.ForeignKey(Course, models.CASCADE, related_name="exercises")
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="exercises")
    item = models.ForeignKey(QuizItem, models.CASCADE, null=True, related_name="exercises")
    attempts = models.PositiveSmallIntegerField()
    asked_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "item"], name="one_go_an_item"),)


class Submission(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting"
        GRADED = "graded"
        FAILED = "failed"

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="submissions")
    # Where the mark is sent.
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="submissions")
    text = models.TextField()
    sent_at = models.DateTimeField()

    status = models.CharField(max_length=20, choices=Status, default=Status.WAITING)
    # Which grading of this answer is wanted. A grade is unique by submission and run.
    run = models.PositiveSmallIntegerField(default=1)
    tries = models.PositiveSmallIntegerField(default=0)
    enqueued_at = models.DateTimeField(default=timezone.now)
    claimed_until = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = (
            models.Index(
                fields=["enqueued_at"], condition=models.Q(status="waiting"), name="to_grade"
            ),
        )


class Grade(models.Model):
    """The machine's mark."""

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="grades")
    run = models.PositiveSmallIntegerField()
    marks = models.FloatField()
    max_marks = models.FloatField()
    signature = models.TextField()
    # The whole `grading.Grade`, with its points and evidence.
    data = models.JSONField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["submission", "run"], name="one_grade_a_run"),
        )

    @cached_property
    def result(self) -> grading.Grade:
        return GRADE_JSON.validate_python(self.data)
