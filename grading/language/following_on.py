"""How a message stands to the one before it, by its wording alone.

The key plays no part, so the outcome never tells a student whether a guess is right.
"""

import re

from grading.language.chatter import EMPTY_WORDS, HEDGES, REASONS, RETRACTIONS
from grading.language.plain_words import ARTICLES, bare_words, forms_of
from grading.language.stopwords import word_set
from grading.language.units import parse_unit

_LINKS = REASONS | word_set("""
    and also plus so then which that who where when while but therefore thus hence
    to by from with into due meaning making causing
""")
_UNFINISHED = (
    (_LINKS - {"that", "cause"}) | ARTICLES | word_set("is are was were of in on for than")
)
_WITHDRAWING = RETRACTIONS | word_set("nope nah nvm instead correction ignore scratch")
_OPENING = 3
# Enough of a word to take "evaporates" and "evaporation" for the same.
_STEM = 5
_OPERATION = re.compile(r"[\w)]\s*[-+*/×÷^x]\s*[\d(]")


def leans_on(before: str, text: str) -> bool:
    """Whether the two are one sentence: the first is unfinished, or the second opens on a link."""
    last, first = _forms(before)[-1:], _forms(text)[:1]
    return (
        before.rstrip().endswith((",", ":", "...", "…", "=", "+", "->", "→"))
        or text.lstrip().startswith((",", "...", "…", "=", "+ ", "&", "->", "→"))
        or not _UNFINISHED.isdisjoint(last)
        or not _LINKS.isdisjoint(first)
    )


def is_new_try(before: str, text: str, question: str) -> bool:
    """Whether it takes the place of what came before, by withdrawing or repeating it."""
    forms = _forms(text)
    if (
        "*" in (text.strip()[:1], text.strip()[-1:])
        or not (HEDGES | {"no", "not"}).isdisjoint(forms[:1])
        or not _WITHDRAWING.isdisjoint(forms[:_OPENING])
        or forms[:2] == ("i", "mean")
        or text.strip().casefold() == before.strip().casefold()
    ):
        return True
    said = _stems(before) - _stems(question)
    return 2 * len(said & _stems(text)) > len(said) and not leans_on(before, text)


def is_its_unit(before: str, text: str) -> bool:
    """Whether it could be the unit of a bare number before it."""
    return before.rstrip()[-1:].isdigit() and parse_unit(text.strip()) is not None


def is_its_result(before: str, text: str) -> bool:
    """Whether it goes on with working that had not come to a result."""
    step = before.rpartition("=")[2]
    is_unworked = bool(_OPERATION.search(step)) and text.lstrip().startswith("=")
    return is_unworked or not step.strip()


def joint(before: str, text: str) -> str:
    """What goes between the two when they are read as one."""
    return " " if leans_on(before, text) or is_its_unit(before, text) else "\n"


def _forms(text: str) -> tuple[str, ...]:
    return forms_of(bare_words(text))


def _stems(text: str) -> set[str]:
    return {form.removesuffix("s")[:_STEM] for form in _forms(text) if form not in EMPTY_WORDS}
