"""Finds the one value that a student offers as the answer, among all that they wrote."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from grading.checkers.number import cues
from grading.checkers.number.keys import stems
from grading.checkers.number.statements import Fit, Statement
from grading.language.chatter import without_shrugs
from grading.result import Span

_REACH = 60


@dataclass(frozen=True)
class Final:
    statement: Statement
    guesses: tuple[Statement, ...] = ()
    """The other values that are offered beside it."""
    is_doubtful: bool = False
    """Another value could as well be the one meant."""


class Working:
    """The statements of one answer, and what the words round each make of it."""

    def __init__(
        self,
        text: str,
        statements: Sequence[Statement],
        given: frozenset[Hashable],
        topic: frozenset[str],
    ) -> None:
        """`given` holds the question's values, and `topic` the stems of what is asked for."""
        self._text = without_shrugs(text)
        self._given = given
        self._topic = topic
        self.statements = statements
        self._places = {each: place for place, each in enumerate(statements)}
        self._checks = [found.span() for found in cues.CHECK.finditer(text)]
        self._asides = [found.span() for found in cues.ASIDE.finditer(text)]

    @cached_property
    def offered(self) -> list[Statement]:
        """The statements that are not denied, taken back, or only a bound."""
        kept = [each for each in self.statements if not self._is_denied(each)]
        for retraction in cues.RETRACTION.finditer(self._text):
            after = [each for each in kept if each.span[0] > retraction.start()]
            kept = after if any(each.is_result for each in after) else kept
        return [each for each in kept if each.value is not None]

    def final(self, among: Sequence[Statement]) -> Final | None:
        if not among:
            return None
        ranks = {each: self._rank(each) for each in among}
        chosen = max(among, key=lambda each: (ranks[each], each.span))
        rivals = [
            each
            for each in among
            if ranks[each] == ranks[chosen] and each.is_result and not _agree(each, chosen)
        ]
        is_concluded = self._follows(cues.CONCLUDED, chosen) or self._follows(cues.DECLARED, chosen)
        is_plain = not (
            is_concluded or self.is_computed(chosen) or self._follows(cues.WORKED, chosen)
        )
        opening = next((each for each in rivals if self._is_opening(each)), None)
        if opening and not is_concluded and (is_plain or opening.has_right_value):
            # The answer comes first, and the rest explains it.
            is_doubtful = bool((source := self.source(chosen)) and not source.is_result)
            chosen = opening
        elif rivals and is_plain:
            chosen = max((chosen, *rivals), key=lambda each: (self._relevance(each), each.span))
            loose = (e for e in among if ranks[e] == ranks[chosen] and not _agree(e, chosen))
            most = self._relevance(chosen)
            is_doubtful = any(self._relevance(e) >= most and not self._is_used(e) for e in loose)
        else:
            is_doubtful = bool(opening) and not is_concluded
        while (later := self.result_from(chosen)) and later in ranks:
            chosen, is_doubtful = later, False
        if self.is_misworked(chosen):
            chosen = self._end_of_line(chosen)
        same = (e for e in self._restatements(chosen, self.statements) if e in among)
        best = max((chosen, *same), key=lambda each: each.fit)
        return Final(best, self.guesses(chosen), is_doubtful)

    def guesses(self, chosen: Statement) -> tuple[Statement, ...]:
        """The different values that are joined to it by "or", or listed with it."""
        results = [e for e in self.statements if e is chosen or (e.is_result and e in self.offered)]
        same = self._restatements(chosen, results)
        first, last = results.index(same[0]), results.index(same[-1])
        found = []
        if first and not self._follows(cues.DECLARED, same[0]):
            found += [results[first - 1]] * self._is_offered_with(results[first - 1], same[0])
        if last + 1 < len(results):
            found += [results[last + 1]] * self._is_offered_with(same[-1], results[last + 1])
        return tuple(each for each in found if not _agree(each, chosen))

    def rights(self, among: Sequence[Statement]) -> list[Statement]:
        """The results with the right value, other than those that the question gives."""
        own = (each for each in among if each.value not in self._given or self.is_computed(each))
        return [e for e in own if e.is_result and e.fit >= Fit.FORM and not self.is_misworked(e)]

    def is_misworked(self, statement: Statement) -> bool:
        """Whether it is a calculation that is said to equal something else: 100/8 = 11.5."""
        result = self._end_of_line(statement)
        return bool(statement.operands) and result.is_result and not _agree(statement, result)

    @property
    def has_calculation(self) -> bool:
        return any(each.operands for each in self.statements)

    def loose(self) -> set[Hashable]:
        """The values that are put forward with no working, and lead to nothing."""
        results = (each for each in self.offered if each.is_result and not self._is_used(each))
        alone = (e for e in results if not self.is_computed(e) and self._end_of_line(e) is e)
        return {each.value for each in alone} - self._given

    def is_computed(self, statement: Statement) -> bool:
        return self.source(statement) is not None

    def source(self, statement: Statement) -> Statement | None:
        """What stands before its equals sign."""
        place = self._places[statement]
        before = self.statements[place - 1] if place else None
        return before if before and self._is_equated(before, statement) else None

    def result_from(self, statement: Statement) -> Statement | None:
        """The result of a later calculation that uses it, other than a check."""
        for each in self.statements[self._places[statement] + 1 :]:
            if statement.value in each.operands and not _is_inside(each, self._checks):
                result = self._end_of_line(each)
                is_check = result.value in self._given and not result.has_right_value
                is_idle = result.value is None or _agree(result, statement)
                is_explained = not result.is_result and _is_inside(result, self._asides)
                if not (is_check or is_idle or is_explained):
                    return result
        return None

    def words_before(self, statement: Statement) -> frozenset[str]:
        """The stems of its label: "mean" in "mean = 20 / 4 = 5"."""
        while source := self.source(statement):
            statement = source
        return stems(re.split(r"[\d\n;,]|\. |\band\b", self._before(statement))[-1])

    def noun_after(self, statement: Statement) -> frozenset[str]:
        noun = cues.NOUN.match(self._text, statement.span[1])
        return stems(noun[0]) if noun else frozenset()

    def _rank(self, statement: Statement) -> tuple[bool, ...]:
        is_computed = self.is_computed(statement)
        is_concluded = self._follows(cues.CONCLUDED, statement)
        is_given = statement.value in self._given and not (
            (is_computed or is_concluded) and statement.has_right_value
        )
        noun = self.noun_after(statement)
        is_side = self._end_of_line(statement)
        return (
            not _is_inside(statement, self._checks),
            statement.is_result and (is_side is statement or not is_side.is_result),
            self._follows(cues.DECLARED, statement),
            not is_given,
            not _is_inside(statement, self._asides),
            statement.fit is not Fit.UNRELATED,
            is_computed or is_concluded or not noun or bool(noun & self._topic),
            not cues.SMALL_WORD.fullmatch(self._text, *statement.span),
        )

    def _relevance(self, statement: Statement) -> int:
        after = cues.NEXT_WORD.match(self._text, statement.span[1])
        words = self.words_before(statement) | self.noun_after(statement)
        return len((words | stems(after[0] if after else "")) & self._topic)

    def _restatements(self, chosen: Statement, among: Sequence[Statement]) -> list[Statement]:
        """The chosen statement, and its neighbours that say the same in another form."""
        first = last = among.index(chosen)
        while first and self._restates(among[first - 1], among[first]):
            first -= 1
        while last + 1 < len(among) and self._restates(among[last], among[last + 1]):
            last += 1
        return list(among[first : last + 1])

    def _restates(self, first: Statement, second: Statement) -> bool:
        between = self._text[first.span[1] : second.span[0]].replace("which is", "")
        return _agree(first, second) and len(re.findall(r"[A-Za-z]+", between)) < 2

    def _is_offered_with(self, first: Statement, second: Statement) -> bool:
        start = second
        while (source := self.source(start)) and source is not first:
            start = source
        between = self._text[first.span[1] : start.span[0]]
        if cues.OR.search(between) and len(between.split()) <= 6:
            return True
        between = between[len(noun[0]) :] if (noun := cues.NOUN.match(between)) else between
        is_worked = self.is_computed(second) or (self.is_computed(first) and "\n" in between)
        is_other = any(
            each.fit is Fit.UNRELATED
            or (each.value in self._given and not each.has_right_value and len(self.statements) > 2)
            for each in (first, second)
        )
        is_worked |= "\n" in between and not cues.LINE_START.search(self._before(first))
        is_worked |= self._end_of_line(second) is not second
        counts_another = self.noun_after(second) - self.noun_after(first) - self._topic or (
            noun
            and not self.noun_after(second)
            and cues.NEXT_WORD.match(self._text, second.span[1])
        )
        listed = cues.LISTED.fullmatch(between)
        if listed and listed["label"]:  # "x = 3, x = 4" is a list, but "2x = 8, x = 4" is working
            is_other |= not re.search(rf"(?<![\w^]){listed['label']}$", self._before(first))
        return bool(listed) and not (is_worked or is_other or counts_another)

    def _is_opening(self, statement: Statement) -> bool:
        is_first = cues.PREAMBLE.fullmatch(self._text, 0, statement.span[0])
        stands_apart = cues.OPENING_ENDS.match(self._text, statement.span[1])
        return bool(is_first and stands_apart) and not self.result_from(statement)

    def _is_used(self, statement: Statement) -> bool:
        return any(statement.value in each.operands for each in self.statements)

    def _is_denied(self, statement: Statement) -> bool:
        before, end = self._before(statement), statement.span[1]
        after = cues.DENIED_AFTER.match(self._text, end) or cues.BOUND_AFTER.match(self._text, end)
        return bool(after or cues.DENIED.search(before) or cues.BOUND.search(before))

    def _end_of_line(self, statement: Statement) -> Statement:
        """The last of the sides that follow it by equals signs."""
        for each in self.statements[self._places[statement] + 1 :]:
            if not self._is_equated(statement, each):
                break
            statement = each
        return statement

    def _is_equated(self, first: Statement, second: Statement) -> bool:
        joint = cues.EQUALS.fullmatch(self._text, first.span[1], second.span[0])
        return bool(joint) and ("is" not in (joint[0] if joint else "") or bool(first.operands))

    def _follows(self, words: re.Pattern[str], statement: Statement) -> bool:
        return bool(words.search(self._before(statement)))

    def _before(self, statement: Statement) -> str:
        return self._text[max(0, statement.span[0] - _REACH) : statement.span[0]]


def _agree(first: Statement, second: Statement) -> bool:
    if first.has_right_value or second.has_right_value:
        return first.has_right_value and second.has_right_value
    return first.value == second.value


def _is_inside(statement: Statement, spans: Sequence[Span]) -> bool:
    return any(start <= statement.span[0] and statement.span[1] <= end for start, end in spans)
