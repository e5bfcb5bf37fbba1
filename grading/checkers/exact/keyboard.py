"""Undoes what a keyboard changes unasked, and nothing that the student chose."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("’‘‚ʼ´′", "'"),
        **dict.fromkeys("“”„«»″", '"'),
        **dict.fromkeys("‐‑‒–−", "-"),
        **{"œ": "oe", "Œ": "Oe", "。": ".", "、": ",", "≥": ">=", "≤": "<=", "≠": "!="},
    }
)
_ACCENT = re.compile("[\u0300-\u036f]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff]")


def as_meant(text: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text).translate(_PLAIN))


def unaccented(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))
