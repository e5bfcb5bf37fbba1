"""From the verdicts on an answer's parts to a finding for each point."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from math import floor

from rapidfuzz.distance import Indel

from grading.checkers.exact.asking import Form
from grading.checkers.exact.code import Dialect, compare_code, compare_output
from grading.checkers.exact.english import compare_english
from grading.checkers.exact.framing import (
    count_words,
    fits_question,
    framed,
    is_copied,
    is_the_change,
    runs,
)
from grading.checkers.exact.genetics import compare_genotypes, compare_sequences
from grading.checkers.exact.language import compare_text
from grading.checkers.exact.notations import compare_notation
from grading.checkers.exact.options import variants
from grading.checkers.exact.recognising import is_description
from grading.checkers.exact.verdict import WRONG, Verdict
from grading.checkers.extras import surplus
from grading.checkers.finding import Finding, Task
from grading.key.key import KeyPoint
from grading.language.chatter import is_shrug
from grading.language.gaps import count_gaps, without_sentence
from grading.language.lists import item_spans
from grading.language.spans import overlaps, trim
from grading.result import Span

ONE_ANSWER = "Give one answer, with nothing else."

Judged = tuple[Verdict, Span]

_OR = re.compile(r"(?i)\s+or\s+|\s*/\s*")
_DOUBT_BEFORE = re.compile(r"(?i)(?:\bor|/|\bnot|n't)\s*$")
_DOUBT_AFTER = re.compile(r"(?i)\s*(?:or\b|/)")
_MARKS_COUNT = (Form.PUNCTUATION, Form.NOTATION, Form.SYMBOL)
"""Where a slash or a bracket is part of the answer, and offers no other wording."""
_MOST_RUNS = 200
_SPARE_WORDS = 3


class Marker:
    def __init__(self, task: Task, answer: str) -> None:
        self._task, self._answer = task, answer
        self._forms = frozenset(demand.code for demand in task.form)
        self._is_code = Form.CODE in self._forms or Form.OUTPUT in self._forms

    def findings(self) -> list[Finding | None]:
        points = self._task.points
        if Form.ENGLISH in self._forms:
            return [self._in_english(point) for point in points]
        if not self._task.is_whole or (len(points) > 1 and self._task.needed != 1):
            if not self._is_code:
                self._answer = without_sentence(self._answer, self._task.question, points[0].text)
            return list(self._among_others())
        return [self._alone(point) for point in points]

    def _in_english(self, point: KeyPoint) -> Finding | None:
        """The finding for a translation into English, or None if only its meaning can tell."""
        verdicts = [compare_english(wording, self._answer) for wording in point.wordings]
        verdict = max(filter(None, verdicts), key=lambda each: each.merit, default=None)
        is_whole = self._task.is_whole and len(self._task.points) == 1
        if verdict and (verdict.is_right or (is_whole and None not in verdicts)):
            return self._finding(point, verdict, trim(self._answer, (0, len(self._answer))))
        return None

    def _alone(self, point: KeyPoint) -> Finding | None:
        verdict, span = self._best(point, framed(self._answer, self._task.question))
        if not verdict.is_right:
            is_far = not verdict.slips
            if is_far and is_description(point.text, self._task.question, self._forms):
                return None
            if is_far and is_shrug(self._answer):
                return Finding.missed()
            verdict, span = self._with_more(point) or (verdict, span)
        return self._finding(point, verdict, span)

    def _with_more(self, point: KeyPoint) -> Judged | None:
        """Judges an answer that holds the right one beside something else, or only part of it."""
        whole = trim(self._answer, (0, len(self._answer)))
        offered = _split(self._answer, whole)
        rights = [self._best(point, [span])[0].is_right for span in offered]
        if len(offered) > 1 and any(rights):
            return Verdict(all(rights), None if all(rights) else ONE_ANSWER), whole
        if self._is_code or Form.NOTATION in self._forms:
            return None
        question, is_grammar = self._task.question, Form.GRAMMAR in self._forms
        if is_grammar and is_the_change(point.text, self._answer, question):
            return Verdict(is_right=True, is_unsure=True), whole
        verdict, span = self._best(point, self._runs(point, whole))
        if not verdict.is_right:
            return None
        before, after = self._answer[: span[0]], self._answer[span[1] :]
        if fits_question(before, after, question) and not is_copied(point.text, question):
            return verdict, span
        is_listed = span in item_spans(self._answer, at_every_join=True)
        is_plainly_wrong = self._is_doubted(span) or (is_listed and count_words(point.text) == 1)
        return Verdict(reason=ONE_ANSWER, is_unsure=not is_plainly_wrong), whole

    def _among_others(self) -> Iterable[Finding]:
        points, items = self._task.points, self._items()
        gaps = count_gaps(self._task.question)
        is_in_order = len(items) == len(points) == gaps
        judged = [
            self._within(point, [items[place]] if is_in_order else items)
            for place, point in enumerate(points)
        ]
        found = [span for verdict, span in judged if verdict.is_right]
        kept = found[: len(found) - self._cancelled(items, found)]
        # Where the words are sought one by one, a heap of guesses would find them all.
        room = count_words(" ".join(point.text for point in points)) + _SPARE_WORDS
        room += count_words(self._task.question) if gaps else 0
        is_heap = self._task.is_whole and count_words(self._answer) > room
        is_in_doubt = is_heap or (gaps > 1 and found != sorted(found))
        for point, (verdict, span) in zip(points, judged, strict=True):
            if verdict.is_right and span not in kept:
                yield Finding.wrong("A wrong extra cancels this one.", span)
            elif verdict.is_right:
                is_unsure = verdict.is_unsure or is_in_doubt
                yield self._finding(point, replace(verdict, is_unsure=is_unsure), span)
            elif verdict.reason or is_in_order:
                yield self._finding(point, verdict, span)
            else:
                yield Finding.missed()

    def _items(self) -> list[Span]:
        if self._is_code:
            return [line.span() for line in re.finditer(r"\S.*", self._answer)][:_MOST_RUNS]
        items = item_spans(self._answer)[:_MOST_RUNS]
        is_spaced = len(items) == 1 and all(count_words(p.text) == 1 for p in self._task.points)
        words = list(runs(self._answer, 1, (0, len(self._answer))))
        return words if is_spaced and len(words) == len(self._task.points) else items

    def _within(self, point: KeyPoint, items: list[Span]) -> Judged:
        verdict, span = self._best(point, items)
        if items and not verdict.is_right:
            inside = self._best(point, self._runs(point, (items[0][0], items[-1][1])))
            verdict, span = inside if inside[0].is_right else (verdict, span)
        if verdict.is_right and self._is_doubted(span) and not self._is_code:
            return Verdict(reason=ONE_ANSWER), span
        return verdict, span

    def _cancelled(self, items: list[Span], found: list[Span]) -> int:
        """How many right items are lost to wrong ones listed beyond the number asked for."""
        if self._is_code or not self._task.is_whole:
            return 0
        longest = max(count_words(point.text) for point in self._task.points)
        others = [item for item in items if not overlaps([item], found)]
        wrong = sum(count_words(self._answer[start:end]) <= longest for start, end in others)
        needed = self._task.needed or len(self._task.points)
        return min(surplus(len(found), wrong, needed), len(found))

    def _is_doubted(self, span: Span) -> bool:
        before = self._answer[max(0, span[0] - 10) : span[0]]
        return bool(_DOUBT_BEFORE.search(before) or _DOUBT_AFTER.match(self._answer, span[1]))

    def _runs(self, point: KeyPoint, within: Span) -> list[Span]:
        lengths = {count_words(wording) for wording in self._wordings(point)} - {0}
        found = (span for length in lengths for span in runs(self._answer, length, within))
        return list(islice(found, _MOST_RUNS))

    def _wordings(self, point: KeyPoint) -> Sequence[str]:
        if self._is_code or not self._forms.isdisjoint(_MARKS_COUNT):
            return point.wordings
        return [variant for wording in point.wordings for variant in variants(wording)]

    def _best(self, point: KeyPoint, spans: Iterable[Span]) -> Judged:
        typed = {span: self._answer[slice(*span)] for span in spans if span[0] < span[1]}
        judged = (
            (self._compare(wording, text), span, Indel.normalized_similarity(wording, text))
            for span, text in typed.items()
            for wording in self._wordings(point)
        )
        best = max(judged, key=lambda each: (each[0].merit, each[2]), default=(WRONG, (0, 0), 0))
        return best[0], best[1]

    def _compare(self, wording: str, typed: str) -> Verdict:
        if Form.CODE in self._forms:
            dialect = Dialect.of(self._task.question, wording)
            return compare_code(wording, typed, dialect, self._forms)
        if Form.OUTPUT in self._forms:
            return compare_output(wording, typed, self._forms)
        if Form.GENOTYPE in self._forms and (found := compare_genotypes(wording, typed)):
            return found
        if Form.SEQUENCE in self._forms and (found := compare_sequences(wording, typed)):
            return found
        if Form.NOTATION in self._forms and (found := compare_notation(wording, typed)):
            return found
        return compare_text(wording, typed, self._forms)

    def _finding(self, point: KeyPoint, verdict: Verdict, span: Span) -> Finding:
        if span[0] == span[1]:
            return Finding.missed()
        earned = floor(point.weight - (verdict.slips or point.weight))
        if verdict.is_right:
            finding = Finding.right(span, reason=verdict.reason)
        elif is_copied(self._answer[slice(*span)], self._task.question):
            return Finding.wrong(verdict.reason if verdict.slips else None, span)
        elif earned > 0 and verdict.reason:
            # The key does not say how its marks are shared, so each slip is taken to cost one.
            finding = Finding.partly(earned / point.weight, verdict.reason, span)
        else:
            finding = Finding.wrong(verdict.reason, span)
        is_unsure = verdict.is_unsure or (point.weight > 1 and bool(verdict.slips))
        return replace(finding, is_unsure=True, chance=0.5) if is_unsure else finding


def _split(answer: str, span: Span) -> list[Span]:
    """The answers on either side of "or"."""
    cuts = [found.span() for found in _OR.finditer(answer, *span)][:_MOST_RUNS]
    starts, ends = [span[0], *(end for _, end in cuts)], [*(start for start, _ in cuts), span[1]]
    return list(zip(starts, ends, strict=True))
