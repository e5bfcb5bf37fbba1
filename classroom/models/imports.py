"""The record of what each file or pasted test brought into a course."""

from django.db import models
from django.utils import timezone

from classroom.models.courses import Course
from classroom.models.people import Person
from classroom.models.questions import Question, QuestionVersion


class Import(models.Model):
    """One import that changed something."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="imports")
    # Empty when the operator ran it.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="imports")
    # The file's name. Empty for a pasted test.
    name = models.TextField()
    added = models.PositiveIntegerField()
    changed = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True)


class ImportedRow(models.Model):
    """Which question a row of the file stood for, and what the import did to it."""

    source = models.ForeignKey(Import, models.CASCADE, related_name="rows")
    # A workbook's tab. Each numbers its rows by itself.
    tab = models.TextField()
    # The id as the file wrote it. Empty if it gave none.
    written_id = models.TextField()
    question = models.ForeignKey(Question, models.CASCADE, related_name="imported_rows")
    # The version that it replaced, and the one that it made. An unchanged row has neither.
    before = models.ForeignKey(QuestionVersion, models.SET_NULL, null=True, related_name="+")
    after = models.ForeignKey(QuestionVersion, models.SET_NULL, null=True, related_name="+")
    is_new = models.BooleanField(default=False)
    # It opened for practice a question that the course had kept hidden.
    opened_practice = models.BooleanField(default=False)
