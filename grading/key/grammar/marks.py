"""Marks written as signs: (1), [2], a tick, M1. Each can also be part of an answer, so the rest of
the key decides."""

import re
from dataclasses import dataclass

from grading.key.grammar.notation import Cue
from grading.key.grammar.phrases import NUMBER_WORDS, number_in

_CODE = re.compile(
    r"(?<![^\s(\[,;])(?:dep ?|d)?(?P<letter>MP|SC|[MABPC])(?P<digit>[1-9])(?: ?(?:ft|dep)\b|\*)?"
    r"(?![^\s)\],;:.])(?P<for> for\b)?:?"
)
_BRACKETED = re.compile(
    r"(?i)[(\[] ?(?:total:? ?)?(?P<number>\d\d?(?:[.,]\d{1,20})?|½) ?(?P<unit>points?|pts?)? ?[)\]]"
)
_ENDS_POINT = re.compile(r"[^\S\n]*(?:[.;]?[^\S\n]*(?:\n|$)|[.;(]|for\b|[A-Z][A-Za-z]+\b)")
# What is left of the column of marks when a table is pasted.
_IN_COLUMN = re.compile(r"(?m)(?:^|(?<=\t))1(?=[^\S\n]*$|\t)|(?<=\S )\(1 ?m\)")
_TICKS = re.compile(r"(?:[✓✔☑✅🗸]\ufe0f? ?)+")
_OPERATOR = re.compile(r"\b[A-D]\d ?[-+*/=:] ?[A-D]\d\b")
# "The M1" is a road, "cell A1" an address, and "M1 is" the subject of a sentence.
_NAMED_CODE = re.compile(
    r"\b(?:(?i:the|into|from|to|is|cells?|vitamins?) [MABPC][1-9]"
    r"|[MABPC][1-9] (?:is|includes|holds))\b"
)
_REFERENCE = re.compile(r"(?i)\b(?:equation|figure|diagram|line|step|source|index) [(\[][2-9][)\]]")
_CALL = re.compile(r"\b(?:sin|cos|tan|log|ln|sqrt|exp)$")
_LARGEST_BARE = 4


@dataclass(frozen=True)
class Sign:
    cue: Cue
    marks: float
    end: int
    is_step: bool = False


class Signs:
    def __init__(self, text: str) -> None:
        self._text = text
        codes = list(_CODE.finditer(text))
        self._has_codes = _are_marks(text, codes)
        # In science, M1 and M2 number the points. In mathematics, M2 is two marks for the method.
        labels = [code["letter"] + code["digit"] for code in codes]
        self._codes_count = labels[:2] in (["M1", "M2"], ["MP1", "MP2"]) and "A1" not in labels
        self._has_column = len(_IN_COLUMN.findall(text)) > 1 and bool(re.match(r".*[a-z]{3}", text))
        bare = [found["number"] for found in _BRACKETED.finditer(text)]
        # Beside "off (0)" or "into equation (2)", a (1) is a value or a label too.
        is_counting = bare[:2] == ["1", "2"] and _REFERENCE.search(text)
        self._are_values = "0" in bare or bool(is_counting)
        self._has_several = len(bare) > 1 and (bare[:2] != ["1", "2"] or text.endswith(")"))

    def at(self, start: int) -> Sign | None:
        text = self._text
        if ticks := _TICKS.match(text, start):
            return Sign(Cue.MARK, len(re.sub(r"[\ufe0f ]", "", ticks[0])), ticks.end())
        if self._has_column and (cell := _IN_COLUMN.match(text, start)):
            return Sign(Cue.MARK, 1, cell.end())
        if self._has_codes and (code := _CODE.match(text, start)):
            cue = Cue.PART_FOR if code["letter"] == "SC" else Cue.MARK
            cue = Cue.MARK_FOR if code["for"] and cue is Cue.MARK else cue
            if self._codes_count:
                return Sign(cue, 1, code.end())
            return Sign(cue, int(code["digit"]), code.end(), code["letter"] in {"M", "P"})
        if (found := _BRACKETED.match(text, start)) and self._is_mark(found):
            return Sign(Cue.MARK, number_in(found["number"]) or 0, found.end())
        return None

    def _is_mark(self, found: re.Match[str]) -> bool:
        before = self._text[max(found.start() - 12, 0) : found.start()]
        marks = number_in(found["number"]) or 0
        if found["unit"] or "total" in found[0].lower():
            return True
        if self._are_values:
            return False
        ends_point = bool(_ENDS_POINT.match(self._text, found.end()))
        if not before or not 0 < marks <= 12:
            return marks == 1 and (self._has_several or ends_point) and found[0] != self._text
        if not before[-1].isspace():
            # f(1) and a[1] are not marks, but light(1) water(1) are.
            is_word = bool(re.search(r"[^\W\d]{4}$|[.%]$", before))
            if self._has_several and marks % 1:
                return bool(re.search(r"[^\W\d]{2}[.,)]?$", before)) and not _CALL.search(before)
            return is_word and marks == 1 and (self._has_several or " " in before) and ends_point
        if re.search(r"\s[-+] $|[×÷*/=^] $", before) or _names(before, marks):
            return False
        is_usual = marks <= _LARGEST_BARE or found[0][0] == "[" or before[-1] == "\n"
        return is_usual and (ends_point or self._has_several)


def _names(before: str, marks: float) -> bool:
    """Whether the bracket only repeats a number: "two (2)"."""
    word = "".join(before.casefold().split()[-1:])
    return word in NUMBER_WORDS and NUMBER_WORDS.index(word) == marks


def _are_marks(text: str, codes: list[re.Match[str]]) -> bool:
    """Whether the codes are marks. B1 is also a vitamin, A1 a cell and M1 a road."""
    if not codes or _OPERATOR.search(text) or len(_NAMED_CODE.findall(text)) * 2 > len(codes):
        return False
    labels = [code["letter"] + code["digit"] for code in codes]
    if any(re.match(r" (?:cao|oe)\b", text[code.end() : code.end() + 5]) for code in codes):
        return True
    has_maths = bool(re.search(r"[\d=]", _CODE.sub("", text)))
    if len(codes) == 1:
        closes_answer = text[codes[0].end() :][:1] in ("", ")", "]")
        return has_maths and (bool(codes[0]["for"]) or closes_answer)
    are_apart = len(re.findall(r"\w+", _CODE.sub("", text).replace(" and ", " "))) >= len(codes) - 1
    is_scheme = "M1" in labels or "MP1" in labels or len(set(labels)) < len(labels)
    return are_apart and (is_scheme or (has_maths and any(code["for"] for code in codes)))
