"""The labels of questions and their parts: "2.", "Q2", "2(b)(ii)", "02.1", "(b)", "ii)"."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

ROMANS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
BARE = " "
"""The style of a label with nothing but a space after it."""
WITH_PART = "part"
"""The style of a label that runs on into its part's, which fits any other style."""

_ROMAN = "viii|vii|vi|iv|ix|v|x|iii|ii|i"
# What follows a number in a sum or a remark on marks, and never follows a label.
_NOT_A_LABEL = r"(?!\s*(?:[+×÷*/^=<>]\s|[-−–x]\s\d|(?:marks?|of|from|or)\b))"
_NUMBER = re.compile(
    rf"""
    \**(?P<word>(?i:question|qn?)\.?\s?)?(?P<open>\()?(?P<number>0\ \d\b|\d{{1,3}})
    (?: (?:\.|\ \.\ )(?P<dotted>[1-9])\.?(?=\s|$)
      | [.)]?\s*(?=\([a-z]{{1,4}}\)|[a-z]\)|(?<=\s)[a-h][.\t](?:\s|$))(?P<bracketed>)
      | \.?(?P<letter>[a-h])(?P<roman>{_ROMAN})?(?:[.:]?(?=\s|$){_NOT_A_LABEL}|\)|(?=\([ivx]+\)))
      | (?P<closer>[.):])\**(?=\s|$|[A-Z])
      | \s?(?P<dash>[-–—])(?=\s[^=]*$|\s[^\d\s]|[A-Z]\b)
      | (?P<tab>\ ?\t|\ \|)
      | \**(?=\s|$|[A-HTF]$){_NOT_A_LABEL}
    )\s*""",
    re.VERBOSE,
)
_CLOSER = r"(?P<closer>\)|\.(?=\s|$)|(?=\s|$))\s*"
_LETTER = re.compile(rf"(?P<open>\()?(?P<name>[a-z]){_CLOSER}")
_SUBPART = re.compile(rf"(?P<open>\()?(?P<name>{_ROMAN}){_CLOSER}")
_STARTS_A_PART = re.compile(rf"\(?(?:{_ROMAN})[.)\t]")


@dataclass(frozen=True)
class Label:
    value: int
    style: str
    rest: str
    is_dotted: bool = False

    def fits(self, other: "Label") -> bool:
        return self.style == other.style or WITH_PART in (self.style, other.style)


Reader = Callable[[str], Label | None]


def number_in(text: str, *, dotted: bool = False) -> Label | None:
    """The question number that opens the text, if any.

    With `dotted`, "2.1" is the first part of question 2. It is otherwise a decimal.
    """
    found = _NUMBER.match(text)
    if not found or (found["dotted"] and not dotted):
        return None
    value, rest = int(found["number"].replace(" ", "")), text[found.end() :]
    if found["dotted"]:
        letter = ascii_lowercase[int(found["dotted"]) - 1]
        return Label(value, WITH_PART, f"({letter}) {rest}", is_dotted=True)
    if found["letter"]:
        parts = "".join(f"({name}) " for name in (found["letter"], found["roman"]) if name)
        return Label(value, WITH_PART, parts + rest)
    if found["bracketed"] is not None:
        return Label(value, WITH_PART, rest)
    if found["word"]:
        return Label(value, "Q", rest)
    if found["open"] and found["closer"] != ")":
        return None
    closer = found["closer"] or found["dash"] or (found["tab"] and "\t") or BARE
    return Label(value, (found["open"] or "") + closer, rest)


def letter_in(text: str) -> Label | None:
    return _part(_LETTER.match(text), ascii_lowercase, text)


def roman_in(text: str) -> Label | None:
    return _part(_SUBPART.match(text), ROMANS, text)


def in_one_line(text: str, names: Sequence[str]) -> list[str]:
    """A line such as "a) 2  b) 3", cut before each label that follows on from its first."""
    first = re.match(r"(\(?)(\w{1,4})([.):])\s?", text)
    if not first or first[2] not in names:
        return [text]
    starts = [0]
    for name in names[names.index(first[2]) + 1 :]:
        label = re.escape(f"{first[1]}{name}{first[3]}")
        following = re.compile(rf"(?<=[\s,;]){label}(?=\s)").search(text, starts[-1] + first.end())
        if not following:
            break
        starts.append(following.start())
    ends = [*starts[1:], len(text)]
    cut = [text[start:end].rstrip(" \t,;") for start, end in zip(starts, ends, strict=True)]
    return cut if len(cut) > 1 else [text]


def _part(found: re.Match[str] | None, names: Sequence[str], text: str) -> Label | None:
    if not found or (found["open"] and found["closer"] != ")"):
        return None
    rest = text[found.end() :]
    style = (found["open"] or "") + found["closer"] or BARE
    is_outer = found.re is _LETTER and _STARTS_A_PART.match(rest)
    return Label(names.index(found["name"]) + 1, WITH_PART if is_outer else style, rest)
