"""What the reader of each bank format yields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from grading.files.source import Place
from grading.question import PatternClass
from grading.records import Location


@dataclass(frozen=True)
class Entry:
    """One question's fields, not yet checked."""

    place: Place
    fields: Mapping[str, Any]
    lines: Mapping[Location, int] = field(default_factory=dict)
    """Where its parts are, in a format that spreads a question over several lines."""
    classes: tuple[PatternClass, ...] = ()
    """The pattern classes that its bank defines for every question."""

    def place_of(self, location: Location) -> Place:
        while location and location not in self.lines:
            location = location[:-1]
        return Place(self.place.path, self.lines.get(location, self.place.line))
