"""Work that a front end hands to a worker, other than grading a student's answer."""

from django.db import models
from django.utils import timezone

from classroom.models.courses import Course
from classroom.models.people import Identity, Person


class Job(models.Model):
    class Kind(models.TextChoices):
        TRY_ANSWER = "try_answer"
        ADVISE = "advise"
        GROUP = "group"
        SUMMARISE = "summarise"
        READ_BANK = "read_bank"
        IMPORT_BANK = "import_bank"
        UNDO_IMPORT = "undo_import"
        EXPORT = "export"
        REPORT_REGRADE = "report_regrade"
        DRAFT_QUESTIONS = "draft_questions"
        DRAFT_HELP = "draft_help"

    kind = models.CharField(max_length=20, choices=Kind)
    # It is run with this person's permissions, and only they see how it went.
    person = models.ForeignKey(Person, models.CASCADE, related_name="jobs")
    course = models.ForeignKey(Course, models.CASCADE, related_name="+")
    # The chat that is told when it is done. A page looks for itself.
    reply_to = models.ForeignKey(Identity, models.CASCADE, null=True, related_name="+")
    arguments = models.JSONField()
    # The file that it reads, or the one that it wrote.
    file = models.BinaryField(default=b"")

    result = models.JSONField(null=True)
    error = models.TextField(default="")
    tries = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    enqueued_at = models.DateTimeField(default=timezone.now)
    claimed_until = models.DateTimeField(default=timezone.now)
    done_at = models.DateTimeField(null=True, db_index=True)


class Attachment(models.Model):
    """A file that came with a message. It waits here until the message is handled."""

    owner = models.ForeignKey(Person, models.CASCADE, related_name="attachments")
    name = models.TextField()
    data = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)
