"""An answer that a person has marked, for a grader to learn from."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MarkedAnswer:
    text: str
    marks: float
    """On the question's scale."""
    highlights: tuple[str, ...] = ()
    """The parts of the text that earned marks."""
    points: tuple[str, ...] | None = None
    """The ids of the points that the person ticked. None for a bare mark."""
