"""How far a misspelling may be from its word. Loads no data."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from grading.language.contrasts import contrasting

_SOUNDS = [
    ("ph", "f"),
    ("qu", "kw"),
    ("g(?=[eiy])", "j"),
    ("[ts]s?ion|sh[aeiou]n", "shn"),
    ("c(?=[eiy])|z", "s"),
    ("ck|ch(?=[lro])|c(?!h)|q", "k"),
    ("(?<=.)[aeiouy]+", "a"),
    (r"(.)\1+", r"\1"),
    ("a$", ""),
]


def is_slip(form: str, word: str) -> bool:
    """Whether the form is near enough, in letters or in sound, to be a try at the word."""
    distance = OSA.distance(form, word)
    if len(word) < 3 or distance > 5 or word in contrasting(form):
        return False
    if distance <= 1:
        return len(word) > 3 or sorted(form) == sorted(word)
    if len(word) >= 5 and sound(form) == sound(word):
        return True
    return form[0] == word[0] and distance <= (3 if len(word) >= 11 else 2 if len(word) >= 6 else 1)


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    """Roughly how the word is said, with all vowels alike."""
    for spelling, sound in _SOUNDS:
        word = re.sub(spelling, sound, word)
    return word
