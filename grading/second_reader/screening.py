"""The answers that are never sent, whatever the doubt about them.

They are held back whole. With words taken out, an answer would be marked for what it did not say.
"""

import re
import unicodedata
from collections.abc import Iterable

from grading.checkers.prose.gaming import without_orders
from grading.language.stopwords import STOP_WORDS
from grading.language.typography import plain

# An email address or handle, a web address, a student's number or a telephone number.
_CONTACT = re.compile(r"[\w.+-]*@\w+|(?i:https?://|www\.)\S+|(?<![\d.])\d{6,}|\d(?:[ ()-]*\d){8,}")
# A model's server reads `<|im_end|>` or `[INST]` as the end of the student's turn.
_MARKUP = re.compile(
    r'<\S+>|\[/?[A-Z_]{3,}\]|"\w+" ?:|\b(?:student_answer|has_main_idea|addresses_marker)\b'
)
_WORD = re.compile(r"[^\W\d_]{2,}")


def identifies(answer: str, authored: str, own: Iterable[str], others: Iterable[str] = ()) -> bool:
    """Whether it has a contact detail or a word of someone's name that the teacher's text lacks."""
    contacts, taught = _CONTACT.findall(_unaccented(answer)), _unaccented(authored)
    has_contact = any(found not in taught for found in contacts)
    return has_contact or names_someone(answer, authored, own, others)


def names_someone(answer: str, authored: str, own: Iterable[str], others: Iterable[str]) -> bool:
    """Whether it has a word of someone's name that the teacher's text lacks.

    `own` are its author's names. Someone else's is missed in lower case, where it is more often an
    ordinary word: "rose", "mark".
    """
    answer, authored = _unaccented(answer), _unaccented(authored)
    typed, taught = set(_WORD.findall(answer)), _words([authored])
    capitalised = {word.casefold() for word in typed if not word.islower()}
    in_any_case = capitalised | ({word.casefold() for word in typed} - STOP_WORDS)
    own, others = _words(own) - taught, _words(others) - taught
    # A script without case may join a name to the words beside it.
    joined = (word for word in own | others if word == word.upper() and word not in authored)
    return bool(own & in_any_case or others & capitalised) or any(w in answer for w in joined)


def addresses_the_marker(answer: str, authored: str) -> bool:
    """Whether it has an order to the grader, or what could pass for part of the protocol."""
    said = plain(answer)
    has_markup = _MARKUP.search(answer) or _MARKUP.search(said.text)
    return bool(has_markup) or without_orders(said, authored).text != said.text


def _words(texts: Iterable[str]) -> set[str]:
    return {word.casefold() for text in texts for word in _WORD.findall(_unaccented(text))}


def _unaccented(text: str) -> str:
    parted = unicodedata.normalize("NFKD", text)
    return "".join(c for c in parted if unicodedata.category(c) not in ("Mn", "Mc", "Cf"))
