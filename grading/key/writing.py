"""Points written in the notation, for an edit box or a format that holds only text."""

from grading.key.scheme import scheme_text

__all__ = ["scheme_text"]
