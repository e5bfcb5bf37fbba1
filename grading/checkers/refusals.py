"""What a key refuses or ignores, where that can be found without the model."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from grading.checkers.choice import picked
from grading.checkers.finding import Finding
from grading.checkers.kinds import CHECKERS, IN_NOTATION
from grading.checkers.tasks import tasks_for
from grading.key.key import Key, KeyPoint, Kind, Mistake, Scheme
from grading.language.chatter import DENIAL
from grading.language.spans import overlaps
from grading.patterns import find
from grading.question import Question
from grading.result import Span, Status

REFUSED = "The mark scheme does not accept that."

_DENIED = re.compile(rf"(?i)(?:{DENIAL}|\bno)(?: \w+)?\W+$")
_DENIAL_REACH = 30
_CASED = (Kind.CHEMISTRY, Kind.EXACT)

Evidence = tuple[Span, ...]


def without_ignored(key: Key, answer: str) -> str:
    """The answer with spaces in place of what the key ignores, so that offsets still hold."""
    return _blanked(answer, _mentions(key, key.ignored, answer))


def mistakes_found(
    question: Question, scheme: Scheme, answer: str, findings: Mapping[str, Finding]
) -> Iterator[tuple[str, Evidence]]:
    """The id and evidence of each mistake that a pattern, its own words or a checker finds."""
    for mistake in question.key.mistakes:
        evidence = find(question, mistake.patterns, answer)
        if evidence is None and mistake.cancels:
            evidence = _refused_words(question.key, scheme, mistake, answer, findings)
        if evidence is None:
            evidence = _given_instead(question, scheme, mistake, answer, findings)
        if evidence is not None:
            yield mistake.id, evidence


def cancelled(finding: Finding, evidence: Evidence) -> Finding:
    """A point's finding, in an answer that holds something refused for that point."""
    return Finding.wrong(REFUSED, *evidence) if finding.earned else finding


def _refused_words(
    key: Key, scheme: Scheme, mistake: Mistake, answer: str, findings: Mapping[str, Finding]
) -> Evidence | None:
    points = [point for point in scheme.points if point.id in mistake.cancels]
    spans = [
        (start, end)
        for start, end in _mentions(key, mistake.wordings, answer)
        if not _DENIED.search(answer[max(0, start - _DENIAL_REACH) : start])
    ]
    # Working may pass through a refused value on its way to the right one.
    if points and all(point.kind in IN_NOTATION for point in points):
        given = [span for point in points for span in findings[point.id].evidence]
        spans = [span for span in spans if overlaps([span], given)]
    return tuple(spans) or None


def _given_instead(
    question: Question,
    scheme: Scheme,
    mistake: Mistake,
    answer: str,
    findings: Mapping[str, Finding],
) -> Evidence | None:
    """The mistake in any form that a checker would take for it, in words that earned nothing."""
    earning = [span for each in findings.values() if each.earned for span in each.evidence]
    tasks = list(tasks_for(question, scheme).items())
    # A mistake in a list may be only one item.
    tasks += [(Kind.TERM, task) for kind, task in tasks if kind is Kind.LIST]
    for kind, task in tasks:
        wordings = [_as_option(question.key, text) for text in mistake.wordings]
        if wordings := [text for text in wordings if CHECKERS[kind].can_read(text)]:
            point = KeyPoint(id=mistake.id, text=wordings[0], also=tuple(wordings[1:]), kind=kind)
            is_whole = task.is_whole and len(task.points) == 1
            alone = replace(task, points=(point,), form=(), needed=None, is_whole=is_whole)
            # Beside it, a right item would count as a wrong extra.
            is_list = kind in (Kind.LIST, Kind.TERM) and len(task.points) > 1
            rest = _blanked(answer, earning) if is_list else answer
            (found,) = CHECKERS[kind].check(alone, rest)
            if found and found.status is Status.MATCHED and not overlaps(found.evidence, earning):
                return found.evidence
    return None


def _blanked(answer: str, spans: Iterable[Span]) -> str:
    for start, end in spans:
        answer = answer[:start] + " " * (end - start) + answer[end:]
    return answer


def _as_option(key: Key, wording: str) -> str:
    """The words of the one option that a wording names, as by its letter. Otherwise itself."""
    places = picked(key.choices, wording) if key.choices and wording not in key.choices else ()
    return key.choices[places[0]] if len(places) == 1 else wording


def _mentions(key: Key, phrases: Iterable[str], answer: str) -> list[Span]:
    """Where the answer has these phrases, other than inside a wording that earns a mark."""
    found = [span for phrase in phrases for span in _places(key, phrase, answer)]
    if not found:
        return []
    wordings = (text for scheme in key.schemes for p in scheme.points for text in p.wordings)
    right = [span for text in wordings for span in _places(key, text, answer)]
    return sorted(span for span in set(found) if not any(_is_in(span, each) for each in right))


def _places(key: Key, phrase: str, answer: str) -> list[Span]:
    words = r"\s+".join(map(re.escape, phrase.strip(" .").split()))
    flags = 0 if key.kind in _CASED else re.IGNORECASE
    pattern = rf"(?<!\w)(?<!\d[.,]){words}(?!\w|[.,]\d)"
    return [found.span() for found in re.finditer(pattern, answer, flags)] if words else []


def _is_in(part: Span, whole: Span) -> bool:
    return whole[0] <= part[0] and part[1] <= whole[1]
