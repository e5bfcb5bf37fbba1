"""An instructor's patterns, which settle a point before the model is asked."""

from grading.checkers.prose.judge import CERTAIN, NOTHING, Finding
from grading.checkers.prose.prepared import Answer, Brief, Claim
from grading.key.points import Point, WrongIdea
from grading.patterns import find


def pinned(brief: Brief, idea: Point | WrongIdea, claim: Claim, answer: Answer) -> Finding | None:
    """None where no pattern matches, which leaves the idea to be read for meaning."""
    if isinstance(idea, Point) and find(brief.question, idea.unless, answer.typed) is not None:
        return Finding(claim, answer.draft, NOTHING, 0.0, pin=())
    if (evidence := find(brief.question, idea.patterns, answer.typed)) is not None:
        return Finding(claim, answer.draft, CERTAIN, 1.0, pin=evidence)
    return None
