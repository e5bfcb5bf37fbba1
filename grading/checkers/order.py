"""Whether a question wants its items in order, and whether they are."""

import re

MISPLACED = "Check the order."

_ORDERED = re.compile(
    r"""(?ix)\bin\s(?:\w+\s){0,2}(?:order\b(?!\s(?:to|for|that)\b)|sequence) | \brespectively\b
    | (?:^|[.:?]\s)(?:order|rank|arrange|sequence)\b | \b(?:order|sequence)\s(?:of|in\swhich)\b
    | \bfrom\s(?:the\s)?(?:\w+est|most|least|first|top|left|inside)\b.{0,30}\sto\s
    | \bstarting\s(?:with|from|at)\b | \b(?:\w+est|most\s\w+)\sfirst\b | \bchronological
    | \b(?:a|de)scending\b | \bnext\s\w+\s(?:terms|numbers)\b | (?:^|[.:?]\s)sort\b(?!.*\binto\b)
    | \b(?:bubble|merge|insertion|selection|quick)\s?sort\b[^?]*\d,\s?\d
    | _{2,}[^_]*[^_\W][^_]*_{2,}"""
)
_BLANKS_IN_A_LIST = re.compile(r"_{2,}(?:(?:,|,? and|,? or) (?:the |an? )?_{2,})+")


def asks_for_order(instructions: str) -> bool:
    return bool(_ORDERED.search(_BLANKS_IN_A_LIST.sub("__", instructions)))


def out_of_order(given: list[int | None]) -> set[int]:
    """The items, by their places in the key, that are misplaced. None is a wrong item.

    One left out shifts the rest, so an item is in order if it has its own place or passes no other.
    """
    items = [(place, item) for place, item in enumerate(given) if item is not None]
    return {
        item
        for place, item in items
        if place != item and any((at < place) != (other < item) for at, other in items)
    }
