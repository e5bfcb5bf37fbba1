"""How far one text holds another's runs of letters. It needs no words, so any script will do."""

import unicodedata
from functools import lru_cache


def letter_coverage(wanted: str, said: str) -> float:
    """The share of the wanted text's short runs of letters that the other text has."""
    runs = _runs(wanted)
    return len(runs & _runs(said)) / len(runs) if runs else 0.0


@lru_cache(maxsize=512)
def _runs(text: str) -> frozenset[str]:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c if c.isalnum() else " " for c in decomposed if not unicodedata.combining(c))
    plain = " ".join(unicodedata.normalize("NFC", plain).split())
    # A wide character is a syllable or a word, and so says as much as two or three letters.
    return frozenset(
        plain[start : start + length]
        for start, first in enumerate(plain)
        for length in ((1, 2) if unicodedata.east_asian_width(first) == "W" else (3, 4))
    )
