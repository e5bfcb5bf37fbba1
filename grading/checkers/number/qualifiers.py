"""What the words beside a right value take away from it: its direction, or what it counts."""

import re
from dataclasses import replace

from grading.checkers.number.keys import Reading, stems
from grading.checkers.number.statements import Fit, Statement, Verdict
from grading.language.chatter import EMPTY_WORDS

_OPPOSITES = [
    [
        "increase rise gain more higher up upward upwards",
        "decrease fall drop reduction less lower down downward downwards",
    ],
    ["profit gain surplus", "loss deficit"],
    ["north", "south", "east", "west"],
    ["left", "right"],
    ["forward forwards", "backward backwards"],
    ["clockwise", "anticlockwise counterclockwise"],
]
DIRECTIONS = stems(" ".join(way for ways in _OPPOSITES for way in ways))
_GROUPS = stems("pairs tens dozens tenths hundredths")
_LAST_WORD = re.compile(r"(?<=\d) ?([^\W\d]+)[\W\d]*\Z")
_NOT_QUITE = re.compile(r"(?i)\b(?:no|almost|nearly|since|until) $")
_OPERATION_AFTER = re.compile(r"(?i) (?:factorial|recurring)\b")
_OPERATOR = re.compile(r"[x×*÷/] ?")
_SCALES = re.compile(r"(?i)magnif|times|factor|scale|multipl|enlarge")


def direction_fault(reading: Reading, text: str, question: str) -> Verdict | None:
    """The verdict on a wrong or missing direction, for a key such as "5 N to the left"."""
    for ways in _OPPOSITES:
        if not (ours := _ways(reading.after, ways)):
            continue
        theirs = _ways(text, ways)
        if theirs and theirs != ours:
            return Verdict(Fit.WRONG, "Right number, wrong direction.", is_unsure=ours <= theirs)
        if theirs or _ways(question, ways) == ours:
            return None
        is_asked = re.search(r"(?i)direction|whether|\bor\b", question)
        return Verdict(Fit.FORM if is_asked else Fit.RIGHT, "Say which way it goes.", not is_asked)
    return None


def noun_fault(
    reading: Reading, chosen: Statement, noun: frozenset[str], question: str
) -> Verdict | None:
    """The verdict if the answer counts something else: 46 pairs for 46, or valves for chambers."""
    foreign = noun - reading.nouns - stems(question)
    if foreign & _GROUPS:
        return Verdict(Fit.WRONG, "Check what you are counting.", is_unsure=True)
    is_other = foreign and reading.nouns and not noun & reading.nouns
    return replace(chosen.verdict, is_unsure=True) if is_other else None


def has_unknown_unit(chosen: Statement, text: str, question: str) -> bool:
    """Whether the answer ends in a word, in the place of a unit, that is none that we know."""
    word = _LAST_WORD.match(text, chosen.span[1])
    return bool(word and word[1].lower() not in EMPTY_WORDS and word[1] not in question)


def may_be_altered(chosen: Statement, text: str, question: str, key: str) -> bool:
    """Whether "no 3", "almost 3", "×3" or "3!" may mean something other than 3."""
    before = text[: chosen.span[0]]
    is_operation = _OPERATOR.fullmatch(before) and not _SCALES.search(question)
    is_altered = (is_operation or _NOT_QUITE.search(before)) and not key.startswith(before)
    is_altered = is_altered or bool(_OPERATION_AFTER.match(text, chosen.span[1]))
    return bool(is_altered or re.fullmatch(r"(?:[3-9]|\d\d)!", text))


def _ways(text: str, ways: list[str]) -> set[str]:
    words = stems(re.sub(r"(?i)(anti|counter)[ -]", r"\1", text))
    words |= set(re.findall(r"\b(?:up|down|more|less)\b", text.lower()))
    return {way for way in ways if words & (stems(way) | set(way.split()))}
