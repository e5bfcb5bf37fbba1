"""Errors whose message is fit to show to a user."""


class GradingError(Exception):
    """The base of this package's errors."""


class InputError(GradingError, ValueError):
    """A file, question or answer that cannot be used, with the place and the cause."""


class GraderUnavailableError(GradingError):
    """A grading method that cannot start, with what to do about it."""


class NotReadyError(GradingError):
    """A model that the answer needs is still being fetched. Try again shortly."""
