"""The lines of a test, and what a line shows by itself: a heading, a key's label, a question."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from grading.key.worth import split_worth

_LONGEST_HEADING = 120
_DECORATION = " \t#*=_-–—[]"
_INVISIBLE = re.compile("[\u200b\ufeff]")
_BLANK = r"(?:_{3,}|\.{5,}|…{2,}\.*)"
_SPACE_TO_WRITE = re.compile(
    rf"(?:\d[.)]?|answer\s?[:=]?)?\s?(?:{_BLANK}\s?)+(?P<worth>[(\[][^()\[\]]{{1,20}}[)\]])?"
    r"|[-=*]{3,}|page \d+(?: of \d+)?|\[?turn over\W*|end of (?:questions|paper|test)\W*",
    re.IGNORECASE,
)
_SCHEME = r"mark(?:ing)?\s?(?:scheme|guide(?:lines)?)"
_WHOSE = r"teacher['’]?s?|model|correct|(?:here\sare\s)?the"
_ANSWERS = rf"(?:(?:{_WHOSE})\s)?(?:answers|answer\s(?:key|sheet)|solutions|key)"
_SCHEME_HEADING = re.compile(
    rf"(?:[^\d(].*\s)?{_SCHEME}(?:\s[^:]*[^.?:])?:?"
    rf"|(?:[^\d(].*[-–—:]\s?)?(?:{_ANSWERS}|memo(?:randum)?|(?-i:MS))"
    r"(?:\s?\(.*\)|\s(?:to|for)\s.*[^.?])?:?",
    re.IGNORECASE,
)
_SECTION = re.compile(r"(?i:section|part|exercise|round)\s(?:[A-Z]|\d{1,2}|[IVX]+)\b(?![.)]\d).*")
_SHARED = re.compile(r"\bquestions (\d{1,3}) ?(?:[-–]|to|and) ?(\d{1,3})\b", re.IGNORECASE)
_KEY_NAME = rf"(?:(?:correct|model)\s)?(?:ans(?:wers?)?(?:\skey)?|key|ms|solution|{_SCHEME})"
_KEY_LABEL = re.compile(
    rf"\**(?:(?:{_KEY_NAME}|a)\s?\d{{0,3}}\**\s?:|{_KEY_NAME}(?:\s[-–—]\s|\s?=(?!\s?{_BLANK})|\**$)"
    rf"|ans\.\s)\**\s*(?!\s|{_BLANK})",
    re.IGNORECASE,
)
_COMMAND = re.compile(
    r"(?:^|[.:]\s)(?:wh(?:at|o|ose|ich|en|ere|y)|how|name|state|give|identify|define|explain"
    r"|describe|calculate|find|solve|convert|translate|evaluate|simplify|list|write|work out"
    r"|suggest|compare|complete|spell|balance|factori[sz]e|expand|estimate|outline|discuss"
    r"|determine|predict|choose|select|tick|circle|fill|round|put|show|true or false)\b",
    re.IGNORECASE,
)
# A key may not end so, but in a test a number in brackets that stands apart is the marks.
_BARE_WORTH = re.compile(r"(?:^|(?<=\s))(?:\((?P<round>[1-9]\d?)\)|\[(?P<square>[1-9]\d?)\])$")


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    tail: str
    """Where a label is looked for: the text, less any outer label that it repeats."""
    indent: str = ""
    follows_gap: bool = False

    def saying(self, text: str) -> "Line":
        return replace(self, text=text, tail=text)


def lines_of(text: str) -> list[Line]:
    """The text's lines, without blank ones, page furniture, or rules to write on."""
    lines: list[Line] = []
    follows_gap = True
    for number, typed in enumerate(_INVISIBLE.sub("", text).splitlines(), start=1):
        words = typed.replace("\xa0", " ").strip()
        indent = typed[: len(typed) - len(typed.lstrip())]
        if space := _SPACE_TO_WRITE.fullmatch(re.sub(r"([_.…])\1{5,}", r"\1" * 5, words)[:80]):
            words = space["worth"] or ""
        if words:
            lines.append(Line(number, words, words, indent, follows_gap))
        follows_gap = not words
    return lines


def text_of(lines: Iterable[Line]) -> str:
    return "\n".join(line.indent + line.text for line in lines if line.text).strip()


def is_scheme_heading(line: Line) -> bool:
    return bool(_SCHEME_HEADING.fullmatch(_heading(line)))


def is_questions_heading(line: Line) -> bool:
    return _heading(line).casefold().rstrip(":") == "questions"


def is_section_heading(line: Line) -> bool:
    return bool(_SECTION.fullmatch(_heading(line)) or last_sharing(line))


def last_sharing(line: Line) -> int | None:
    """The last question that a heading covers: 7 in "Use the map to answer questions 5 to 7"."""
    shared = _SHARED.search(_heading(line))
    return int(shared[2]) if shared and not line.text[0].isdigit() else None


def key_start(lines: Sequence[Line]) -> int | None:
    """Which line is the first to be labelled as a key: "Answer: …"."""
    for place, line in enumerate(lines):
        following = lines[place + 1].text if place + 1 < len(lines) else ""
        is_option = line.text[:2].upper() == "A:" and following[:2].upper() == "B:"
        if _KEY_LABEL.match(line.text) and not is_option:
            return place
    return None


def split_key(lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
    """The lines before a key's label, and those after it."""
    start = key_start(lines)
    if start is None:
        return list(lines), []
    first = lines[start].saying(_KEY_LABEL.sub("", lines[start].text, count=1))
    return list(lines[:start]), [line for line in (first, *lines[start + 1 :]) if line.text]


def with_keys_on_new_lines(lines: Iterable[Line]) -> list[Line]:
    """Parts "Why? Answer: because" into two lines."""
    parted = []
    for line in lines:
        ends = re.finditer(r"(?<=[?.)\]])\s+(?=[AaMm])", line.text)
        end = next((end for end in ends if _is_key_at(line.text, end.end())), None)
        texts = [line.text[: end.start()], line.text[end.end() :]] if end else [line.text]
        parted += [line.saying(text) for text in texts]
    return parted


def is_question(text: str) -> bool:
    return "?" in text or bool(_COMMAND.search(text))


def asks(lines: Sequence[Line]) -> bool:
    """Whether these read as a question of their own, and not as an option or an item of a list."""
    return any(is_question(line.text) or worth_of(line.text)[1] for line in lines)


def worth_of(text: str) -> tuple[str, float | None]:
    """A line without the marks that close it, and their number. They may be all of it."""
    if bare := _BARE_WORTH.search(text):
        return text[: bare.start()].strip(), float(bare["round"] or bare["square"])
    rest, worth = split_worth(f"? {text}")
    return (text, None) if worth is None else (rest[1:].strip(), worth)


def _is_key_at(text: str, start: int) -> bool:
    """Whether a key's label starts here.

    After "1." or "(a)", an "A:" is an option or a speaker, and so not this question's key.
    """
    label = _KEY_LABEL.match(text, start)
    is_among_options = label and label[0].upper().startswith("A:") and " B:" in text[start:].upper()
    has_question = re.search(r"\?|\w{3}", text[:start])
    return bool(label and ":" in label[0] and has_question and not is_among_options)


def _heading(line: Line) -> str:
    return line.text.strip(_DECORATION) if len(line.text) <= _LONGEST_HEADING else ""
