"""What the reader of each bank format yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from grading.files.source import Notice, Place
from grading.question import PatternClass
from grading.records.errors import Location

MAX_QUESTIONS = 10_000
TOO_MANY = f"a bank holds at most {MAX_QUESTIONS:,} questions"


@dataclass(frozen=True)
class Entry:
    """One question's fields, not yet checked."""

    place: Place
    fields: Mapping[str, Any]
    lines: Mapping[Location, int] = field(default_factory=dict)
    """Where its parts are, in a format that spreads a question over several lines."""
    classes: tuple[PatternClass, ...] = ()
    """The pattern classes that its bank defines for every question."""
    name: str = ""
    """What another program calls it, which need not be unique."""
    warnings: Sequence[str] = ()
    is_foreign: bool = False
    """Written for another program, so a fault skips it and does not refuse its bank."""
    blank: frozenset[str] = frozenset()
    """The fields whose cells are empty, in a sheet that has columns for them."""

    def place_of(self, location: Location) -> Place:
        while location and location not in self.lines:
            location = location[:-1]
        return replace(self.place, number=self.lines.get(location, self.place.number))


class Skip(Notice):
    """A question that cannot be used."""


Found = Entry | Skip | Notice
"""A plain notice is a warning about the file."""
