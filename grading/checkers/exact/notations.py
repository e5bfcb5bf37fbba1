"""Short notations that can also be said in words: O(n²), Ctrl+C, ÷3, m/s²."""

import re
from collections.abc import Callable
from fractions import Fraction

from grading.checkers.exact.keyboard import as_meant
from grading.checkers.exact.verdict import RIGHT, WRONG, Verdict
from grading.language.numerals import numeral
from grading.language.stopwords import word_set
from grading.language.units import Unit, parse_unit

_BIG_O = re.compile(r"[OΘΩ] ?\(.{1,30}\)\.?")
_GROWTH_WORDS = [
    (r"\b(?:big[- ]?o(?: of)?|order(?: of)?|time|complexity)\b", ""),
    (r"linearithmic|log[- ]?linear", "nlogn"),
    (r"logarithmic", "logn"),
    (r"constant", "1"),
    (r"linear", "n"),
    (r"quadratic|n ?[*×x] ?n\b", "n^2"),
    (r"cubic", "n^3"),
    (r"exponential", "2^n"),
    (r" ?squared", "^2"),
    (r" ?cubed", "^3"),
    (r"(?:n )?factorial", "n!"),
    (r"(?:log|lg|ln)(?: ?_?\{?(?:2|10)\}?)?", "log"),
    (r"\*\*|(?<=n)(?=\d)", "^"),
    (r"^\s*o(?= ?\()|[\s(){}*×·]", ""),
]
_GROWTH = re.compile(r"[θω]?(?:log|sqrt|[nmkve\d^!+√])+")

_MODIFIERS = word_set("ctrl alt shift cmd win")
_KEYS = _MODIFIERS | word_set("tab enter esc delete backspace space insert home end capslock")
_KEY_NAMES = {
    **{"control": "ctrl", "ctl": "ctrl", "command": "cmd", "⌘": "cmd", "windows": "win"},
    **{"del": "delete", "escape": "esc", "return": "enter", "spacebar": "space", "ins": "insert"},
}
_ROUND_KEYS = word_set("press hold down the key keys button and plus then bar together you")
_ASKS_FOR_KEYS = re.compile(r"(?i)\b(?:keys?|keyboard|shortcut|press\w*)\b")

_SIGNS = {
    "+": r"\+|add(?:ing)?|plus",
    "-": r"-|subtract(?:ing)?|minus|take(?: away| off)?",
    "×": r"[×x*]|times(?:ing)?|multipl(?:y|ying|ied)",
    "÷": r"[÷/]|divid(?:e|ed|ing)",
}
_SIDES = r"\b(?:(?:to|from|on) )?(?:(?:both|each) sides?|it|everything)\b|\b(?:by|you)\b"
_NAMED_OPERATIONS = {"halve": "÷2", "half": "÷2", "double": "×2", "triple": "×3", "treble": "×3"}
_ASKS_FOR_OPERATION = re.compile(r"(?i)both sides|operation|inverse")
_ASKS_FOR_UNIT = re.compile(r"(?i)\bunits?\b|\bmeasured in\b")


def is_notation(wording: str, question: str) -> bool:
    if _BIG_O.fullmatch(wording):
        return bool(_growth(wording))
    if _ASKS_FOR_UNIT.search(question) and _compound_unit(wording):
        return True
    if keys := _keys(wording):
        is_shortcut = len(keys.split()) > 1 and not _MODIFIERS.isdisjoint(keys.split())
        return is_shortcut or wording.startswith("<") or bool(_ASKS_FOR_KEYS.search(question))
    # "-3" is a number, and "x2" may be a square.
    is_plain = re.match(r"[×÷]|[A-Za-z]{3,} .*\d", wording) or _ASKS_FOR_OPERATION.search(question)
    return bool(is_plain and _operation(wording))


def compare_notation(wording: str, typed: str) -> Verdict | None:
    """Compares a unit, shortcut, operation or growth rate. None if the wording is none of them."""
    if unit := _compound_unit(wording):
        said = _unit(typed)
        return RIGHT if said and said.is_same(unit) else WRONG
    readers: list[tuple[Callable[[str], str | None], str]] = [
        (_keys, "Check the keys."),
        (_operation, "Check the operation and its number."),
        (_growth, "Check how fast it grows."),
    ]
    for read, reason in readers:
        if wanted := read(wording):
            given = read(typed)
            return RIGHT if given == wanted else Verdict(reason=reason) if given else WRONG
    return None


def _plain(text: str) -> str:
    return as_meant(re.sub("(?=[ⁿ²³])", "^", text)).lower().strip(" .")


def _compound_unit(text: str) -> Unit | None:
    return _unit(text) if re.search(r"/|\bper\b|[-⁻][1-3¹²³]", text) else None


def _unit(text: str) -> Unit | None:
    return parse_unit(as_meant(text).replace("−", "-").strip(" ."))


def _growth(text: str) -> str | None:
    text = _plain(text)
    for pattern, replacement in _GROWTH_WORDS:
        text = re.sub(pattern, replacement, text)
    return text if _GROWTH.fullmatch(text) else None


def _keys(text: str) -> str | None:
    words = re.findall(r"\w+|⌘|[^\s<>\[\]+&,-]", _plain(text).replace("caps lock", "capslock"))
    keys = [_KEY_NAMES.get(word, word) for word in words if word not in _ROUND_KEYS]
    named = [key for key in keys if key in _KEYS or re.fullmatch(r"f\d\d?", key)]
    return (
        " ".join(sorted(keys)) if named and all(k in named or len(k) == 1 for k in keys) else None
    )


def _operation(text: str) -> str | None:
    """The operation as an addition or a multiplication, so that ÷2 is ×0.5. None if it is none."""
    text = " ".join(re.sub(_SIDES, " ", _plain(text)).split())
    text = _NAMED_OPERATIONS.get(text, text)
    for sign, words in _SIGNS.items():
        if found := re.fullmatch(rf"(?:{words}) ?\(?(-?[\w./]{{1,12}})\)?", text):
            try:
                number = Fraction(_digits(found[1]))
                undone = {"-": -number, "÷": 1 / number}.get(sign, number)
            except (ValueError, ZeroDivisionError):
                return None
            return f"{'+' if sign in '+-' else '×'}{undone}"
    return None


def _digits(number: str) -> str:
    return (numeral(number, roman=False) or "") if re.search(r"[a-z]", number) else number
