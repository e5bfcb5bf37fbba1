"""Turns the values in an answer into a finding for each point."""

import re
from collections.abc import Sequence
from dataclasses import replace

from grading.checkers.finding import GUESSES, Finding, Task
from grading.checkers.number import cues, forms, qualifiers, sequences, steps
from grading.checkers.number.final import Final
from grading.checkers.number.points import Wanted, wanted_by
from grading.checkers.number.statements import Fit, Statement, Verdict
from grading.checkers.number.terms import terms
from grading.checkers.number.tidying import tidy
from grading.checkers.order import MISPLACED
from grading.language.chatter import is_shrug
from grading.language.rewriting import Rewritten
from grading.language.spans import overlaps
from grading.result import Span

_MOST_NUMBERS = 200
_MOST_WORDS = 2000
# What only says how the answer is given: "3 s.f.", "(2 marks)", "± 0.1", the stops of 12.566...
_REMARKS = re.compile(
    rf"(?i){forms.ROUNDING}|\.\.\.|[(\[]\d marks?[)\]]|(?<=\d) ?± ?[\d.]+%?|\b100% (?:sure|certain)"
)
_PART = re.compile(r"(?<!\w)(?:b|ii)\)")
_SHOW_THAT = re.compile(r"(?i)\bshow that\b")


def check(task: Task, answer: str) -> list[Finding]:
    draft = _own_words(task.question, answer)
    if len(re.findall(r"\d+", draft.text)) > _MOST_NUMBERS or draft.text.count(" ") > _MOST_WORDS:
        reason = "That is too long to check. Give your answer on its own."
        return [_unsure(Finding.missed(reason)) for _ in task.points]
    paper = _Paper(task, sequences.without_signs(task, draft.text))
    found = (paper.finding(each) if each else _unsure(Finding.missed()) for each in wanted_by(task))
    return [replace(each, evidence=tuple(map(draft.original, each.evidence))) for each in found]


def _own_words(question: str, answer: str) -> Rewritten:
    """The tidied answer, without a copy of the question or remarks on rounding."""
    draft, asked = tidy(answer), tidy(question).text.rstrip(".?:= ")
    if len(re.findall(r"[A-Za-z]{2,}", asked)) > 1 and not re.search(r"\d$", asked):
        draft = draft.sub(re.compile(re.escape(asked), re.IGNORECASE), ".")
    return draft.sub(_REMARKS, "")


