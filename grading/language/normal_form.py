"""What is left of a text without the differences that no marker would notice."""

import re
from functools import lru_cache

from grading.language.alphabets import COMMAS, MARKS, SEMICOLONS, STOPS, UNSPACED

_ARTICLES = {"a", "an", "the"}
_PREAMBLE = re.compile(
    r"^(?:(?:i (?:think|guess|believe|reckon)|(?:the |my )?answer(?: is|:)|it(?:'s| is| was)"
    r"|that(?:'s| is)|its|um+|er+m?|hm+|well|ok(?:ay)?|about|around|approximately|roughly)"
    r"\b[,:]? )+"
    r"|,? i (?:think|guess|believe)\W*$",
    re.IGNORECASE,
)
_PART = re.compile(
    rf"-?\.?\d+(?:[.,]\d+)*|[{UNSPACED}]|(?:[^\W\d_{UNSPACED}][{MARKS}]*)+|(?<!\w)-|-(?!\w)|!="
    rf"|[^\w\s.,;:!?'\"¿¡{STOPS}{COMMAS}{SEMICOLONS}-]"
)


def without_preamble(text: str) -> str:
    return _PREAMBLE.sub("", text)


@lru_cache(maxsize=1024)
def normal_form(text: str) -> tuple[str, ...]:
    """A text without case, articles, sentence punctuation, or an "I think it's" round it."""
    bare = without_preamble(text).casefold()
    parts = _PART.findall(bare.replace("i\u0307", "i"))  # from the Turkish İ
    # A capital A after the first word, or an A on its own, is a label and no article.
    labelled = re.search(r"\w A\b|\bA (?:is|and|or|has|was)\b", text) or len(parts) == 1
    articles = _ARTICLES - {"a"} if labelled or parts[-1:] == ["a"] else _ARTICLES
    return tuple(part for part in parts if part not in articles) or tuple(parts)
