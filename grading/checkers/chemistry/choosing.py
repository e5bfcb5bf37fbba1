"""Which of the things in an answer the student means."""

import re
from collections.abc import Sequence
from itertools import compress, pairwise

from grading.checkers.chemistry.target import unsure
from grading.checkers.finding import Finding
from grading.language.chatter import DENIAL, RETRACTIONS
from grading.language.spans import overlaps
from grading.result import Span

ONE_ANSWER = "Give one answer, with nothing extra."

_RETRACTIONS = RETRACTIONS | {"no"}
_DENIED_BEFORE = re.compile(rf"(?i){DENIAL}(?: (?:be|an?|the|think|it|it's|its|is))*[ :(\"]*$")
_DENIED_AFTER = re.compile(r"(?i)\"? (?:is|are|would be)(?:n't| not| wrong| incorrect)")
_OR = r"(?:/|\bor\b|\bmaybe\b|\bperhaps\b|\bpossibly\b)"
_OR_BETWEEN = re.compile(rf"(?i)(?<![\d.]){_OR}(?! ?\d)")
_OR_BESIDE = re.compile(rf"(?i)[ ,(]*{_OR} ?(?=\w)(?!something|so\b)")
_ONLY_A_LIST = re.compile(r"(?i)(?:[\s,;+&.?]|\band\b)*")


def chosen(text: str, attempts: Sequence[Finding], right: Sequence[Span], spare: int) -> Finding:
    """The finding for the attempt that the student means, or a wrong one if they offer several.

    `right` is where the answer makes any point. It may hold `spare` wrong things besides, as
    attempts at other points, before they count against this one.
    """
    stated = [attempt for attempt in attempts if not _is_denied(text, attempt.evidence[0])]
    stated = _after_retractions(text, stated)
    own = [a for a in stated if a.earned or not overlaps(a.evidence, right)]
    if not own:
        denied = [attempt for attempt in attempts if attempt.earned]
        return Finding.wrong(None, *denied[0].evidence) if denied else Finding.missed()
    best = max(reversed(own), key=lambda attempt: (attempt.earned, not attempt.is_unsure))
    if not best.earned:
        return best
    span = best.evidence[0]
    right = [*right, *(attempt.evidence[0] for attempt in own if attempt.earned)]
    rivals = [a.evidence[0] for a in own if not overlaps(a.evidence, right)]
    # An equation is often written unbalanced first.
    if re.search("[→←⇌=]", text[slice(*span)]) and rivals and rivals[0] < span:
        spare += 1
    for rival in rivals:
        gaps = [text[min(rival, other)[1] : max(rival, other)[0]] for other in right]
        is_listed = len(rivals) > spare and any(map(_ONLY_A_LIST.fullmatch, gaps))
        if is_listed or _OR_BETWEEN.search(min(gaps, key=len)):
            return Finding.wrong(ONE_ANSWER, *sorted([span, rival]))
    if _has_unread_rival(text, span, right):
        return unsure(Finding.wrong(ONE_ANSWER, span))
    return unsure(best, len(rivals) > spare)


def _after_retractions(text: str, attempts: list[Finding]) -> list[Finding]:
    """Drops each attempt that the next one replaces: "HCl, no wait, HNO3"."""
    gaps = [text[a.evidence[0][1] : b.evidence[0][0]] for a, b in pairwise(attempts)]
    is_kept = [_RETRACTIONS.isdisjoint(re.findall("[a-z]+", gap.lower())) for gap in gaps]
    return list(compress(attempts, [*is_kept, True]))


def _has_unread_rival(text: str, span: Span, right: Sequence[Span]) -> bool:
    """Whether "or" joins the span to something that is not known to be right."""
    after = _OR_BESIDE.match(text, span[1])
    before = re.search(r"(?i)\w(?=[ ,]*(?:/|\bor) ?$)", text[: span[0]])
    places = [*([after.end()] if after else []), *([before.start()] if before else [])]
    return any(not overlaps([(place, place + 1)], right) for place in places)


def _is_denied(text: str, span: Span) -> bool:
    before = text[max(0, span[0] - 40) : span[0]]
    return bool(_DENIED_BEFORE.search(before) or _DENIED_AFTER.match(text, span[1]))
