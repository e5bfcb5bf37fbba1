"""From the wording of a key to what an answer must hold."""

import re
from functools import lru_cache

from grading.checkers.chemistry.configurations import Configuration
from grading.checkers.chemistry.formulae import Formula
from grading.checkers.chemistry.layout import SEPARATOR, count_arrows
from grading.checkers.chemistry.notation import plain
from grading.checkers.chemistry.nuclear import Isotope, NuclearEquation
from grading.checkers.chemistry.reactions import Coefficients, Reaction
from grading.checkers.chemistry.target import Target
from grading.checkers.chemistry.word_equations import WordEquation

_LONGEST_KEY = 400
_SORTS = (NuclearEquation, Reaction, WordEquation, Configuration, Coefficients, Isotope, Formula)
_LABEL = re.compile(r"^[A-Za-z][a-z -]{2,30}(?: \([+-]\))?: ")
_REMARK = re.compile(r" \((?!aq|solid|liquid|gas\))[^()]*[a-z]{3}[^()]*\)$|[ ,;]+\(?ΔH.*$| ions?$")
_AND = re.compile(r"\n|; ?|,? and |, ")


@lru_cache(maxsize=1024)
def targets(wording: str) -> tuple[Target, ...]:
    """What a wording asks for: two things in "Na+ and Cl-", and none unless all is chemistry."""
    if len(wording) > _LONGEST_KEY:
        return ()
    text = plain(wording).text
    if whole := _target(text):
        return (whole,)
    parts = _AND.split(text)
    if not count_arrows(text):
        parts = [term for part in parts for term in SEPARATOR.split(part)]
    found = [target for part in parts if (target := _target(part))]
    return tuple(found) if len(found) == len(parts) else ()


def label(wording: str) -> str | None:
    """The word that says which part of the answer this is: "cathode" in "At the cathode: …"."""
    found = _LABEL.match(wording)
    return max(re.findall("[a-z]+", found[0].lower())[:3], key=len) if found else None


def _target(text: str) -> Target | None:
    bare = _LABEL.sub("", _REMARK.sub("", text.strip().removesuffix(".")))
    return next((target for sort in _SORTS if (target := sort.read(bare))), None)
