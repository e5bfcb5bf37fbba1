"""Answers, and the grader's marks."""

from functools import cached_property
from typing import TYPE_CHECKING, TypedDict

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy
from pydantic import TypeAdapter

import grading
from classroom.marks import findings
from classroom.models.exercises import Exercise
from classroom.models.messages import InboxMessage
from classroom.models.people import Identity, Person
from classroom.models.questions import Question, QuestionVersion
from classroom.models.revisions import Revised

if TYPE_CHECKING:
    from classroom.models.reviews import Mark, Review

GRADE_JSON = TypeAdapter(grading.Grade)


class Addition(TypedDict):
    """A message that was put at the end of an answer's text."""

    start: int
    message_id: str
    at: str
    # What the text before it had earned.
    marks_before: float


class Submission(Revised):
    """An answer. Its revision goes up with an instructor's mark, an appeal, or a note on one."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        REGRADING = "regrading"
        GRADED = "graded"
        FAILED = "failed"

    class Source(models.TextChoices):
        GRADER = "grader"
        INSTRUCTOR = "instructor"
        # An instructor's mark for the same answer from someone else.
        PRECEDENT = "precedent"
        # An instructor let it stand when a regrade would have lowered it.
        KEPT = "kept"

    class SetAside(models.TextChoices):
        """Why an answer does not count, once its author's two accounts have been merged."""

        OVER_LIMIT = "over_limit", gettext_lazy("it was past the limit on attempts")
        AFTER_REVEAL = "after_reveal", gettext_lazy("the model answer had been seen")

    # No regrade changes a mark from these sources.
    BY_A_PERSON = (Source.INSTRUCTOR, Source.KEPT)

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="submissions")
    # Where the mark is sent, and that channel's id for the message that held the answer.
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="submissions")
    message_id = models.CharField(max_length=255, default="")
    text = models.TextField()
    # Each `Addition`, for an answer that was built over several messages.
    additions = models.JSONField(null=True)
    # Its message, if that may turn out to be no answer. A worker reads it before the first grade.
    received = models.ForeignKey(InboxMessage, models.SET_NULL, null=True, related_name="+")
    # It has photos or a voice note. With "only", the text is no answer, and no grader reads it.
    has_files = models.BooleanField(default=False)
    is_files_only = models.BooleanField(default=False)
    sent_at = models.DateTimeField()
    # Empty for an attempt that can count. See `classroom.accounts.merged_attempts`.
    set_aside = models.CharField(max_length=20, choices=SetAside, default="")

    # The final mark, out of the exercise's worth, and the grade that explains it. Only
    # `classroom.marks.final_marks` writes these, so a gradebook needs no other table.
    marks = models.FloatField(null=True)
    source = models.CharField(max_length=20, choices=Source, default=Source.GRADER)
    # The ids of the points that a person ticked for it. Null for any other mark.
    ticks = models.JSONField(null=True)
    grade = models.ForeignKey("Grade", models.SET_NULL, null=True, related_name="+")
    # The mark and the worth that the student last saw, until they are told of a new worth.
    rescaled_from = models.JSONField(null=True)
    # The student's own word, where the grader was unsure. See `classroom.studying.self_checks`.
    had_it = models.BooleanField(null=True)

    status = models.CharField(max_length=20, choices=Status, default=Status.WAITING)
    # Which grading of this answer is wanted. A grade is unique by submission and run.
    run = models.PositiveIntegerField(default=1)
    tries = models.PositiveSmallIntegerField(default=0)
    enqueued_at = models.DateTimeField(default=timezone.now)
    claimed_until = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = (
            models.Index(
                fields=["enqueued_at"], condition=models.Q(status="waiting"), name="to_grade"
            ),
            models.Index(fields=["id"], condition=models.Q(status="regrading"), name="to_regrade"),
        )

    def note_change(self) -> None:
        """Make every desk and card that shows it stale. The caller has locked its row."""
        self.revision += 1
        self.save(update_fields=["revision"])

    @property
    def last_words(self) -> str:
        """The text of its latest message."""
        return self.text[self.additions[-1]["start"] :] if self.additions else self.text

    @property
    def explanation(self) -> grading.Grade | None:
        """The findings that add up to the final mark, if any do."""
        question, grade = self.exercise.version.content, self.grade.result if self.grade else None
        return findings.behind(question, self.text, self.marks, self.ticks, grade)

    @property
    def is_by_second_reader(self) -> bool:
        """Whether the second reader decided the final mark."""
        grade = self.grade if self.source == self.Source.GRADER else None
        return grade is not None and grade.result.is_by_second_reader

    @property
    def needs_a_person(self) -> bool:
        """Whether only a person can mark it, and nobody has."""
        question = self.exercise.version.content
        return self.marks is None and (self.is_files_only or findings.is_open(question))

    @property
    def is_in_doubt(self) -> bool:
        """Whether its final mark is one that the grader was unsure of."""
        is_the_graders = self.marks is not None and self.source == self.Source.GRADER
        return is_the_graders and self.grade is not None and self.grade.result.provisional

    @property
    def is_surely_right(self) -> bool:
        return self.marks == self.exercise.worth and not self.is_in_doubt

    # These use prefetched `instructor_marks`, `reviews` and `grades`.

    @property
    def latest_mark(self) -> "Mark | None":
        """The instructor's latest mark, if there is one."""
        return max(self.instructor_marks.all(), key=lambda mark: mark.id, default=None)

    @property
    def comment(self) -> str:
        """The comment on the instructor's latest mark."""
        return given.comment if (given := self.latest_mark) else ""

    @property
    def is_contested(self) -> bool:
        """Whether a regrade gave it less than its final mark."""
        review = self.open_review
        return self.source == self.Source.KEPT or bool(review and review.proposed is not None)

    @property
    def open_review(self) -> "Review | None":
        return next((each for each in self.reviews.all() if each.closed_at is None), None)

    @property
    def is_appealed(self) -> bool:
        review = self.open_review
        return review is not None and review.reason == review.Reason.APPEAL

    @property
    def is_with_instructor(self) -> bool:
        """Whether it is in the review queue, which drops withdrawn questions and ended courses."""
        exercise = self.exercise
        is_dropped = exercise.course.archived_at or (exercise.item and exercise.item.is_void)
        return not is_dropped and self.open_review is not None

    @property
    def findings_to_review(self) -> grading.Grade | None:
        """The findings behind a regrade's proposed lower mark, or else behind the final mark."""
        if not (review := self.open_review) or review.proposed is None:
            return self.explanation
        latest = max(self.grades.all(), key=lambda grade: grade.id)
        question = self.exercise.version.content
        return findings.behind(question, self.text, review.proposed, None, latest.result)


class Grade(models.Model):
    """The grader's mark for an answer."""

    submission = models.ForeignKey(Submission, models.CASCADE, related_name="grades")
    version = models.ForeignKey(QuestionVersion, models.PROTECT, related_name="+")
    run = models.PositiveIntegerField()
    marks = models.FloatField()
    max_marks = models.FloatField()
    signature = models.TextField()
    # The whole `grading.Grade`, with its points and evidence.
    data = models.JSONField()
    # From the worker's claim until it was saved.
    seconds = models.FloatField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["submission", "run"], name="one_grade_a_run"),
        )

    @cached_property
    def result(self) -> grading.Grade:
        return GRADE_JSON.validate_python(self.data)


class PracticeCard(models.Model):
    """How well a person knows a question. It is worked out from their answers alone."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="practice_cards")
    question = models.ForeignKey(Question, models.CASCADE, related_name="practice_cards")
    # An `fsrs.Card`.
    card = models.JSONField()
    due_at = models.DateTimeField()
    # The share of the marks that they earned unaided when last asked.
    share = models.FloatField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["person", "question"], name="one_memory"),)
