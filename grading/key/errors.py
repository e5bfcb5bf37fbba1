"""A key that cannot be read."""

from grading.errors import InputError


class KeyFault(InputError):
    """A fault in a key, worded for the teacher. `location` names the question's field at fault."""

    def __init__(self, message: str, *location: str | int) -> None:
        super().__init__(message)
        self.location = location
