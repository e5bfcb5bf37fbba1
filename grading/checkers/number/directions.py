"""The word that says which way an amount goes: "20% increase", "5 N to the left"."""

import re

from grading.checkers.number.statements import Fit, Verdict

_GROUPS = [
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
DIRECTIONS = frozenset(word for group in _GROUPS for way in group for word in way.split())


def direction_fault(wanted: str, said: str, question: str) -> Verdict | None:
    """Compares the words after the key's value with those of the answer."""
    for group in _GROUPS:
        ours, theirs = _ways(wanted, group), _ways(said, group)
        if not ours or ours == theirs:
            if ours:
                return None
            continue
        if theirs:
            return Verdict(Fit.WRONG, "Right number, wrong direction.", is_unsure=ours <= theirs)
        if _ways(question, group) != ours:
            is_asked = re.search(r"(?i)direction|whether|\bor\b", question)
            return Verdict(
                Fit.FORM if is_asked else Fit.RIGHT, "Say which way it goes.", not is_asked
            )
    return None


def _ways(text: str, group: list[str]) -> set[str]:
    words = set(re.findall(r"[a-z]+", re.sub(r"(anti|counter)[ -]", r"\1", text.lower())))
    stems = words | {word.rstrip("ds") for word in words}
    return {way for way in group if stems & set(way.split())}
