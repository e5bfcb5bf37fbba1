"""The photos and voice notes that students answer with."""

from django.db import models
from django.utils import timezone

from classroom.models.answers import Submission
from classroom.models.people import Identity

JPEG = "image/jpeg"
_NAMES = {
    JPEG: "photo.jpg",
    "audio/ogg": "voice-note.ogg",
    "audio/mp4": "voice-note.m4a",
    "audio/mpeg": "voice-note.mp3",
    "audio/wav": "voice-note.wav",
    "audio/webm": "voice-note.webm",
}


class _Listed(models.Manager["AnswerFile"]):
    """Files in the order sent. Their bytes are read only when asked for."""

    def get_queryset(self) -> "models.QuerySet[AnswerFile]":
        return super().get_queryset().defer("data").order_by("id")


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

    objects = _Listed()

    @property
    def is_photo(self) -> bool:
        return self.content_type == JPEG

    @property
    def name(self) -> str:
        """A name to save it under. The sender's own is not kept."""
        return _NAMES[self.content_type]
