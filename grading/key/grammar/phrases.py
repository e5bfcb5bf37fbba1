"""The little language in which the key reader's tables are written.

[a b]     optional words                 #    a number, in digits or as a word
(a|b c)   one of these                   *    any one word
marks?    with or without the s          :    a colon, a dash or the end of the line
e.g.      with or without its stops      $    the end of the clause
@         a mark in brackets, as [1]     …    any words, up to a colon
~         two more separators follow, so a list does
"""

import re
from functools import cache

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_SPACE = r"[^\S\n]*+"
_HALVES = {"half": 0.5, "½": 0.5, "1/2": 0.5}
_NUMBER = (
    rf"(?:1/2|½|\d{{1,4}}(?:\.\d{{1,20}}|,\d{{1,2}})?)(?!\d)"
    rf"|(?:half|{'|'.join(NUMBER_WORDS[1:])})\b"
)
_SIGNS = {
    "[": "(?:",
    "]": ")?",
    "(": "(?:",
    ")": ")",
    "|": "|",
    "#": rf"{_SPACE}(?:{_NUMBER})",
    "*": rf"{_SPACE}[\w'’-]++",
    ":": rf"{_SPACE}(?:[:：]-?|[-–—](?=\s)|(?=\n|•|$))",
    "$": rf"(?:\.|(?={_SPACE}(?:[\n;,(\[]|(?-i:[MAB]\d)|$)))(?!\w)",
    "~": r"(?=(?:[^;,\n•/]{1,200}+(?:[;,\n•/]|(?<=\w)$)){3})",
    "@": rf"{_SPACE}[(\[]\d\d?(?: max)?[)\]]",
    "…": r"[^:\n]{0,300}+:",
    ",": rf"{_SPACE},",
    "=": rf"{_SPACE}=",
}


@cache
def pattern(phrase: str) -> re.Pattern[str]:
    parts = re.findall(r"[\w.'?/-]+|\S", phrase)
    return re.compile("".join(_SIGNS.get(part) or _word(part) for part in parts), re.IGNORECASE)


def holds(text: str, phrase: str) -> bool:
    return bool(find(text, phrase))


def find(text: str, phrase: str, start: int = 0) -> re.Match[str] | None:
    """The first place where a word opens the phrase."""
    return _at_a_word(phrase).search(text, start)


def without_opening(text: str, phrase: str) -> str:
    """The text after the phrase, if it opens with the phrase and says more."""
    found = pattern(phrase).match(text)
    return text[found.end() :].strip() or text if found else text


def number_in(text: str) -> float | None:
    """The first number in the text that `#` would match."""
    if not (found := re.search(rf"(?<![^\W\d])(?:{_NUMBER})", text, re.IGNORECASE)):
        return None
    word = found[0].casefold()
    if word in NUMBER_WORDS:
        return NUMBER_WORDS.index(word)
    return _HALVES.get(word) or float(word.replace(",", ".") if word[0].isdecimal() else 1)


@cache
def _at_a_word(phrase: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?=\w)(?:{pattern(phrase).pattern})", re.IGNORECASE)


def _word(word: str) -> str:
    spelt = word.replace(".", r"\.?").replace("'", "['’]").replace("-", "[- ]?")
    return rf"{_SPACE}{spelt}(?![^\W\d]|(?<=\w)['’-]\w)"
