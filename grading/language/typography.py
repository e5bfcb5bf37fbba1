"""What phones and word processors do to text, undone."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from grading.language.alphabets import POINTS, STOPS, western_digit
from grading.language.rewriting import Edit, Rewritten
from grading.language.spans import sentence_spans

_PLAIN = {
    **dict.fromkeys("’‘ʼ´′", "'"),
    **dict.fromkeys("“”„«»″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("º˚", "°"),
    "—": " - ",
    "⁄": "/",
    **{"。": ". ", "｡": ". ", "！": "! ", "？": "? ", "；": "; "},
    **{"٫": ".", "٬": ",", "٪": "%"},
    **dict.fromkeys("→⇒⟶➔➜➡", " -> "),
    **dict.fromkeys("↑⬆", " up "),
    **dict.fromkeys("↓⬇", " down "),
}
_BULLET = re.compile(r"^[ \t]*(?:[•◦▪●○·][ \t]*|[-*][ \t]+(?!\d)|\(?\d{1,2}[.)][ \t]+(?=\S))", re.M)
_EMPHASIS = re.compile(r"(?<![\w*])[*_`~]{1,3}(?=[^\W\d_])|(?<=[^\W\d_]|[.!])[*_`~]{1,3}(?![\w*])")
_WIDE_COMMA = re.compile(r"(?<!\d)，|，(?!\d{3}(?!\d))")
_POINTED = re.compile(f"([^{POINTS}])[{POINTS}]+")
_LONGEST_EXPANSION = 4
_FIRST_PICTURE = 0x2300
# Not 1,000, which may be a thousand.
_DECIMAL_COMMA = re.compile(r"\s*[-+]?\d+,(?!\d{3}\s*$)\d+\s*")


def plain(text: str) -> Rewritten:
    """One line of text, with ordinary punctuation and no decoration."""
    draft = plain_characters(Rewritten.of(text).sub(_WIDE_COMMA, ", ")).sub(_BULLET, "")
    draft = draft.sub(_POINTED, lambda m: m[1])
    if len(_EMPHASIS.findall(draft.text)) > 1:  # one alone may be a pointer or a wildcard
        draft = draft.sub(_EMPHASIS, "")
    draft = draft.sub(r"[!?]{2,}|\.{4,}", lambda m: m[0][0])
    draft = draft.sub(r"(?<=[a-z]{2})[,;](?=[A-Za-z]{2})", lambda m: f"{m[0]} ")
    draft = draft.edit(_line_ends(draft.text)).sub(r"\s+", " ")
    return draft.sub(r"^ | $| (?=[,;!?]|\.(?!\w))", "")


def plain_characters(draft: Rewritten) -> Rewritten:
    """Each character in its ordinary form, with the lines and spacing kept."""
    draft = draft.sub(r"[⁺⁻⁰¹²³⁴-⁹]+", lambda m: f"^{_compatible(m[0])}")
    draft = draft.sub(r"[¼-¾⅐-⅞]", lambda m: f" {_compatible(m[0])}")
    return draft.sub(r"[^\W_][\u0300-\u036f]+|[^ -~\n]", lambda m: _character(m[0]))


def _compatible(text: str) -> str:
    return "".join(_PLAIN.get(c) or western_digit(c) for c in unicodedata.normalize("NFKC", text))


def _character(typed: str) -> str:
    category = unicodedata.category(typed[0])
    if category in ("Cf", "Cs") or typed in "\ufe0e\ufe0f\u20e3":
        return ""
    is_picture = category in ("So", "Sk") and ord(typed[0]) >= _FIRST_PICTURE
    if category == "Cc" or (is_picture and typed not in _PLAIN):
        return "•" if typed in "◦▪●○" else " "
    simple = _PLAIN.get(typed) or _compatible(typed)
    return simple if len(simple) <= _LONGEST_EXPANSION else typed


def _line_ends(text: str) -> Iterator[Edit]:
    """Yields edits that add a full stop to each line that ends a sentence without one."""
    for (_, end), (start, _) in pairwise(sentence_spans(text)):
        if "\n" in text[end:start] and text[end - 1] not in f".,;:!?{STOPS}،؛":
            yield (end, start), ". "


def with_decimal_point(number: str) -> str:
    """A number that may have been typed with a decimal comma, as Python reads it."""
    number = unicodedata.normalize("NFKC", number)
    return number.replace(",", ".") if _DECIMAL_COMMA.fullmatch(number) else number
