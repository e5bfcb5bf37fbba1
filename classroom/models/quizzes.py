"""Questions set to a class, whose marks count."""

from datetime import datetime

from django.db import models
from django.utils import timezone

from classroom.codes import long_code
from classroom.models.courses import Course, Group
from classroom.models.questions import QuestionVersion

DEFAULT_ATTEMPTS = 2


class Quiz(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="quizzes")
    groups = models.ManyToManyField(Group, related_name="quizzes")
    # In the link under a group's post. Whoever holds it may join the course and answer.
    code = models.CharField(max_length=16, unique=True, default=long_code)
    attempts = models.PositiveSmallIntegerField(default=DEFAULT_ATTEMPTS)
    posted_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True)

    def is_open_at(self, moment: datetime) -> bool:
        return self.closes_at is None or moment < self.closes_at

    @property
    def first_item(self) -> "QuizItem":
        return self.items.earliest("id")


class QuizItem(models.Model):
    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="items")
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="quiz_items")
