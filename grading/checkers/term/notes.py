"""Musical notes. Each becomes one word, so that F, F# and "F flat" differ, and A is no article."""

import re
from collections.abc import Iterator, Sequence

from grading.language.plain_words import Word, plain_words
from grading.language.stopwords import word_set

NOTE = re.compile(r"[A-G](?:[#♯b♭]|[ -](?:sharp|flat|natural))?(?: (?i:maj|min)(?:or)?)?")

_MUSIC = re.compile(
    r"""(?ix)\b(?:(?:what|which|name|are|is|write)\s(?:\w+\s){0,2}notes?
    | key\ssignature|chords?|triad|semitones?
    | clef|stave|octave|tonic|sharps|flats|one\s(?:sharp|flat)|enharmonic\w*|(?:what|which)\skey
    | (?:major|minor)\s(?:key|scale)|(?:relative|(?-i:[A-G][#♯b♭]?))\s(?:major|minor))\b"""
)
_NAME = re.compile(r"([a-g])(b|#|♯|♭)?")
_SIGNS = {"sharp": "♯", "#": "♯", "♯": "♯", "flat": "♭", "b": "♭", "♭": "♭", "natural": "♮"}
_MODES = {"maj": "major", "min": "minor"}
_AFTER_A = word_set("major minor maj min and or is because i not sharp flat natural")
_INTERVAL = re.compile(r"\d.*|second|third|sixth|seventh")


def is_about_music(question: str) -> bool:
    return bool(_MUSIC.search(question))


def is_note(form: str) -> bool:
    return form[:1] in ("♯", "♭", "♮")


def with_notes(words: Sequence[Word], text: str) -> Iterator[Word]:
    """Yields the words with each note as one, whose form is its sign and then its letter."""
    forms = [*(word.form for word in words), "", ""]
    done = 0
    for place, word in enumerate(words):
        name, (following, third) = _NAME.fullmatch(word.form), forms[place + 1 : place + 3]
        if place < done:
            continue
        if not name or following in (")", "=", ":") or _is_article(word.form, following, third):
            yield word._replace(form=_MODES.get(word.form, word.form))
            continue
        sign, end = _SIGNS.get(name[2], "♮"), word.end
        if text[end : end + 1] in ("♯", "♭"):  # which `plain_words` takes for pictures
            sign, end = _SIGNS[text[end]], end + 1
        elif following in _SIGNS and following != "b":
            sign, end, done = _SIGNS[following], words[place + 1].end, place + 2
        yield Word(sign + name[1], name[1].upper(), word.start, end)


def _is_article(form: str, following: str, third: str) -> bool:
    is_used = len(following) > 2 and following not in _AFTER_A
    return form == "a" and (is_used or bool(_INTERVAL.fullmatch(third)))


def words_of(text: str, question: str) -> tuple[Word, ...]:
    """The text's words, with notes joined up if the question is about music."""
    words = plain_words(text)
    return tuple(with_notes(words, text)) if is_about_music(question) else words
