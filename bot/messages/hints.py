"""A hint at a missed point, for when the instructor wrote none."""

import re

_WORD = re.compile(r"[^\W_]+(?:['’.,][^\W_]+)*")
# Words that hold a phrase together and answer nothing. "Not", "more" and the like can be the key.
_GLUE = {"a", "an", "the", "it", "its", "that", "which", "is", "are", "be", "and", "so", "any"}
_GLUE |= {"of", "to", "in", "into", "on", "by", "for", "from", "with", "as", "at", "than", "if"}
_GLUE |= {"because", "they", "their", "was", "were", "would", "will", "when", "this", "you"}
# In "Is it an acid or a base?" the answer is among the question's own words.
_OFFERS_A_CHOICE = re.compile(
    r"\b(?:or|which|who|whether|choose|compare\w*|order|rank)\b"
    r"|(?:^|[.?!]\s+)(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have)\b",
    re.IGNORECASE,
)
_MAX_WORDS = 14
_SHORTEST_WITH_INITIAL = 4


def hint_for(point: str, question: str) -> str | None:
    """The point with gaps for its key words. None if nothing is safe to show."""
    words = _WORD.findall(point)
    asked = {word.casefold() for word in _WORD.findall(question)}
    # A point made only of the question's words must be picking among them.
    is_choice = _OFFERS_A_CHOICE.search(question) or {w.casefold() for w in words} <= asked | _GLUE

    def mask(word: str) -> str:
        if word.casefold() in _GLUE:
            return word
        if word.casefold() in asked:
            return "___" if is_choice else word
        return f"{word[0]}___" if word.isalpha() and len(word) >= _SHORTEST_WITH_INITIAL else "___"

    outline = [mask(word) for word in words[:_MAX_WORDS]]
    if not any(part.endswith("___") and part != "___" for part in outline):
        return None
    return " ".join(outline) + (" …" if len(words) > _MAX_WORDS else "")
