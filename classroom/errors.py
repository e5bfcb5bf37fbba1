"""The errors that are not faults."""

from django.utils.translation import gettext as _


class Refusal(Exception):
    """A request that a rule of the classroom forbids. The message is for the person who asked."""


class NotYours(Refusal):
    """The thing is someone else's or does not exist. It does not say which, so nothing leaks."""

    def __init__(self, complaint: str = "") -> None:
        super().__init__(complaint or _("Only the course's instructors can do that."))


class UnknownCode(Refusal):
    """A secret that opens nothing, and so may have been a guess."""


class Stale(Refusal):
    """A change made from a version that has been replaced. Nothing of it was saved.

    A front end shows the newer state, and keeps what was typed.
    """
