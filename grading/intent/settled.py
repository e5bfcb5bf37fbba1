"""The cheap facts that show a message to be an attempt, with no need of a model."""

import re
from string import ascii_lowercase

from grading.key.key import Kind
from grading.question import Question

_SYMBOLIC = (Kind.NUMBER, Kind.EXPRESSION, Kind.CHEMISTRY)
# A digit or an equals sign, and no word of three letters.
_WORKING = re.compile(r"(?s)(?=.*[\d=])(?!.*[^\W\d_]{3})")


def is_plainly_an_attempt(text: str, question: Question | None) -> bool:
    """Whether it is only numbers and symbols, or only the key or one of the options."""
    words = _words(text)
    if question is None or question.key.kind is Kind.OPEN or not text.strip():
        return False
    key = question.key
    if _WORKING.match(text) and (key.kind in _SYMBOLIC or "".join(words).isdecimal()):
        return True
    letters = ascii_lowercase[: len(key.choices)]
    wordings = (each for point in key.points for each in point.wordings)
    return words in map(_words, (*key.models, *key.choices, *letters, *wordings))


def _words(text: str) -> list[str]:
    """Its words, or else its symbols, since a key can be ">" or "?"."""
    return re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold())) or text.split()
