"""Whether a run of letters is a word, a unit, or symbols and functions side by side."""

import re
from collections.abc import Iterable

from grading.checkers.expression.reading.tokens import Context, Type
from grading.checkers.expression.reading.vocabulary import (
    ENGLISH,
    FUNCTIONS,
    GREEK,
    LARGE_NUMBERS,
    NUMBERS,
    POWERS,
    SIGNS,
)
from grading.language.stopwords import word_set

_MOST_LETTERS = 3
_LONGEST_RUN = 24


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of these. One that ends in a letter ends a word."""
    return "|".join(
        re.escape(phrase) + ("(?![a-z])" if phrase[-1].isalpha() and phrase.isascii() else "")
        for phrase in sorted(phrases, key=len, reverse=True)
    )


# Within a run, "asin" is a times sine, and "mu" is m times u.
_NAMES = {*FUNCTIONS, *GREEK} - word_set("asin acos atan oo inf mu nu eta chi psi lg")
_PIECE = re.compile("|".join(sorted(_NAMES, key=len, reverse=True)) + "|.", re.IGNORECASE)
_AFTER_ARTICLE = re.compile(rf" (?!{any_of([*SIGNS, *POWERS, 'or', 'and', 'is'])})[a-z]{{2}}")
_AFTER_MATHS = re.compile(r"(?:[\d)²³]|[-+*/^=<>≤≥√±] ?)$")
_BEFORE_MATHS = re.compile(r"[\d(^_²³₀-₉+-]| ?[=*/^<>≤≥]| [-+] |\)[(^²]")


def pieces(run: str, before: str, after: str, context: Context) -> list[tuple[Type, str]] | None:
    """The symbols and functions in a run of letters, or None if it is a word."""
    word = run.lower()
    if len(run) > _LONGEST_RUN:
        return None
    if word in NUMBERS:
        return [(Type.NUMBER, NUMBERS[word])]
    if word in LARGE_NUMBERS:
        return [(Type.SIGN, word)]
    if word in GREEK or word in FUNCTIONS:
        is_word = word == "root" and not re.match(r" ?[\d({]| ?[a-z]\b", after)
        return None if is_word else [_piece(word)]
    touches = bool(_AFTER_MATHS.search(before) or _BEFORE_MATHS.match(after))
    if len(run) == 1:
        is_article = word in "ai" and not touches and _AFTER_ARTICLE.match(after)
        if word == "f" and re.match(r"\(", after):
            return [(Type.FUNCTION, word)]
        return None if is_article else [(Type.SYMBOL, run)]
    found = [_piece(piece) for piece in _PIECE.findall(run)]
    letters = [text for type_, text in found if type_ is Type.SYMBOL and text.isascii()]
    if word in ENGLISH and not (before[-1:].isdigit() or set(before + after) & set("=+*/^<>≤≥²(")):
        touches = False  # A dash is no minus sign in "No - it sinks".
    return found if _is_maths(word, letters, touches, context) else None


def _piece(text: str) -> tuple[Type, str]:
    word = text.lower()
    if word in FUNCTIONS:
        return Type.FUNCTION, FUNCTIONS[word]
    return Type.SYMBOL, GREEK.get(word, text)


def _is_maths(word: str, letters: list[str], touches: bool, context: Context) -> bool:
    if word in ("or", "and"):
        return False
    is_known = all(map(context.known, letters))
    if word in ENGLISH:
        could_be = is_known or (context.letters is None and len(letters) <= 2)
        return touches and could_be and len(set(word)) == len(word)
    if is_known:
        return touches or len(letters) == len(set(letters)) or len(letters) <= _MOST_LETTERS
    has_vowel = bool(set("".join(letters).lower()) & set("aeiou"))
    is_in_order = letters == sorted(set(letters))
    if len(letters) > _MOST_LETTERS:
        return is_in_order or (touches and not has_vowel and len(letters) <= 2 * _MOST_LETTERS)
    return touches or is_in_order or not has_vowel or len(word) == 2
