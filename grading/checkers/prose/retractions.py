"""Clauses that may take a claim back. Beside the right words, the model can miss them."""

import re
from collections.abc import Iterator

from grading.checkers.prose.prepared import Claim
from grading.language.wording import Wording, coverage, has_opposite, wording

_TURNS = "but|however|although|though|yet|actually|meaning(?: that)?|which (?:means|is to say)"
_JOINT = re.compile(rf"(?i)[.;?!] |\b(?:({_TURNS})|and|or|so|because|while)\b")
_SAME_SUBJECT = 0.3


def retractions(claim: Claim, said: Wording, *, of_point: bool) -> Iterator[str]:
    """Yields the clauses that may take the claim back.

    An answer to a scheme is about other points too, so there a clause must be on the subject.
    """
    pieces = _JOINT.split(said.text)
    texts = (text.strip(" ,") for text in pieces[::2])
    turns = (None, *pieces[1::2])
    clauses = [(turn, wording(text)) for turn, text in zip(turns, texts, strict=True) if text]
    # "With less heat it would melt more slowly" turns every part round, and is right.
    if len(clauses) < 2 or all(_reverses(claim.words, clause) for _, clause in clauses):
        return
    for place, (turn, clause) in enumerate(clauses):
        reverses = _reverses(claim.words, clause)
        on_subject = coverage(claim.words.content, clause) >= _SAME_SUBJECT
        if (reverses and on_subject) or (place and not of_point and (turn or reverses)):
            yield clause.text


def _reverses(wanted: Wording, clause: Wording) -> bool:
    denies = clause.denials % 2 != wanted.denials % 2
    return denies != has_opposite(wanted.without(clause), clause.without(wanted))
