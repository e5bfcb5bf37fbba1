"""Questions whose whole answer is yes or no, true or false. The model has nothing to compare."""

import re

from grading.language.stopwords import FUNCTION_WORDS
from grading.language.wording import Wording

_KEYS = {"yes": True, "true": True, "no": False, "false": False}
_YES = "yes|y|yeah|yea|yep|yup|true|t|correct|right|of course"
_NO = "no|n|nope|nah|false|f|incorrect|wrong|untrue|not true|not correct|of course not"
_LEAD = r"(?:(?:i think|i guess|i'd say|it's|its|it is|that's|that is|this is|the answer is)\W+)*"
_OPENING = re.compile(rf"\W*{_LEAD}(?:(?P<no>{_NO})|{_YES})(?![\w'-])")
_SHRUG = re.compile(r"\W*no (?:idea|clue|one|comment)\b")
_OTHER = re.compile(rf"(?:\bor|\band|\bmaybe|/|^)\W*(?:(?P<no>{_NO})|{_YES})\W*$")


def verdict_key(key: str) -> bool | None:
    return _KEYS.get(key.strip(" .!").lower())


def is_evasive(said: Wording) -> bool:
    """A shrug, or both verdicts at once."""
    text = said.text.lower()
    opening = _OPENING.match(text)
    other = _OTHER.search(text[opening.end() :]) if opening else None
    hedges = opening and other and (other["no"] is None) != (opening["no"] is None)
    return bool(hedges or _SHRUG.match(text))


def verdict_of(said: Wording, question: Wording) -> bool | None:
    """By the answer's opening word, or by whether it repeats the question or denies it."""
    text = said.text.lower()
    if opening := _OPENING.match(text):
        following = re.match(r" ([a-z]+)", text[opening.end() :])
        # In "no animal can" and "right angles are", the word is no verdict.
        if not following or following[1] in FUNCTION_WORDS:
            return opening["no"] is None
    adds = [word for word in said.without(question) if not word.is_stop]
    is_about_it = said.roots & question.roots or re.match(r"(?:it|they|he|she) ", text)
    return said.denials % 2 == question.denials % 2 if is_about_it and not adds else None
