"""Noun phrases and verb groups, by finite-state rules over the roles of words.

Every stretch that fits a rule is offered, overlapping or not, and the pattern chooses among them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from grading.patterns.nodes import Kind
from grading.patterns.roles import Role, Roles

LONGEST_CHUNK = 12

_BASE = "DETERMINER{0,3} (?:ADVERB? ADJECTIVE|BEFORE_NOUN|NOUN){0,4} NOUN"
_DESCRIBED = (
    "(?:RELATIVE? ADVERB? AFTER_NOUN"
    "|RELATIVE (?:AUXILIARY ADVERB{0,2}){1,3} (?:AFTER_NOUN|ADJECTIVE))"
)
_RULES = {
    Kind.NP: f"PRONOUN|{_BASE} (?:ATTACHED {_BASE})? (?:{_DESCRIBED} (?:PREPOSITION {_BASE})?)?",
    Kind.VG: "TO? (?:AUXILIARY|ADVERB){0,5} (?:VERB TO ADVERB? AUXILIARY?)? VERB ADVERB?",
}


def _compiled(rule: str) -> re.Pattern[str]:
    """Compiles a rule to match words that are each written as their roles and a semicolon."""
    letters = re.sub(r"[A-Z_]+", lambda name: f"(?:[a-z]*{Role[name[0]]}[a-z]*;)", rule)
    return re.compile(letters, re.VERBOSE)


_EXPRESSIONS = {kind: _compiled(rule) for kind, rule in _RULES.items()}


def chunks(kind: Kind, roles: Sequence[Roles]) -> Iterator[tuple[int, int]]:
    """Each phrase's first word, and the word after its last."""
    codes = ["".join(own) + ";" for own in roles]
    line, offsets = "".join(codes), [0, *accumulate(map(len, codes))]
    for start in range(len(codes)):
        for end in range(start + 1, min(start + LONGEST_CHUNK, len(codes)) + 1):
            if not roles[end - 1]:
                break
            if _EXPRESSIONS[kind].fullmatch(line, offsets[start], offsets[end]):
                yield start, end
