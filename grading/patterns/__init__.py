"""Pulman and Sukkarieh's (2005) patterns: a small language over tagged and chunked text.

Every question checks its patterns, so the names that need the lexicon are imported on use.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from grading.patterns.errors import PatternError
from grading.result import Span

if TYPE_CHECKING:
    from grading.question import Question

__all__ = ["PatternError", "find"]


def find(question: "Question", patterns: Sequence[str], answer: str) -> tuple[Span, ...] | None:
    """The evidence for the first of these patterns that matches, or None if none does.

    A match that rests on `NOT( )` alone has no evidence, so test the result against None.
    """
    if not patterns:
        return None
    from grading.patterns.search import search_for

    return search_for(question, tuple(patterns)).find(answer)
