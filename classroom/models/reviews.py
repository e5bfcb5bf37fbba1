"""Answers that wait for an instructor, and the marks that instructors give."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.models.answers import Submission
from classroom.models.people import Person
from classroom.models.questions import Question, QuestionVersion

NOTE_BREAK = "\n\n"


class Review(models.Model):
    """An answer's place in its instructors' queue."""

    class Reason(models.IntegerChoices):
        """Why an answer waits."""

        APPEAL = 1
        # The grader gave up on it.
        UNGRADED = 2
        # A regrade would lower a mark that the student has seen.
        LOWER = 3
        UNSURE = 4
        # An open answer, a photo or a voice note, which has no mark until a person gives one.
        OPEN = 5

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="reviews")
    reason = models.PositiveSmallIntegerField(choices=Reason)
    # The student's own words, with an appeal. A later note is added after `NOTE_BREAK`.
    note = models.TextField(default="")
    # The lower mark that a regrade gave. An appeal can have one too.
    proposed = models.FloatField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["submission"], condition=models.Q(closed_at=None), name="one_open_review"
            ),
        )

    @property
    def notes(self) -> list[str]:
        return [each for each in self.note.split(NOTE_BREAK) if each]


class Mark(models.Model):
    """An instructor's mark. The latest wins over the machine's, and survives regrading.

    The grader learns from these rows alone, so erasing an answer erases what it taught.
    """

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="instructor_marks")
    # Repeats the version's, because every grading looks up the marks of its question.
    question = models.ForeignKey(Question, models.CASCADE, related_name="+")
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="+")
    marker = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="marks_given")
    marks = models.FloatField()
    # The ids of the points that earn it. Null for a bare mark.
    ticks = models.JSONField(null=True)
    # False where a student was only allowed to keep a mark that a regrade would have lowered.
    teaches = models.BooleanField(default=True)
    # What stood before. The same figure means that the instructor confirmed it.
    replaced = models.FloatField(null=True)
    # The current comment. A mark given without one repeats the one before it.
    comment = models.TextField(default="")
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def marker_name(self) -> str:
        return self.marker.name if self.marker else _("A former instructor")
