"""Questions, their immutable versions, and the courses that use them."""

from functools import cached_property

from django.db import models
from django.utils import timezone

import grading
from classroom.models.courses import Course
from classroom.models.fingerprints import FingerprintField, KeyWordsField
from classroom.models.people import Person


class Question(models.Model):
    # The id that the question has in a bank file.
    key = models.TextField()
    # Empty when the operator imported it.
    author = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="questions")
    # A retired question is neither posted nor practised. Its marks stay.
    retired_at = models.DateTimeField(null=True)
    # The first original, for a copy of a copy too. See `classroom.library.ownership`.
    copied_from = models.ForeignKey("self", models.SET_NULL, null=True, related_name="copies")

    @property
    def family(self) -> int:
        """An id that is the same for a question and its copies."""
        return self.copied_from_id or self.id

    @property
    def latest(self) -> "QuestionVersion":
        return self.versions.latest("id")


class Picture(models.Model):
    """A JPEG, kept in the database so that every process and every backup has it."""

    owner = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="pictures")
    data = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)


class QuestionVersion(models.Model):
    """A question as it was saved once. It never changes, so a mark can name what earned it."""

    class How(models.TextChoices):
        WRITTEN = "written"
        EDITED = "edited"
        IMPORTED = "imported"
        RESTORED = "restored"
        UNDONE = "undone", "Import undone"

    question = models.ForeignKey(Question, models.CASCADE, related_name="versions")
    # A `grading.Question` as JSON: a new field of the marking scheme needs no migration.
    data = models.JSONField()
    # Both follow from `data`. See `classroom.studying.same_question`.
    fingerprint = FingerprintField(default="", db_index=True)
    key_words = KeyWordsField(default="")
    picture = models.ForeignKey(Picture, models.PROTECT, null=True, related_name="versions")
    # Empty for the operator, and for someone who was erased.
    made_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")
    # Empty where a release before the history did not record it.
    how = models.CharField(max_length=20, choices=How, default="")
    created_at = models.DateTimeField(default=timezone.now)

    @cached_property
    def content(self) -> grading.Question:
        return grading.Question.model_validate(self.data)


class CourseQuestion(models.Model):
    """A question's place in a course. Its earliest place is its home."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="course_questions")
    question = models.ForeignKey(Question, models.CASCADE, related_name="course_questions")
    for_practice = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["course", "question"], name="one_listing"),)
