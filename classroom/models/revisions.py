"""Noticing that a row has changed since someone was shown it."""

from django.db import models

from classroom.errors import Stale


class Revised(models.Model):
    """A row that several people can change. Each change names the revision it was made from."""

    revision = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True

    def advance(self, seen: int, complaint: str) -> None:
        """Go from revision `seen` to the next and lock the row, or else raise `Stale`."""
        unchanged = type(self)._base_manager.filter(pk=self.pk, revision=seen)
        if not unchanged.update(revision=seen + 1):
            raise Stale(complaint)
        self.revision = seen + 1
