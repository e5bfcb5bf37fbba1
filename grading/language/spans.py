"""Where sentences and tokens lie in a text as typed. Loads no data."""

import re
from collections.abc import Iterator, Sequence

from grading.language.alphabets import HAN, KANA, MARKS, SOUTHEAST_ASIAN, STOPS, UNSPACED, folded
from grading.language.stopwords import STOP_WORDS
from grading.result import Span

_APOSTROPHES = "'’‘ʼ`´"
# Accents typed as separate marks, soft hyphens and joiners do not end a word.
_LETTER = rf"[^\W_ʼ{UNSPACED}][{MARKS}\u00ad\u200c\u200d\u2060]*"
# Where there are no spaces, a token is a character, or a consonant with the vowels round it.
_SYLLABLE = rf"[{HAN}{KANA}][{MARKS}]*|[เ-ไເ-ໄ]?[{SOUTHEAST_ASIAN}][{MARKS}ะาำະາຳ]*"
_NOT = rf"n[{_APOSTROPHES}]t\b"

_TOKEN = re.compile(
    rf"""
      (?:e\.g|i\.e)\b\.?
    | (?<![\w.])\d*(?:[.,]\d+)+ | \d+(?:[.,]\d+)+       # 1.5, .5 and 1,000
    | \d+(?!\d|(?:st|nd|rd|th)\b)                       # 5|kg, but 5th
    | {_NOT} | can(?=not\b)
    | (?<=\w)[{_APOSTROPHES}](?:s|m|re|ve|ll|d)\b
    | (?:(?!{_NOT}){_LETTER})+(?:\+\+|\#)?              # C++ and C# are words
    | {_SYLLABLE}
    | [^\s\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0f\ufeff]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_BREAK = re.compile(
    rf"""
      (?<![.!?…])[.!?…]+["'”’»)\]\u200e\u200f]*(?=\s) | (?<=[a-z]{{2}})[.!?](?=[A-Z][a-z])
    | [{STOPS}]+[”’»」』）)]* | (?<=[{HAN}{KANA}])[.!?．](?=[{HAN}{KANA}])
    | \n
    """,
    re.VERBOSE,
)
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|eg|ie|vs|cf|approx|fig|resp|incl|mr|mrs|ms|dr|prof|st)|\b[a-z]\.[a-z])\.$",
    re.IGNORECASE,
)
_LIST_NUMBER = re.compile(r"\(?\d{1,2}\.")
_FULL_LINE = 70
_SHORT_FORMS = {"ca": "can", "wo": "will", "sha": "shall"}


def token_spans(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """Where each word, number and symbol lies. Hyphens split words, and so do clitics: do|n't."""
    return [m.span() for m in _TOKEN.finditer(text, start, len(text) if end is None else end)]


def sentence_spans(text: str) -> list[Span]:
    """Where each sentence lies. A full stop or a new line ends one, whatever case follows."""
    return [span for raw in _sentences(text) if (span := trim(text, raw))[0] < span[1]]


def trim(text: str, span: Span, characters: str = "") -> Span:
    """The span without white space, or any of these characters, at its ends."""
    start, end = span
    while start < end and (text[start].isspace() or text[start] in characters):
        start += 1
    while start < end and (text[end - 1].isspace() or text[end - 1] in characters):
        end -= 1
    return start, end


def plain_form(text: str, span: Span) -> str:
    """A token in lower case, without accents or typography."""
    start, end = span
    form = text[start:end].lower()
    if not form.isascii() or "`" in form:
        form = folded(re.sub(f"[{_APOSTROPHES}]", "'", form)) or form
    if form in _SHORT_FORMS and re.match(_NOT, text[end : end + 4], re.IGNORECASE):
        return _SHORT_FORMS[form]
    return form.removesuffix(".") or form


def _sentences(text: str) -> Iterator[Span]:
    start = 0
    for mark in _BREAK.finditer(text):
        before = text[max(start, mark.start() - 2 * _FULL_LINE) : mark.end()].strip()
        after = text[mark.end() : mark.end() + 40].lstrip(" \t\r")
        if not (_wraps(before, after) if mark[0] == "\n" else _goes_on(before, after)):
            yield start, mark.end()
            start = mark.end()
    yield start, len(text)


def _wraps(before: str, after: str) -> bool:
    """Whether a line was broken in the middle of a phrase."""
    last = before.rsplit(maxsplit=1)[-1] if before else ""
    full = len(before.rpartition("\n")[2]) >= _FULL_LINE
    return (
        bool(re.match(r"[^\W\d_](?![.)])", after))
        and after[0].islower()
        and (last in STOP_WORDS or last.endswith(",") or full)
    )


def _goes_on(before: str, after: str) -> bool:
    if before.endswith(("etc.", "..", "…")):
        return after[:1].islower()
    return bool(_ABBREVIATION.search(before) or _LIST_NUMBER.fullmatch(before))


def overlaps(ours: Sequence[Span], theirs: Sequence[Span]) -> bool:
    """Whether each of our quotes has words in one of theirs."""
    return all(any(a < d and c < b for c, d in theirs) for a, b in ours)
