"""A fault in a pattern, shown with a caret under the place."""

import re

from grading.errors import InputError

_CONTEXT = 36


class PatternError(InputError):
    def __init__(self, cause: str, pattern: str | None = None, place: int = 0) -> None:
        super().__init__(cause if pattern is None else f"{cause}\n{_pointer(pattern, place)}")
        self.location: tuple[str | int, ...] = ()
        """The keys that lead to the pattern in its question."""


def _pointer(pattern: str, place: int) -> str:
    start, end = max(0, place - _CONTEXT), place + _CONTEXT
    before = ("…" if start else "") + pattern[start:place]
    after = pattern[place:end] + ("…" if end < len(pattern) else "")
    line = re.sub(r"\s", " ", before + after)
    return f"    {line}\n    {' ' * len(before)}^"
