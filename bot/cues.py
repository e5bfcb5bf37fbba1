"""A nudge towards a missed point, for when the instructor wrote no hint."""

import re

_WORD = re.compile(r"[^\W_]+(?:['’.,][^\W_]+)*")
# Words that hold a phrase together and answer nothing. "Not", "more" and the like can be the key.
_GLUE = {"a", "an", "the", "it", "its", "that", "which", "is", "are", "be", "and", "so"}
_GLUE |= {"of", "to", "in", "into", "on", "by", "for", "from", "with", "as", "at", "than"}
_MAX_WORDS = 8
_SHORTEST_WITH_INITIAL = 4


def cue(point: str, question: str) -> str | None:
    """The point's outline, with initials for its key words. None if nothing is safe to show."""
    words = _WORD.findall(point)
    # In "Is it an acid or a base?" a first letter would be the whole answer.
    offered = {word.casefold() for word in _WORD.findall(question)}

    def mask(word: str) -> str:
        if word.casefold() in _GLUE:
            return word
        safe = word.isalpha() and len(word) >= _SHORTEST_WITH_INITIAL
        return f"{word[0]}___" if safe and word.casefold() not in offered else "___"

    outline = [mask(word) for word in words[:_MAX_WORDS]]
    if not any(part.endswith("___") and part != "___" for part in outline):
        return None
    return " ".join(outline) + (" …" if len(words) > _MAX_WORDS else "")
