"""A text as bare words and symbols, each with its place as typed. Loads no data."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from grading.language.alphabets import COMMAS, MARKS, SEMICOLONS, STOPS, folded
from grading.language.stopwords import word_set
from grading.result import Span

ARTICLES = word_set("a an the")
PUNCTUATION = frozenset(".,;:!?()[]{}\n-")

_LETTERS = rf"[^\W\d_ʼ](?:[^\W\d_ʼ]|[{MARKS}\u00ad\u200b-\u200d\u2060])*"
_TOKEN = re.compile(
    rf"""
      (?P<skipped>(?<!\w)[:;=]-?[()DPp]+(?!\w) | <3\b                    # a smiley
        | (?<=[^\W_])[-‐‑](?=[^\W\d_]) | (?<=[^\W\d_]{{2}})[-‐‑](?=\d)    # a hyphen
        | (?<=\b[Nn]on)\s*[-‐‑–] | (?i:\b(?:[cdjlmns]|qu)['’](?=[aeiouhàâéèêîô]))  # l'eau
        | (?<!\w)[*_]{{1,3}}(?=[^\W\d_]) | (?<=[^\W\d_])[*_]{{1,3}}(?!\w))           # emphasis
    | (?P<arrow>[-=–—]{{1,3}}>|[→⇒⟶➔➜➡])
    | (?:(?<![\w)])[-−–])?\d+(?:\.\d+|,\d{{3}}(?!\d))*(?:(?:st|nd|rd|th)\b)?
    | (?<![\w.])[^\W\d_](?:\.[^\W\d_])+(?![^\W\d_])\.?                   # U.S.A.
    | {_LETTERS}(?:['’‘ʼ`´]{_LETTERS})*
    | \S | \n
    """,
    re.VERBOSE,
)
_SYMBOLS = {
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys("•◦▪●○·|", ";"),
    **dict.fromkeys("\"'’‘ʼ`´“”„«»「」『』《》¿¡_~", ""),
    **dict.fromkeys(f"…{STOPS}", "."),
    **dict.fromkeys("？؟", "?"),
    **dict.fromkeys(COMMAS, ","),
    **dict.fromkeys(SEMICOLONS, ";"),
    "&": "and",
}
_LETTER_PAIRS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "−": "-"})
_AUXILIARIES = "is are was were do does did has have had could would should"
_CONTRACTIONS = {f"{verb}nt": (verb, "not") for verb in _AUXILIARIES.split()} | {
    **dict.fromkeys(["cant", "cannot"], ("can", "not")),
    **{"wont": ("will", "not"), "aint": ("is", "not")},
}
_FIRST_PICTURE = 0x2300


class Word(NamedTuple):
    form: str
    """In lower case, without accents or apostrophes."""
    typed: str
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        """Whether it is a word or a number, and not punctuation or a symbol."""
        return self.form[-1].isalnum() or self.form[0].isalpha()


@lru_cache(maxsize=512)
def plain_words(text: str) -> tuple[Word, ...]:
    """Cuts a text into words and symbols.

    Hyphens, quotation marks and emoji are left out, and "isn't" is two words. A line break is kept
    as a symbol.
    """
    found = (
        Word("->" if match["arrow"] else _form(match[0]), match[0], *match.span())
        for match in _TOKEN.finditer(text)
        if not match["skipped"]
    )
    return tuple(
        word._replace(form=form)
        for word in found
        for form in _CONTRACTIONS.get(word.form, [word.form])
        if form
    )


def bare_words(text: str) -> list[Word]:
    """Its words and numbers, without punctuation or symbols."""
    return [word for word in plain_words(text) if word.is_word]


def forms_of(words: Iterable[Word]) -> tuple[str, ...]:
    return tuple(word.form for word in words)


def span_of(words: Sequence[Word]) -> Span:
    return words[0].start, words[-1].end


def _form(typed: str) -> str:
    if typed in _SYMBOLS:
        return _SYMBOLS[typed]
    form = typed.casefold()
    if not form.isascii():
        if unicodedata.category(form[0]) in ("So", "Sk") and ord(form[0]) >= _FIRST_PICTURE:
            return ""
        if len(form) == 1 and unicodedata.category(form) == "Sm":  # NFKD would turn ≠ into =
            return form
        form = folded(re.sub("[’‘ʼ´]", "", form).replace("–", "-"))
        form = form.translate(_LETTER_PAIRS).strip()
    if form[:1].isalpha():
        return re.sub("['`.]", "", form)
    return form.replace(",", "") or form
