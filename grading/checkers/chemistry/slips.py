"""Formulae that are the key's but for how they were typed."""

import re
from collections.abc import Callable, Iterable

from grading.language.rewriting import Rewritten

CAPITALS = "Check the capital letters."

Spelling = Callable[[str], str]
"""From a symbol, number or bracket of a formula to a pattern for how it may be mistyped."""

_PIECE = re.compile(r"[A-Z][a-z]?|\d+|\S")


def _any_case(piece: str) -> str:
    return f"(?i:{_as_typed(piece)})"


def _zero_for_o(piece: str) -> str:
    return "[O0]" if piece == "O" else _any_case(piece)


def _raised(piece: str) -> str:
    return rf"[_^]?{piece}" if piece.isdigit() else re.escape(piece)


def _as_typed(piece: str) -> str:
    return f"_?{piece}" if piece.isdigit() else re.escape(piece)


SLIPS: dict[str, Spelling] = {
    CAPITALS: _any_case,
    "Check for a zero in place of a letter.": _zero_for_o,
    "A number of atoms is written low, not high.": _raised,
}


def closed_up(draft: Rewritten, formulae: Iterable[str]) -> Rewritten:
    """Removes the spaces that a phone puts inside these formulae: "H2 SO4"."""
    for formula in formulae:
        spaced = " ?".join(map(_as_typed, _PIECE.findall(formula)))
        draft = draft.sub(_alone(spaced), lambda match: match[0].replace(" ", ""))
    return draft


def corrected(draft: Rewritten, formulae: Iterable[str], spelling: Spelling) -> Rewritten:
    spelled = {_alone("".join(map(spelling, _PIECE.findall(f)))): f for f in formulae}
    typed = set(spelled.values())
    for pattern, formula in spelled.items():
        # CO and Co can both be in one equation.
        edits = ((m.span(), formula) for m in re.finditer(pattern, draft.text) if m[0] not in typed)
        draft = draft.edit(edits)
    return draft


def _alone(pattern: str) -> str:
    return rf"(?<![A-Za-z']){pattern}(?![A-Za-z'])"
