"""What a browser needs to recognise someone. The rest of a person is in `classroom`."""

from django.db import models
from django.utils import timezone

from classroom.models import Person


class Credentials(models.Model):
    """How a person signs in: an instructor's name and password, or a student's personal code."""

    person = models.OneToOneField(Person, models.CASCADE, related_name="credentials")
    username = models.CharField(max_length=150, unique=True, null=True)
    password = models.CharField(max_length=255, default="")
    code_digest = models.CharField(max_length=64, unique=True, null=True)
    # A browser that signed in before this is signed out.
    sessions_from = models.DateTimeField(null=True)


class ThrottleHit(models.Model):
    """A try at a secret. They are counted in the database, so that every web server agrees."""

    # A digest, since it is made from an address or from whatever was typed as a name.
    key = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)


class ErasedCode(models.Model):
    """A personal code whose owner was erased, so that they can be told when they next try it."""

    digest = models.CharField(max_length=64, unique=True)
    erased_at = models.DateTimeField(default=timezone.now)


class SentForm(models.Model):
    """A form that is being acted on, or the response to it, kept in case it is sent again."""

    # Digests: of all that was sent, and of the loading of the page that sent it.
    name = models.CharField(max_length=64, unique=True)
    page = models.CharField(max_length=64, db_index=True)
    # Encrypted with what was sent. None until the first request has been answered.
    response = models.BinaryField(null=True)
    expires_at = models.DateTimeField(db_index=True)


class UnsentForm(models.Model):
    """A form that arrived after its author's sign-in had ended, and waits for them."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="unsent_forms")
    # As a `SentForm` would be named.
    name = models.CharField(max_length=64, db_index=True)
    # A digest of the browser's cookie, with which the contents are encrypted.
    browser = models.CharField(max_length=64)
    contents = models.BinaryField()
    expires_at = models.DateTimeField(db_index=True)
