"""What a browser needs to recognise someone. The rest of a person is in `classroom`."""

from django.db import models
from django.utils import timezone

from classroom.models import Person


class Credentials(models.Model):
    """An instructor has a name and a password. A student has a personal code."""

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
