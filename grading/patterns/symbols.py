"""A pattern's text, cut into symbols."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grading.language.spans import plain_form, token_spans
from grading.language.typography import plain
from grading.patterns.errors import PatternError

PUNCTUATION = frozenset(".,;:!?'\"()[]{}-/\\_`…•")
"""What is no word, in a pattern or in an answer. Other signs, such as + and =, are words."""

_SYMBOL = re.compile(
    r"""
      (?P<gap>\.\.\d+|\.{3,}(?!\d)|…)
    | (?P<count>\d+)\s*OF\s*\(
    | (?P<call>NP|VG|SENTENCE|NOT)\s*\(
    | ["“”](?P<quoted>[^"“”]*)["“”]
    | <(?P<name>[^<>]*)>
    | :(?P<tag>[\w$]*)
    | (?P<word>~?(?:[^\s()\[\]{}<>|/&,:~"“”.…]|\.(?!\.)|(?<=\d),(?=\d{3}\b))+)
    | (?P<sign>[()\[\]{}|/&,])
    """,
    re.VERBOSE,
)
_STRAY = {
    **dict.fromkeys('"“”', "this quotation mark is never closed"),
    **dict.fromkeys("<>", "a class is written <name>. For the sign itself, put quotes round it"),
    ".": "a gap is ... for any number of words, or ..3 for up to three",
    "~": "~ goes straight before a word",
}


@dataclass(frozen=True)
class Symbol:
    kind: str
    """The name of a group in the expression above, the sign itself, or "end"."""
    text: str
    start: int
    end: int


def symbols(pattern: str) -> Iterator[Symbol]:
    place = 0
    while place < len(pattern):
        if pattern[place].isspace():
            place += 1
            continue
        if not (match := _SYMBOL.match(pattern, place)):
            raise PatternError(_STRAY[pattern[place]], pattern, place)
        group = str(match.lastgroup)
        yield Symbol(match[0] if group == "sign" else group, match[group], *match.span())
        place = match.end()
    yield Symbol("end", "", place, place)


def forms_in(text: str) -> list[str]:
    """A text's words, cut as those of an answer are."""
    text = plain(text).text
    forms = (plain_form(text, span) for span in token_spans(text))
    return [form for form in forms if form not in PUNCTUATION]


def words_in(pattern: str) -> list[str]:
    """The words that a pattern spells out in full, in order and in the case typed."""
    texts = (symbol.text for symbol in symbols(pattern) if symbol.kind in ("word", "quoted"))
    whole = " ".join(text for text in texts if "*" not in text and "?" not in text)
    return re.findall(r"[^\W_]+", whole)
