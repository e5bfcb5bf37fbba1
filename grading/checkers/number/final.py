"""Finds the one value that a student offers as the answer, among all that they wrote."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from grading.checkers.number.keys import stems
from grading.checkers.number.statements import Fit, Statement
from grading.language.chatter import HEDGES, REASONS, RETRACTIONS, without_shrugs
from grading.result import Span

_REACH = 60
_FILLER = r"(?:(?:be|is|it|it's|its|equal|to|think|the|answer|really|in|about|exactly|an?|=) )"
_DENIED = re.compile(
    rf"(?i)(?:\b(?:not|never|cannot|isnt|rather than|instead of|anything but|except)|n't) {_FILLER}*$|≠ ?$"
)
_DENIED_AFTER = re.compile(
    r"(?i) (?:is|was|would be) (?:wrong|incorrect|too \w+|not (?:the answer|right|correct|it)\b)"
    r"| isn'?t (?:the answer|right|correct|it)\b"
)
_BOUND = re.compile(
    r"(?i)(?:\b(?:than|at least|at most|up to|over|under|above|below|before|after|beyond)"
    r"|[<>≤≥±]=?) ?$"
)
_BOUND_AFTER = re.compile(
    r"(?i) or (?:more|less|fewer|over|above|below|higher|lower)|\+(?: |$)(?!\d)| ?[<≤] ?[a-z]\b"
)
_DECLARED = re.compile(
    r"(?i)\b(?:answer|ans|go(?:ing)? with)\b"
    r"(?: is| was| would be| must be)?[ :=-]*(?:about |[a-z]+ = )?$"
)
_CONCLUDED = re.compile(
    r"(?i)\b(?:so|therefore|thus|hence|total|altogether|overall|leav\w+)\b[^\d\n.]*$"
)
_WORKED = re.compile(r"\d[^=,\n]*= ?$")
_OPENING_ENDS = re.compile(r"[,.;:!\n]| [-(]| (?:and|but|on) (?:the|an?|it)\b")
_PREAMBLE = re.compile(r"(?i)\W*(?:(?:it'?s|it is|it was|i think|about) )*")
_LINE_START = re.compile(r"(?:^|\n)(?:[a-z] = )?\Z")
_EQUALS = re.compile(r" ?\)? ?\n?[=≈] ?| (?:is|which is) ")
_CHECK = re.compile(
    r"(?is)\b(?:check\w*|verif\w+|proof|to confirm)\b.*?(?=\b(?:answer|ans|so)\b|\Z)"
)
_ASIDE = re.compile(
    rf"""(?ix)\([^()]*\)
    | \b(?:{"|".join(sorted(REASONS))}|where|given|using|when|if|after|including|made\ up)\b
      .*?(?=[,;]\ |\.\ |\n|\b(?:so|therefore|then|answer)\b|\Z)
    | (?<![\d.])1\ ?[a-z]+\ (?:=|is)\ [\d,.]+ | there\ are\ [\d,]+\ ?\w+\ in\ (?:an?|1|one)\b"""
)
_RETRACTION = re.compile(rf"(?i)\b(?:{'|'.join(RETRACTIONS)}|i mean|correction)\b")
_OR = re.compile(rf"(?i)\b(?:{'|'.join(HEDGES - {'/'})}|(?:could|might|may) (?:also )?be)\b")
_LISTED = re.compile(r"(?i)[\s,;/?.()|…-]*(?:(?:and|to|&) )?(?:[a-z] = )?")
_NOUN = re.compile(r"(?:st|nd|rd|th)\b| ?(?:[a-z]+ )??(?:[a-z]{2,}[^\Ws]s|people|children|atria)\b")
_SMALL_WORD = re.compile(r"(?i)one|half")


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
        self._checks = [found.span() for found in _CHECK.finditer(text)]
        self._asides = [found.span() for found in _ASIDE.finditer(text)]

    @cached_property
    def offered(self) -> list[Statement]:
        """Those that are not denied, taken back, or only a bound."""
        kept = [each for each in self.statements if not self._is_denied(each)]
        for retraction in _RETRACTION.finditer(self._text):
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
        is_concluded = self._follows(_CONCLUDED, chosen) or self._follows(_DECLARED, chosen)
        is_plain = not (is_concluded or self.is_computed(chosen) or self._follows(_WORKED, chosen))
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
        best = max((chosen, *self._restatements(chosen, among)), key=lambda each: each.fit)
        return Final(best, self.guesses(chosen, among), is_doubtful)

    def guesses(self, chosen: Statement, among: Sequence[Statement]) -> tuple[Statement, ...]:
        """The different values that are joined to it by "or", or listed with it."""
        results = [each for each in among if each.is_result or each is chosen]
        same = self._restatements(chosen, results)
        first, last = results.index(same[0]), results.index(same[-1])
        found = []
        if first and not self._follows(_DECLARED, same[0]):
            found += [results[first - 1]] * self._is_offered_with(results[first - 1], same[0])
        if last + 1 < len(results):
            found += [results[last + 1]] * self._is_offered_with(same[-1], results[last + 1])
        return tuple(each for each in found if not _agree(each, chosen))

    def loose(self) -> set[Hashable]:
        """The values that are put forward with no working, and lead to nothing."""
        results = (each for each in self.offered if each.is_result and not self._is_used(each))
        return {each.value for each in results if not self.is_computed(each)} - self._given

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
        noun = _NOUN.match(self._text, statement.span[1])
        return stems(noun[0]) if noun else frozenset()

    def _rank(self, statement: Statement) -> tuple[bool, ...]:
        is_computed = self.is_computed(statement)
        is_concluded = self._follows(_CONCLUDED, statement)
        is_given = statement.value in self._given and not (
            (is_computed or is_concluded) and statement.has_right_value
        )
        noun = self.noun_after(statement)
        is_side = self._end_of_line(statement)
        return (
            not _is_inside(statement, self._checks),
            statement.is_result and (is_side is statement or not is_side.is_result),
            self._follows(_DECLARED, statement),
            not is_given,
            not _is_inside(statement, self._asides),
            statement.fit is not Fit.UNRELATED,
            is_computed or is_concluded or not noun or bool(noun & self._topic),
            not _SMALL_WORD.fullmatch(self._text, *statement.span),
        )

    def _relevance(self, statement: Statement) -> int:
        after = re.match(
            r"(?: [a-z]+)?", self._text[statement.span[1] : statement.span[1] + _REACH]
        )
        words = self.words_before(statement) | self.noun_after(statement)
        return len((words | stems(after[0] if after else "")) & self._topic)

    def _restatements(self, chosen: Statement, among: Sequence[Statement]) -> list[Statement]:
        """It and its neighbours that say the same in another form."""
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
        if _OR.search(between) and len(between.split()) <= 6:
            return True
        between = between[len(noun[0]) :] if (noun := _NOUN.match(between)) else between
        is_worked = self.is_computed(second) or (self.is_computed(first) and "\n" in between)
        is_other = any(
            each.fit is Fit.UNRELATED
            or (each.value in self._given and not each.has_right_value and len(self.statements) > 2)
            for each in (first, second)
        )
        is_worked |= "\n" in between and not _LINE_START.search(self._before(first))
        is_worked |= self._end_of_line(second) is not second
        counts_another = self.noun_after(second) - self.noun_after(first) - self._topic
        return bool(_LISTED.fullmatch(between)) and not (is_worked or is_other or counts_another)

    def _is_opening(self, statement: Statement) -> bool:
        is_first = _PREAMBLE.fullmatch(self._text, 0, statement.span[0])
        stands_apart = _OPENING_ENDS.match(self._text, statement.span[1])
        return bool(is_first and stands_apart) and not self.result_from(statement)

    def _is_used(self, statement: Statement) -> bool:
        return any(statement.value in each.operands for each in self.statements)

    def _is_denied(self, statement: Statement) -> bool:
        before, end = self._before(statement), statement.span[1]
        after = _DENIED_AFTER.match(self._text, end) or _BOUND_AFTER.match(self._text, end)
        return bool(after or _DENIED.search(before) or _BOUND.search(before))

    def _end_of_line(self, statement: Statement) -> Statement:
        """The last of the sides that follow it by equals signs."""
        for each in self.statements[self._places[statement] + 1 :]:
            if not self._is_equated(statement, each):
                break
            statement = each
        return statement

    def _is_equated(self, first: Statement, second: Statement) -> bool:
        joint = _EQUALS.fullmatch(self._text, first.span[1], second.span[0])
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
