"""Times of day, on either clock and in words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from grading.checkers.finding import Task
from grading.checkers.number.ratios import ABOUT_RATIOS
from grading.checkers.number.statements import COPIED, RIGHT, WRONG, Fit, Statement, Verdict
from grading.checkers.number.tidying import tidy
from grading.key.key import Demand
from grading.language.numbers import in_digits
from grading.result import Span

_HOUR = r"(?:2[0-4]|[01]?\d)"
_TIME = re.compile(
    rf"""(?<![\w:.])(?:
      (?P<named>(?:12(?::00)?\ )?(?:noon|midday|midnight))
    | (?P<offset>half|quarter|[1-5]?\d)
      (?:(?:\ min(?:ute)?s?)?\ (?P<way>past|after|to|before)|(?<=half))
      \ (?P<from>1[0-2]|[1-9]|noon|midnight)(?![:.]\d)
    | (?P<hour>{_HOUR})(?:(?P<mark>[:.\ -]|\ ?h\ ?|)(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?)?
    )(?![:.,]?\d)(?P<oclock>\ ?o'?\ ?clock)?
    (?:\ ?(?P<half>[ap])\.?\ ?m\b\.?|\ (?:in\ the|at)\ (?P<part>morning|afternoon|evening|night)
      |\ ?(?P<hours>hrs|hours|h)\b)?(?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
_ABOUT_TIMES = re.compile(r"(?i)\b(?:(?:what|which|the) time|when|clock|[ap]\.?m)\b")
_DURATION = re.compile(r"(?i)\bhow (?:long|much time|many)\b")
_CLOCKS = re.compile(r"(?i)\b(12|24|twelve|twenty.four)[ -]?(?:hour|hr|h)\b")
_DAY = 24 * 3600
_HALF_DAY = _DAY // 2


class _Reading(NamedTuple):
    seconds: int
    clock: str
    """ "12" with a.m. or p.m., "24" with two digits for the hour, or "" if it does not say."""


@dataclass(frozen=True)
class Time:
    span: Span
    reading: _Reading

    @classmethod
    def read(cls, text: str, question: str) -> Self | None:
        if ABOUT_RATIOS.search(question):
            return None
        is_asked = bool(_ABOUT_TIMES.search(question)) and not _DURATION.search(question)
        found = [
            cls(span, reading)
            for span, reading, is_plain in _times(text)
            if is_plain
            or (is_asked and re.match(r"0\d{3}|half|quarter", text[span[0] :].lower()))
            or (_CLOCKS.search(question) and reading.clock == "24")
        ]
        return found[-1] if found else None

    def demands(self, instructions: str) -> Iterator[Demand]:
        named = {"12" if m[1] in ("12", "twelve") else "24" for m in _CLOCKS.finditer(instructions)}
        if (clock := self.reading.clock) in named:
            yield Demand(code="clock", text=f"on the {clock}-hour clock", value=clock)

    def statements(self, text: str, task: Task) -> list[Statement]:
        found = list(_times(text))
        # A bare number is a time only where the answer has no other.
        clear = [each for each in found if each[2] or each[1].seconds % 3600]
        return [
            Statement(span, reading.seconds, self._verdict(reading, task))
            for span, reading, _ in clear or found
        ]

    def _verdict(self, said: _Reading, task: Task) -> Verdict:
        key = self.reading
        if said == key:
            return RIGHT
        if (said.seconds - key.seconds) % _HALF_DAY:
            return WRONG
        if key.clock and said.clock and said.seconds != key.seconds:
            return Verdict(Fit.WRONG, "Check whether it is a.m. or p.m.")
        if any(said == given for _, given, _ in _times(tidy(task.question).text)):
            return COPIED
        for demand in task.form:
            if demand.code == "clock" and said.clock != demand.value:
                return Verdict(Fit.FORM, f"Give your answer {demand.text}.")
        if key.clock and said.seconds != key.seconds:
            return Verdict(Fit.RIGHT, "Say whether it is a.m. or p.m.", is_unsure=True)
        return RIGHT


def _times(text: str) -> Iterator[tuple[Span, _Reading, bool]]:
    """Yields each time, with whether it can only be a time. 2.35 and 1435 may be numbers."""
    draft = in_digits(text)
    for found in _TIME.finditer(draft.text):
        part = (found["half"] or found["part"] or "").lower()
        marks = (found["named"], part, found["oclock"], found["mark"] == ":")
        is_plain = any(marks) or (found["way"] or "").lower() == "past"
        if reading := _reading(found, part):
            yield draft.original(found.span()), reading, is_plain


def _reading(found: re.Match[str], part: str) -> _Reading | None:
    start = (found["named"] or found["from"] or found["hour"]).lower()
    if start[-1].isdigit():
        hour = int(start)
    else:
        hour, part = 12, "a" if start.endswith("midnight") else "p"
    minutes = int(found["minute"] or 0)
    if offset := (found["offset"] or "").lower():
        minutes = {"half": 30, "quarter": 15}.get(offset) or int(offset)
        minutes *= -1 if (found["way"] or "").lower() in ("to", "before") else 1
    is_morning = part in ("a", "morning") or (part == "night" and hour in (12, 1, 2, 3, 4))
    if part and hour > 12 and is_morning:
        return None
    if part:
        hour, clock = hour % 12 + 12 * (not is_morning), "12" if hour <= 12 else "both"
    else:
        clock = "24" if hour > 12 or start[0] == "0" else ""
    return _Reading((hour * 3600 + minutes * 60 + int(found["second"] or 0)) % _DAY, clock)
