"""Which words of a sentence negate, and which they deny."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto

from rapidfuzz.distance import OSA

from grading.language.lexicon import load_lexicon
from grading.language.rewriting import Rewritten
from grading.language.stopwords import word_set
from grading.language.words import Token

NEGATIONS = word_set("""
    not n't no never without neither nor none nothing hardly barely scarcely rarely instead
""")

_CLAUSE_ENDS = word_set("""
    , ; : ( ) and but because so since as due although though while whereas therefore thus hence
    then when whenever where if unless until which who however except only causing making meaning
""")
_SUBJECTS = word_set("it they there he she we i you this")
_AFTER_INTERJECTION = _SUBJECTS | word_set("the a an that its their because")
_CONTRACTED = sorted(word_set("do does did is are was were has have had could would should ca wo"))
_MISTYPED = re.compile(r"\b([a-z]{2,6})n[\"; ]?t\b", re.IGNORECASE)


class Polarity(Enum):
    PLAIN = auto()
    NEGATION = auto()
    DENIED = auto()


def with_negations_mended(draft: Rewritten) -> Rewritten:
    """Mends slips such as "dosnt" and "isn t", which would turn an answer into its opposite."""

    def mended(match: re.Match[str]) -> str:
        typed = match[1].lower()
        if typed in _CONTRACTED:
            return f"{typed}n't"
        may_be_slip = match[0].isalpha() and not load_lexicon().is_word(match[0])
        near = (verb for verb in _CONTRACTED if len(verb) > 3 and OSA.distance(typed, verb) == 1)
        return next((f"{verb}n't" for verb in near if may_be_slip), match[0])

    return draft.sub(_MISTYPED, mended)


def polarities(sentence: Sequence[Token]) -> Iterator[Polarity]:
    """Yields each token's polarity. A negation denies the rest of its clause."""
    denying = False
    for place, token in enumerate(sentence):
        after = sentence[place + 1] if place + 1 < len(sentence) else None
        if _negates(token.form, after.form if after else ""):
            # "It cannot light without a path" asks for the path.
            denying = not (denying and token.form == "without")
            yield Polarity.NEGATION
            continue
        opens_clause = token.form in _SUBJECTS and after and after.tag.startswith(("VB", "MD"))
        if token.form in _CLAUSE_ENDS or opens_clause:
            denying = False
        yield Polarity.DENIED if denying else Polarity.PLAIN


def _negates(form: str, after: str) -> bool:
    match form:
        case "no":
            return after not in _AFTER_INTERJECTION and after != "matter"
        case "not":
            return after not in ("only", "just")
        case "instead":
            return after == "of"
    return form in NEGATIONS
