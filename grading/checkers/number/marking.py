"""Turns the values in an answer into a finding for each point."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache

from grading.checkers.finding import Finding, Task
from grading.checkers.number import forms, steps
from grading.checkers.number.amounts import Amount
from grading.checkers.number.directions import direction_fault
from grading.checkers.number.final import Final, Working
from grading.checkers.number.keys import Reading, read, stems
from grading.checkers.number.statements import Fit, Statement, Target, Verdict
from grading.checkers.number.terms import terms
from grading.checkers.number.tidying import tidy
from grading.key.key import KeyPoint
from grading.language.chatter import EMPTY_WORDS, is_shrug
from grading.language.rewriting import Rewritten
from grading.language.spans import overlaps
from grading.result import Span

GUESSES = "That offers more than one answer. Choose one."
NO_NUMBER = "This needs a number."
_SLIPPED = "Your method looks right. Check your arithmetic."
_MOST_NUMBERS = 200
# Numbers that only say how the answer is given, and the full stops of 12.566...
_REMARKS = re.compile(
    rf"(?i){forms.ROUNDING}|\.\.\."
    r"|[(\[]\d marks?[)\]]|(?<=\d)\ ?±\ ?[\d.]+%?|\b100% (?:sure|certain)"
)
_ASKED_FOR = re.compile(r"(?i)\b(?:how many|number of) ((?:\w+ ?){1,2})")
_GROUPS = stems("pairs tens hundreds thousands millions billions dozens tenths hundredths")
_LAST_WORD = re.compile(r"(?<=\d) ?([^\W\d]+)[\W\d]*\Z")
_SHOW_THAT = re.compile(r"(?i)\bshow that\b")


def check(task: Task, answer: str) -> list[Finding]:
    draft = _own_words(task.question, answer)
    if len(re.findall(r"\d+", draft.text)) + draft.text.count(" ") // 10 > _MOST_NUMBERS:
        reason = "That is too long to check. Give your answer on its own."
        return [replace(Finding.missed(reason), is_unsure=True) for _ in task.points]
    paper = _Paper(task, draft.text)
    return [
        replace(found, evidence=tuple(map(draft.original, found.evidence)))
        for found in map(paper.finding, task.points)
    ]


def _own_words(question: str, answer: str) -> Rewritten:
    """The tidied answer, without a copy of the question or remarks on rounding."""
    draft, asked = tidy(answer), tidy(question).text.rstrip(".?:= ")
    if len(re.findall(r"[A-Za-z]{2,}", asked)) > 1 and not re.search(r"\d$", asked):
        draft = draft.sub(re.compile(re.escape(asked), re.IGNORECASE), ".")
    return draft.sub(_REMARKS, "")


@lru_cache(maxsize=1024)
def _readings(point: KeyPoint, question: str) -> tuple[Reading, ...]:
    found = (read(wording, question or " ") or read(wording, "") for wording in point.wordings)
    return tuple(filter(None, found))


@lru_cache(maxsize=1024)
def _given(target: Target, task: Task) -> frozenset[Hashable]:
    found = target.statements(tidy(task.question).text, task)
    results = frozenset(each.value for each in found if each.is_result)
    return results.union(*(each.operands for each in found))


class _Paper:
    """One answer, read once for each point."""

    def __init__(self, task: Task, text: str) -> None:
        self._task = task
        self._text = text
        self._readings = {point: _readings(point, task.question) for point in task.points}
        readable = [point for point in task.points if self._readings[point]]
        self._answers = [point for point in readable if not self._is_step(point, readable[-1])]
        self._workings = {point: self._working(point) for point in readable}

    def finding(self, point: KeyPoint) -> Finding:
        if point not in self._workings:
            return replace(Finding.missed(), is_unsure=True)
        if point not in self._answers:
            return self._step(point)
        is_key = self._is_as_the_key(point)
        return Finding.right((0, len(self._text))) if is_key else self._answer(point)

    def _is_as_the_key(self, point: KeyPoint) -> bool:
        """Whether it repeats a wording that is more than one number, such as a range."""
        is_one = [bool(term.quantity) for term in terms(self._text)] == [True]
        return not is_one and any(
            self._text == _own_words("", wording).text for wording in point.wordings
        )

    def _is_step(self, point: KeyPoint, last: KeyPoint) -> bool:
        target = self._readings[point][0].targets[0]
        is_calculation = isinstance(target, Amount) and target.calculation is not None
        return point.is_step or (is_calculation and point is not last)

    def _working(self, point: KeyPoint) -> Working:
        readings, task = self._readings[point], self._task
        if point not in self._answers:
            task = replace(task, form=(), tolerance=None)
        targets = [target for reading in readings for target in reading.targets]
        found = [each for target in targets for each in target.statements(self._text, task)]
        # Where wordings read the same words differently, the kindest reading stands.
        kept: list[Statement] = []
        for each in sorted(found, key=_merit, reverse=True) if len(targets) > 1 else found:
            if len(targets) == 1 or not overlaps([each.span], [other.span for other in kept]):
                kept.append(each)
        asked = _ASKED_FOR.search(task.question)
        topic = readings[0].label | readings[0].nouns | stems(asked[1] if asked else "")
        topic = topic or stems(re.split(r"[.?] ", task.question)[-1])
        given = frozenset(value for target in targets for value in _given(target, task))
        return Working(self._text, sorted(kept, key=lambda each: each.span), given, topic)

    def _step(self, point: KeyPoint) -> Finding:
        working = self._workings[point]
        targets = [target for reading in self._readings[point] for target in reading.targets]
        amounts = [target for target in targets if isinstance(target, Amount)]
        for amount in amounts:
            span = steps.calculation_of(amount, self._text)
            if span and not self._is_copied(span):
                return Finding.right(span)
        needs_working = any(demand.code == "working" for demand in self._task.form)
        if needs_working and not any(each.operands for each in working.statements):
            return Finding.missed("Show your working.")
        given = {value for target in targets for value in _given(target, self._task)}
        for each in working.offered:
            is_own = each.value not in given or working.is_computed(each)
            is_stated = each.fit >= Fit.FORM and each.is_result and is_own
            if is_stated and not working.guesses(each, working.offered):
                return Finding.right(each.span)
        for amount in amounts:
            if amount.key.value not in given and (span := steps.use_of(amount, self._text)):
                return Finding.right(span)
        return Finding.missed()

    def _is_copied(self, span: Span) -> bool:
        written = self._text[slice(*span)].replace(" ", "")
        question = tidy(self._task.question).text
        return any(written == question[slice(*t.span)].replace(" ", "") for t in terms(question))

    def _answer(self, point: KeyPoint) -> Finding:
        working = self._workings[point]
        among = [each for each in working.offered if not self._is_anothers(point, each)]
        final = working.final(among)
        if final and final.statement.fit < Fit.FORM and not self._is_whole:
            final = self._anywhere(point, among) or final
        if final is None:
            if working.statements and working.statements == working.offered:
                return Finding.missed()
            spans = [each.span for each in working.statements if each.has_right_value]
            if spans:
                return Finding.wrong("Give one definite value.", *spans)
            return Finding.missed(None if is_shrug(self._text) or self._has_digits else NO_NUMBER)
        chosen = final.statement
        if len(self._answers) > 1 and self._task.needed != 1:  # a list may be of several answers
            is_spare = len(working.loose()) > len(self._answers) or _is_hedged(self._text)
            final = replace(final, guesses=working.guesses(chosen, working.offered) * is_spare)
        if final.guesses and any(each.has_right_value for each in (chosen, *final.guesses)):
            spans = sorted(each.span for each in (chosen, *final.guesses))
            is_working = "\n" in self._text[spans[0][1] : spans[-1][0]] and chosen.has_right_value
            return _unsure(Finding.wrong(GUESSES, *spans), is_working)
        verdict = self._in_its_words(point, chosen) or chosen.verdict
        if verdict.fit is Fit.RIGHT:
            found = Finding.right(chosen.span, reason=verdict.reason)
            return _unsure(found, verdict.is_unsure or final.is_doubtful)
        if verdict.fit in (Fit.FORM, Fit.UNIT) and point.weight >= 2 and verdict.reason:
            found = Finding.partly((point.weight - 1) / point.weight, verdict.reason, chosen.span)
            return _unsure(found, verdict.is_unsure or final.is_doubtful)
        return self._wrong(point, chosen, verdict, among)

    @property
    def _is_whole(self) -> bool:
        """Whether one value is all that the answer has to give."""
        return self._task.is_whole and (len(self._answers) == 1 or self._task.needed == 1)

    @property
    def _has_digits(self) -> bool:
        return bool(re.search(r"\d", self._text))

    def _is_anothers(self, point: KeyPoint, statement: Statement) -> bool:
        """Whether it is there for another point: by its label, or else by its value."""
        if self._task.needed == 1:
            return False
        own, working = self._names(point), self._workings[point]
        words = working.words_before(statement) | working.noun_after(statement)
        for other in self._answers:
            names = self._names(other)
            if other is not point and words & (names - own) and not words & (own - names):
                return True
        rights = (e for p in self._answers if p is not point for e in self._workings[p].offered)
        is_named = bool(words & own)
        spans = [each.span for each in rights if each.has_right_value]
        return not (statement.has_right_value or is_named) and overlaps([statement.span], spans)

    def _names(self, point: KeyPoint) -> frozenset[str]:
        return self._readings[point][0].label | self._readings[point][0].nouns

    def _anywhere(self, point: KeyPoint, among: Sequence[Statement]) -> Final | None:
        """A right value that the rest of the answer, on other matters, comes after."""
        working = self._workings[point]
        given = _given(self._readings[point][0].targets[0], self._task)
        for each in among:
            is_own = each.value not in given or working.is_computed(each)
            is_passed = point is self._answers[-1] and working.result_from(each) in among
            if each.fit >= Fit.FORM and each.is_result and is_own and not is_passed:
                return Final(each, working.guesses(each, among))
        return None

    def _in_its_words(self, point: KeyPoint, chosen: Statement) -> Verdict | None:
        """What the words beside a right value take away from it."""
        if chosen.fit is not Fit.RIGHT:
            return None
        reading, question = self._readings[point][0], self._task.question
        working = self._workings[point]
        noun = working.noun_after(chosen) - reading.nouns
        if noun & _GROUPS - stems(question):
            return Verdict(Fit.WRONG, "Check what you are counting.", is_unsure=True)
        is_shown = any(each.operands for each in working.statements)
        is_given = chosen.value in _given(reading.targets[0], self._task)
        if is_given and not is_shown and _SHOW_THAT.search(question):
            return Verdict(Fit.WRONG, "The question gives that. Show how to reach it.")
        if fault := direction_fault(reading.after, self._text, question):
            return fault
        is_other = noun and reading.nouns and not working.noun_after(chosen) & reading.nouns
        if (is_other and not noun & stems(question)) or self._has_unknown_unit(point, chosen):
            return replace(chosen.verdict, is_unsure=True)
        if self._is_out_of_order(point, chosen):
            return replace(chosen.verdict, is_unsure=True)
        return None

    def _is_out_of_order(self, point: KeyPoint, chosen: Statement) -> bool:
        """Whether bare values for named points come in another order than the key's."""
        if not self._names(point) or self._workings[point].words_before(chosen):
            return False
        return any(
            each.fit is Fit.RIGHT and each.span > chosen.span and not self._has_unit(other)
            for other in self._answers[: self._answers.index(point)]
            for each in self._workings[other].offered
        )

    def _has_unknown_unit(self, point: KeyPoint, chosen: Statement) -> bool:
        word = _LAST_WORD.match(self._text, chosen.span[1])
        is_new = word and word[1].lower() not in EMPTY_WORDS and word[1] not in self._task.question
        return bool(is_new) and self._has_unit(point)

    def _has_unit(self, point: KeyPoint) -> bool:
        target = self._readings[point][0].targets[0]
        return isinstance(target, Amount) and target.key.unit is not None

    def _wrong(
        self, point: KeyPoint, chosen: Statement, verdict: Verdict, among: Sequence[Statement]
    ) -> Finding:
        target, working = self._readings[point][0].targets[0], self._workings[point]
        given = _given(target, self._task)
        # The right value is there, but is not what the answer ends on.
        passes_it = any(
            each.fit >= Fit.FORM and each.is_result and each.value not in given
            for each in among
            if each is not chosen and not working.result_from(each)
        )
        has_no_steps = len(self._answers) == len(self._task.points) and point.weight >= 2
        slipped = (
            has_no_steps
            and isinstance(target, Amount)
            and not self._is_copied(chosen.span)
            and (
                steps.looks_right(target, self._text)
                or any(each.fit >= Fit.FORM for each in among if each is not chosen)
            )
        )
        reason = verdict.reason or (_SLIPPED if slipped else None)
        return _unsure(
            Finding.wrong(reason, chosen.span), verdict.is_unsure or passes_it or slipped
        )


def _merit(statement: Statement) -> tuple[Fit, bool, int]:
    return statement.fit, not statement.verdict.is_unsure, statement.span[1] - statement.span[0]


def _is_hedged(text: str) -> bool:
    return bool(re.search(r"(?i)\b(?:or|maybe|perhaps)\b", text))


def _unsure(finding: Finding, is_unsure: bool) -> Finding:
    return replace(finding, is_unsure=True) if is_unsure else finding
