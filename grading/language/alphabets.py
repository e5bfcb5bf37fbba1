"""What differs from one writing system to another: marks, spaces and stops. Loads no data."""

import re
import unicodedata
from functools import lru_cache

# Each of these goes inside a regular expression's square brackets.
MARKS = "".join(c for c in map(chr, range(0x300, 0x3100)) if unicodedata.category(c) in "Mn Mc")
"""Accents and vowel signs. They are part of a word, though `\\w` leaves them out."""
HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
KANA = "\u3041-\u3096\u30a1-\u30fa\u30fc\uff66-\uff9f"
SOUTHEAST_ASIAN = "\u0e01-\u0e4e\u0e81-\u0ece\u1000-\u103f\u1780-\u17d3"
"""Thai, Lao, Burmese and Khmer."""
UNSPACED = HAN + KANA + SOUTHEAST_ASIAN
"""The letters of scripts that put no spaces between words."""
HANGUL = "\uac00-\ud7a3"
POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u0652\u0670"
"""The vowel marks of Hebrew and Arabic, which most writers leave out, and the tatweel."""
STOPS = "。｡！？؟۔।॥።։။។"
"""The marks that end a sentence in other scripts, with or without a space after them."""
COMMAS = "，、､،፣"
SEMICOLONS = "；؛፤"

WORD = re.compile(rf"[^\W\d_](?:[^\W\d_]|[{MARKS}\u200c\u200d])*")
"""A run of letters in any script. Where there are no spaces, it may be a whole clause."""

# The marks that a writer may omit. The vowel signs of Indic scripts and Thai are not among them.
_OPTIONAL = re.compile(f"[\u0300-\u036f\u0653-\u0655\u093c\u20d0-\u20ff\ufe00-\ufe2f{POINTS}]")
# Letters that keyboards and habits put one for another.
_VARIANTS = str.maketrans("ıٱةۃہھىیېکڪँ", "iاههههيييككं")
_LETTERS_IN_A_WORD = {HAN: 2, KANA: 4, SOUTHEAST_ASIAN: 5}
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_ARABIC = re.compile(r"(?:[وف]?(?:[بك]?ال|لل)|و)?([\u0621-\u064a]{3,}?)(?:ات|ون|ين|ها|يه|ه|ي)?")
_HEBREW = re.compile(r"(?:ו?[הבל]|ו)?([א-ת]{3,}?)(?:ים|ות|ה)?")
_KOREAN = re.compile(f"([{HANGUL}]{{1,2}}?)(?:[은는이가을를의에]|(?<=..).*)")
_LETTERS_OF_A_STEM = 5


@lru_cache(maxsize=20_000)
def folded(text: str) -> str:
    """The text without case, accents, optional vowels or invisible characters."""
    parts = _OPTIONAL.sub("", unicodedata.normalize("NFKD", text).casefold())
    kept = (western_digit(c) for c in parts if unicodedata.category(c) not in ("Cf", "Cs"))
    return unicodedata.normalize("NFC", "".join(kept)).translate(_VARIANTS)


def western_digit(character: str) -> str:
    """The character, or one of 0 to 9 if it is a digit of any script."""
    return str(unicodedata.decimal(character, character))


def is_unspaced(text: str) -> bool:
    return bool(_UNSPACED_RUN.search(text))


def count_words(text: str) -> float:
    """How many words of letters the text has. Where there are no spaces, it is an estimate."""
    unspaced = sum(len(re.findall(f"[{s}]", text)) / n for s, n in _LETTERS_IN_A_WORD.items())
    return unspaced + len(WORD.findall(_UNSPACED_RUN.sub(" ", text)))


def rough_stem(form: str) -> str:
    """A folded word of another alphabet, without what is likely to be attached or inflected."""
    found = _ARABIC.fullmatch(form) or _HEBREW.fullmatch(form) or _KOREAN.fullmatch(form)
    if found:
        return found[1]
    return form[: max(min(len(form) - 1, _LETTERS_OF_A_STEM), 3)]
