"""What was sent to the optional second reader, and what came back."""

from django.db import models
from django.utils import timezone

from classroom.models.answers import Submission


class SecondReading(models.Model):
    """An answer's one referral. It is made before the call, so that none is sent twice."""

    submission = models.OneToOneField(Submission, models.CASCADE, related_name="second_reading")
    model = models.TextField()
    # Of the question, the key and the answer, as they were read.
    digest = models.CharField(max_length=64, db_index=True)
    # A `Reading`, which holds no text. Null until the reply comes, and after a failure.
    data = models.JSONField(null=True)
    # Null where the reading was copied from the same answer, and nothing was sent.
    sent_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)


class SecondReaderDay(models.Model):
    """How many calls were made on one day, in UTC. Erasing an answer gives no call back."""

    day = models.DateField(unique=True)
    calls = models.PositiveIntegerField(default=0)
