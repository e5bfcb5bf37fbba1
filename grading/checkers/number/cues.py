"""The words beside a value that say what part it plays in an answer."""

import re

from grading.language.chatter import DENIAL, HEDGES, REASONS, RETRACTIONS

_FILLER = r"(?:(?:be|is|it|it's|its|equal|to|think|the|answer|really|in|about|exactly|an?|=) )"
DENIED = re.compile(rf"(?i){DENIAL} {_FILLER}*$|≠ ?$")
DENIED_AFTER = re.compile(
    r"(?i) (?:is|was|would be) (?:wrong|incorrect|too \w+|not (?:the answer|right|correct|it)\b)"
    r"| isn'?t (?:the answer|right|correct|it)\b"
)
BOUND = re.compile(
    r"(?i)(?:\b(?:than|at least|at most|up to|over|under|above|below|before|after|beyond)"
    r"|[<>≤≥±]=?) ?$"
)
"""Before a value that is only a limit: "more than 12"."""
BOUND_AFTER = re.compile(
    r"(?i) or (?:more|less|fewer|over|above|below|higher|lower)|\+(?: |$)(?!\d)| ?[<≤] ?[a-z]\b"
)
DECLARED = re.compile(
    r"(?i)\b(?:answer|ans|go(?:ing)? with)\b"
    r"(?: is| was| would be| must be)?[ :=-]*(?:about |[a-z]+ = )?$"
)
CONCLUDED = re.compile(
    r"(?i)\b(?:so|therefore|thus|hence|total|altogether|overall|leav\w+)\b[^\d\n.]*$"
)
WORKED = re.compile(r"\d[^=,\n]*= ?$|(?<![a-z])([a-z])(?:\^\d)? = [^=]*\b\1 = $")
"""Before the right side of a line that has numbers on its left, or goes on with a letter."""
OPENING_ENDS = re.compile(r"[,.;:!\n]| [-(]| (?:and|but|on) (?:the|an?|it)\b")
"""After a value that the rest of the answer goes on to explain."""
PREAMBLE = re.compile(r"(?i)\W*(?:(?:it'?s|it is|it was|i think|about) )*")
LINE_START = re.compile(r"(?:^|\n)(?:[a-z] = )?\Z")
EQUALS = re.compile(r" ?\)? ?\n?[=≈] ?| (?:is|which is) ")
CHECK = re.compile(
    r"(?is)\b(?:check\w*|verif\w+|proof|to confirm)\b.*?(?=\b(?:answer|ans|so)\b|\Z)"
)
"""From "check" up to where the answer is stated again."""
ASIDE = re.compile(
    rf"""(?ix)\([^()]*\)
    | \b(?:{"|".join(sorted(REASONS))}|where|given|using|when|if|after|including|made\ up)\b
      .*?(?=[,;]\ |\.\ |\n|\b(?:so|therefore|then|answer)\b|\Z)
    | (?<![\d.])1\ ?[a-z]+\ (?:=|is)\ [\d,.]+ | there\ are\ [\d,]+\ ?\w+\ in\ (?:an?|1|one)\b"""
)
"""A bracket, a reason, or a fact such as "1 km = 1000 m"."""
RETRACTION = re.compile(rf"(?i)\b(?:{'|'.join(sorted(RETRACTIONS))}|i mean|correction)\b")
OR = re.compile(rf"(?i)\b(?:{'|'.join(sorted(HEDGES - {'/'}))}|(?:could|might|may) (?:also )?be)\b")
LISTED = re.compile(r"(?i)[\s,;:/?.()|…-]*(?:(?:and|to|&) )?(?P<label>[a-z] = )?")
"""All that stands between two values of a bare list."""
NOUN = re.compile(r"(?:st|nd|rd|th)\b| ?(?:[a-z]+ )??(?:[a-z]{2,}[^\Ws]s|people|children)\b")
"""What a value counts, or the ending of an ordinal."""
SMALL_WORD = re.compile(r"(?i)one|half")
"""Often no figure at all: "one of them", "half the time"."""
NEXT_WORD = re.compile(r" [a-z]+")
