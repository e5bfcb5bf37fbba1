"""Columns by which the copies of a question are found, however each was typed or imported.

They are worked out whenever a version is saved, in bulk too. If what they hold changes, a
migration must fill them again.
"""

import hashlib
import re
import unicodedata
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from django.db import models

from grading.key.key import Kind
from grading.language.stopwords import STOP_WORDS

if TYPE_CHECKING:
    _Text = models.TextField[str, str]
else:
    _Text = models.TextField

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
# Punctuation that is arithmetic, and a symbol for each that `_bare` keeps.
_OPERATOR = re.compile(
    r"""(?<![^\W\d_]{2}) (?<![^\W\d_]{2}\ )    # not after a word
    (?: [-–/*] (?=\ ?(?:[\d(]|[a-z]\b)) | \.(?=\d) )""",
    re.VERBOSE,
)
_SYMBOLS = {"-": "−", "–": "−", "/": "÷", "*": "×", ".": "∙"}
_NUMBERING = re.compile(r"^(?:q(?:uestion)? ?\d+[.):]?|\d+[.)])\s+(?=\S)")
_ARTICLES = {"a", "an", "the"}
# Enough of a word to tell it from most others, and too little to hold its ending.
_STEM_LENGTH = 6


def fingerprint(data: Mapping[str, Any]) -> str:
    """A digest of what is asked, without its number, options, case, spacing or punctuation."""
    first, *others = _folded(data["question"]).split("\n")
    options = {_bare(_folded(each)) for each in data.get("key", {}).get("choices", ())}
    kept = (line for line in others if _bare(line.strip().partition(" ")[2]) not in options)
    text = "\n".join([_NUMBERING.sub("", first), *kept])
    asked = _bare(_OPERATOR.sub(lambda found: _SYMBOLS[found[0]], text))
    return hashlib.blake2b(asked.encode(), digest_size=12).hexdigest()


def key_words(data: Mapping[str, Any]) -> str:
    """The words of the right answer. Of prose, only those that the question does not give."""
    if not (key := data.get("key")):
        return ""
    points = [point for scheme in key["schemes"] for point in scheme["points"]]
    text = " ".join(one for each in points for one in (each["text"], *each.get("also", ())))
    words = _words(text) - STOP_WORDS or _words(text) - _ARTICLES or _words(text)
    if key["kind"] == Kind.PROSE:
        words = words - _words(data["question"]) or words
    stems = {word if word[0].isdigit() else word[:_STEM_LENGTH] for word in words}
    return " ".join(sorted(stems)) or _bare(text)


class FingerprintField(_Text):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, fingerprint(model_instance.data))
        return str(super().pre_save(model_instance, add))


class KeyWordsField(_Text):
    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, key_words(model_instance.data))
        return str(super().pre_save(model_instance, add))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _bare(text: str) -> str:
    """Only the text's letters, digits and symbols such as + and =."""
    return "".join(each for each in text if unicodedata.category(each)[0] in "LMNS")


def _words(text: str) -> set[str]:
    return set(_WORD.findall(_folded(text)))
