"""Pulman and Sukkarieh's (2005) patterns: a small language over tagged and chunked text.

Every question checks its patterns, so the names that need the lexicon are imported on use.
"""

from grading.patterns.errors import PatternError

__all__ = ["PatternError"]
