"""The questions of a closed quiz that a student has been set to do again."""

from django.db import models
from django.utils import timezone

from classroom.models.people import Person
from classroom.models.quizzes import QuizItem


class Correction(models.Model):
    """A question that one student missed. They answer it as practice, so it earns no mark."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="corrections")
    item = models.ForeignKey(QuizItem, models.CASCADE, related_name="corrections")
    set_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "item"], name="one_correction"),)
