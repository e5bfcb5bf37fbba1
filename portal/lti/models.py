"""What is known of each LMS.

People and courses hang from one deployment of one platform, and are only ever looked up through
it. Nothing is matched by name or e-mail address, so no LMS can speak for another's people.
"""

from django.db import models
from django.utils import timezone

from classroom.models import Course, Identity, Quiz, Role


class SigningKey(models.Model):
    """This server's private key, in the database so that every process signs with the same one."""

    pem = models.TextField()


class RegistrationToken(models.Model):
    """The operator's permission to register one platform."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class Platform(models.Model):
    name = models.TextField()
    issuer = models.CharField(max_length=255)
    # Unique whatever the issuer: a platform that borrowed another's id and token address would
    # be handed that platform's access tokens.
    client_id = models.CharField(max_length=255, unique=True)
    authorization_url = models.TextField()
    token_url = models.TextField()
    keys_url = models.TextField()
    # True when it was registered before the LMS had made a deployment.
    takes_any_deployment = models.BooleanField(default=False)


class Deployment(models.Model):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="deployments")
    external_id = models.CharField(max_length=255)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["platform", "external_id"], name="one_deployment"),
        )


class SpentNonce(models.Model):
    """A launch that has been accepted, kept for as long as it could be replayed."""

    nonce = models.CharField(max_length=64, unique=True)
    spent_at = models.DateTimeField(default=timezone.now, db_index=True)


class LmsUser(models.Model):
    """An LMS's user. It leads to an identity, which stays theirs when two people are merged."""

    deployment = models.ForeignKey(Deployment, models.CASCADE, related_name="accounts")
    subject = models.CharField(max_length=255)
    identity = models.OneToOneField(Identity, models.CASCADE, related_name="+")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["deployment", "subject"], name="one_account"),
        )


class Context(models.Model):
    """An LMS's course."""

    deployment = models.ForeignKey(Deployment, models.CASCADE, related_name="contexts")
    external_id = models.CharField(max_length=255)
    title = models.TextField(default="")
    # Empty until an instructor connects it.
    course = models.OneToOneField(Course, models.SET_NULL, null=True, related_name="lms_context")
    # Each is empty unless the LMS offers that service.
    members_url = models.TextField(default="")
    columns_url = models.TextField(default="")
    columns_scope = models.TextField(default="")

    sync_asked_at = models.DateTimeField(null=True)
    synced_at = models.DateTimeField(null=True)
    sync_error = models.TextField(default="")

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["deployment", "external_id"], name="one_context"),
        )


class Enrolment(models.Model):
    """The role that the LMS last gave someone. Their membership follows when it changes."""

    context = models.ForeignKey(Context, models.CASCADE, related_name="enrolments")
    account = models.ForeignKey(LmsUser, models.CASCADE, related_name="enrolments")
    role = models.CharField(max_length=20, choices=Role)
    heard_at = models.DateTimeField(default=timezone.now)
    # Whether a roster has named them. One never names an administrator who only visits.
    is_listed = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["context", "account"], name="one_enrolment"),
        )


class Column(models.Model):
    """A line item in the LMS's gradebook, and the quiz whose marks fill it."""

    context = models.ForeignKey(Context, models.CASCADE, related_name="columns")
    url = models.TextField()
    quiz = models.ForeignKey(Quiz, models.CASCADE, related_name="lms_columns")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["context", "url"], name="one_column"),)


class Cell(models.Model):
    """What the LMS was last told about one student in one column."""

    column = models.ForeignKey(Column, models.CASCADE, related_name="cells")
    account = models.ForeignKey(LmsUser, models.CASCADE, related_name="cells")
    # Empty from the start of a request until its reply, since the LMS may or may not have it.
    score = models.JSONField(null=True)
    stamped_at = models.DateTimeField()
    # Why the LMS refused that score.
    error = models.TextField(default="")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["column", "account"], name="one_cell"),)
