"""The photos and voice notes that students answer with."""

from django.db import models
from django.utils import timezone

from classroom.models.answers import Submission
from classroom.models.people import Identity

JPEG = "image/jpeg"


class AnswerFile(models.Model):
    """A photo or a voice note, kept in the database so that every process and backup has it."""

    sender = models.ForeignKey(Identity, models.CASCADE, related_name="files")
    # Its channel's id for this one file, so that a second delivery is not kept again.
    external_id = models.CharField(max_length=255, unique=True)
    # The message that held it. The photos of an album share one.
    message_id = models.CharField(max_length=255)
    # Empty until that message is taken as an answer.
    submission = models.ForeignKey(Submission, models.CASCADE, null=True, related_name="files")
    # Found from its bytes, whatever the sender called it.
    content_type = models.CharField(max_length=20)
    size = models.PositiveIntegerField()
    data = models.BinaryField()
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def is_photo(self) -> bool:
        return self.content_type == JPEG