class _Paper:
    """One answer, read once for each point."""

    def __init__(self, task: Task, text: str) -> None:
        self._task = task
        self._text = text
        self._workings = {each: each.working(text) for each in wanted_by(task) if each}
        self._answers = [each for each in self._workings if not each.is_step]
        self._wants_several = len(self._answers) > 1 and task.needed != 1

    def finding(self, wanted: Wanted) -> Finding:
        if wanted.is_step:
            span = self._step(wanted)
            return Finding.right(span) if span else Finding.missed()
        if self._repeats_the_key(wanted):
            return Finding.right((0, len(self._text)))
        among = [e for e in self._workings[wanted].offered if not self._is_anothers(wanted, e)]
        final = self._final(wanted, among)
        return self._judged(wanted, final, among) if final else self._unanswered(wanted)

    def _may_earn_unit_mark(self, wanted: Wanted, chosen: Statement) -> bool:
        """Whether the unit is right, where the point only adds that to another point's value."""
        if not wanted.amounts or not (unit := wanted.amounts[0].key.unit):
            return False
        others = (amount.key for each in self._workings for amount in each.amounts[:1])
        is_unit_mark = any(o.value == wanted.amounts[0].key.value and not o.unit for o in others)
        given = (term.quantity for term in terms(self._text) if term.span == chosen.span)
        return is_unit_mark and any(n and n.unit and n.unit.is_same(unit) for n in given)

    def _step(self, step: Wanted) -> Span | None:
        """Where the answer has the step's calculation, or states or uses its value."""
        working = self._workings[step]
        misworked = [each.span for each in working.statements if working.is_misworked(each)]
        results = {amount.key.value for each in self._answers for amount in each.amounts}
        for amount in step.amounts:
            # A mark for a value, unlike one for a calculation, needs it to be worked out rightly.
            is_value = not amount.is_worked
            for span in steps.calculations_of(amount, self._text):
                is_unmet = is_value and (span in misworked or amount.key.value in results)
                if not is_unmet and not self._is_copied(span):
                    return span
        if (
            any(demand.code == "working" for demand in self._task.form)
            and not working.has_calculation
        ):
            return None
        stated = (e for e in working.rights(working.offered) if not working.guesses(e))
        amounts = (amount for amount in step.amounts if amount.key.value not in step.given)
        used = filter(None, (steps.use_of(amount, self._text) for amount in amounts))
        return next((each.span for each in stated), None) or next(used, None) or self._near_miss()

    def _near_miss(self) -> Span | None:
        """The span of a final answer that slips only in form or unit, and so implies the method."""
        if len(self._answers) != 1:
            return None
        working = self._workings[self._answers[0]]
        final = working.final(working.offered)
        is_near = final and final.statement.fit in (Fit.FORM, Fit.UNIT) and not final.guesses
        return final.statement.span if final and is_near else None

    def _is_copied(self, span: Span) -> bool:
        written = self._text[slice(*span)].replace(" ", "")
        question = tidy(self._task.question).text
        return any(written == question[slice(*t.span)].replace(" ", "") for t in terms(question))

    def _repeats_the_key(self, wanted: Wanted) -> bool:
        """Whether the answer repeats a wording that is not one number, such as a range."""
        is_one = [bool(term.quantity) for term in terms(self._text)] == [True]
        wordings = (_own_words("", wording).text for wording in wanted.point.wordings)
        return not is_one and self._text in wordings

    def _is_anothers(self, wanted: Wanted, statement: Statement) -> bool:
        """Whether it is there for another point: by its label, or else by its value."""
        if not self._wants_several:
            return False
        own, working = wanted.names, self._workings[wanted]
        if own and self._is_bare_list(wanted):
            return working.offered.index(statement) != self._answers.index(wanted)
        words = working.words_before(statement) | working.noun_after(statement)
        others = [each for each in self._answers if each is not wanted]
        if any(words & (each.names - own) and not words & (own - each.names) for each in others):
            return True
        theirs = [e.span for o in others for e in self._workings[o].offered if e.has_right_value]
        return not (statement.has_right_value or words & own) and overlaps([statement.span], theirs)

    def _is_bare_list(self, wanted: Wanted) -> bool:
        """Whether it gives one value for each point, with only their order to tell them apart."""
        is_bare = not re.search(r"[^\W\d]|=", self._text.replace(" and ", " "))
        return is_bare and len(self._workings[wanted].offered) == len(self._answers)

    def _final(self, wanted: Wanted, among: Sequence[Statement]) -> Final | None:
        working = self._workings[wanted]
        final = working.final(among)
        has_other_matters = self._wants_several or not self._task.is_whole
        if final and final.statement.fit < Fit.FORM and has_other_matters:
            may_be_used = wanted is not self._answers[-1]
            rights = (e for e in working.rights(among) if may_be_used or not working.result_from(e))
            final = next((Final(each, working.guesses(each)) for each in rights), final)
        if final and self._wants_several:  # a list may hold one value for each point
            is_spare = len(working.loose()) > len(self._answers) or cues.OR.search(self._text)
            return replace(final, guesses=working.guesses(final.statement) if is_spare else ())
        return final

    def _unanswered(self, wanted: Wanted) -> Finding:
        working = self._workings[wanted]
        withheld = (each for each in working.statements if each not in working.offered)
        if spans := [each.span for each in withheld if each.has_right_value]:
            return Finding.wrong("Give one definite value.", *spans)
        is_wordy = not (working.statements or is_shrug(self._text) or re.search(r"\d", self._text))
        return Finding.missed("This needs a number." if is_wordy else None)

    def _judged(self, wanted: Wanted, final: Final, among: Sequence[Statement]) -> Finding:
        chosen, marks = final.statement, wanted.point.weight
        if final.guesses and any(each.has_right_value for each in (chosen, *final.guesses)):
            spans = sorted(each.span for each in (chosen, *final.guesses))
            # Bare numbers, a line each, may be working.
            is_working = "\n" in self._text[spans[0][1] : spans[-1][0]] and chosen.has_right_value
            found = Finding.wrong(GUESSES, *spans)
            return _unsure(found, is_working)
        verdict = self._qualified(wanted, chosen) if chosen.fit is Fit.RIGHT else chosen.verdict
        if verdict.fit is Fit.RIGHT:
            found = Finding.right(chosen.span, reason=verdict.reason)
        elif verdict.fit in (Fit.FORM, Fit.UNIT) and marks >= 2 and verdict.reason:
            found = Finding.partly((marks - 1) / marks, verdict.reason, chosen.span)
        else:
            return self._wrong(wanted, replace(chosen, verdict=verdict), among)
        return _unsure(found, verdict.is_unsure or final.is_doubtful)

    def _qualified(self, wanted: Wanted, chosen: Statement) -> Verdict:
        reading, question, working = wanted.reading, self._task.question, self._workings[wanted]
        if (
            chosen.value in wanted.given
            and not working.has_calculation
            and _SHOW_THAT.search(question)
        ):
            return Verdict(Fit.WRONG, "The question gives that. Show how to reach it.")
        if sequences.is_misplaced(self._task, wanted, self._workings):
            # A label may put a value in its place: "width 2, length 3".
            return Verdict(Fit.WRONG, MISPLACED, is_unsure=bool(working.words_before(chosen)))
        fault = qualifiers.direction_fault(reading, self._text, question)
        if fault := fault or qualifiers.noun_fault(
            reading, chosen, working.noun_after(chosen), question
        ):
            return fault
        is_odd = wanted.has_unit and qualifiers.has_unknown_unit(chosen, self._text, question)
        is_odd |= qualifiers.may_be_altered(chosen, self._text, question, wanted.point.text)
        is_unsure = chosen.verdict.is_unsure or is_odd or self._is_out_of_order(wanted, chosen)
        return replace(chosen.verdict, is_unsure=is_unsure)

    def _is_out_of_order(self, wanted: Wanted, chosen: Statement) -> bool:
        """Whether bare values for named or lettered points come in another order than the key's."""
        has_parts = _PART.search(f"{self._task.question} {self._text}")
        working = self._workings[wanted]
        is_placed = working.words_before(chosen) | working.noun_after(chosen)
        if not has_parts and (not wanted.names or is_placed or self._is_bare_list(wanted)):
            return False
        return any(
            each.fit is Fit.RIGHT and each.span > chosen.span and not other.has_unit
            for other in self._answers[: self._answers.index(wanted)]
            for each in self._workings[other].offered
        )

    def _wrong(self, wanted: Wanted, chosen: Statement, among: Sequence[Statement]) -> Finding:
        working = self._workings[wanted]
        rights = [each for each in working.rights(among) if each.span != chosen.span]
        # The right value is there and leads nowhere, so it may be the one meant.
        is_passed_over = any(not working.result_from(each) for each in rights)
        # Marks that the key does not share out are for a teacher to give to a right method.
        is_undivided = len(self._answers) == len(self._task.points) and wanted.point.weight >= 2
        is_slip = (
            is_undivided
            and not self._is_copied(chosen.span)
            and any(rights or steps.looks_right(amount, self._text) for amount in wanted.amounts)
        )
        reason = chosen.verdict.reason or ("Check each step of your working." if is_slip else None)
        is_unsure = chosen.verdict.is_unsure or is_passed_over or is_slip
        is_unsure |= self._may_earn_unit_mark(wanted, chosen)
        return _unsure(Finding.wrong(reason, chosen.span), is_unsure)


def _unsure(finding: Finding, is_unsure: bool = True) -> Finding:
    return replace(finding, is_unsure=is_unsure)
