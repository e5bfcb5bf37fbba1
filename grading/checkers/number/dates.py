"""Dates, years, eras, decades, centuries and periods."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from grading.checkers.finding import Task
from grading.checkers.number.statements import RIGHT, WRONG, Fit, Statement, Verdict
from grading.language.numbers import in_digits
from grading.language.numerals import numeral
from grading.result import Span

_MONTHS = "january february march april may june july august september october november december"
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS.split()) + "|sept|febuary"
_ERA = r"(?:b\.?\ ?c\.?(?:\ ?e\.?)?|a\.?\ ?d\.?|c\.?e\.?)(?![a-z])"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?!\d)(?:\^?(?:st|nd|rd|th))?"
_ORDINAL_WORD = r"(?:(?:20|30)[ -])?[a-z]*(?:first|second|third|th)\b"
_YEAR = r"(?:\d{1,2},\d{3}|\d{1,5})(?![\d%]|[.,]\d)"
_DATE = re.compile(
    rf"""(?<![\w.,])(?:
      (?P<iso>\d{{4}})[-/](?P<iso_month>\d\d?)[-/](?P<iso_day>\d\d?)(?!\d)
    | (?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<last>\d{{4}}|\d\d)(?!\d)
    | (?:(?P<century>\d\d?(?:\^?(?:st|nd|rd|th))?|{_ORDINAL_WORD}|[xvi]+)[ -]?(?:century|cent\b|c\b)
        | c(?P<short_century>\d\d)(?:th)?\b)
    | (?P<decade>\d{{3}}0)'?s\b
    | (?:(?P<day>{_DAY}|{_ORDINAL_WORD})(?:\ of)?[ -]?)?(?P<month>{_MONTH})(?![a-z])\.?
      (?(day)|(?:\ (?:the\ )?(?P<day_after>{_DAY}(?!\ ?{_ERA})|{_ORDINAL_WORD}))?)
      (?:(?:,?\ (?:of\ |in\ )?|[,-])(?:ad\ )?(?P<month_year>{_YEAR}))?
    | (?:(?P<era_before>{_ERA})\ ?|c\.?\ ?)?(?P<year>(?<![-\w])-{_YEAR}|{_YEAR})
      (?:(?:\ ?{_ERA})?(?:\ ?-\ ?|\ (?:to|until|till)\ )(?P<until>{_YEAR}))?
    )(?:\ ?(?P<era>{_ERA}))?""",
    re.IGNORECASE | re.VERBOSE,
)
_ABOUT_YEARS = re.compile(r"(?i)\b(?:(?:what|which|the) (?:years?|dates?)|when)\b")
_SAYS_RANGE = re.compile(r"(?i)\b(?:any|accept|allow|range)\b|±")
_COUNTED = re.compile(r"(?i) ?(?:years?|yrs|months?|days?|people|soldiers|men|km|miles)\b")


@dataclass(frozen=True)
class _Date:
    year: int | None = None
    month: int | None = None
    day: int | None = None
    years: int = 1
    """How many years it covers: 10 for a decade, and 100 for a century."""
    until: int | None = None
    is_bc: bool | None = None
    is_swappable: bool = False
    """It is all digits, so the day may be the month."""


@dataclass(frozen=True)
class Date:
    span: Span
    date: _Date

    @classmethod
    def read(cls, text: str, question: str) -> Self | None:
        found = list(_dates(text))
        if len(found) != 1 or _SAYS_RANGE.search(text):
            return None
        span, date = found[0]
        is_year = date.year is not None and 1000 <= date.year <= 2200 and "," not in text
        is_period = date.until is not None and is_year
        is_marked = (
            date.is_bc is not None or date.years > 1 or (date.month and (date.day or date.year))
        )
        is_asked = is_year and _ABOUT_YEARS.search(question) and not text[span[1] :].strip(" .")
        is_number = text[span[0]] == "-"
        return cls(span, date) if (is_marked or is_period or is_asked) and not is_number else None

    def statements(self, text: str, task: Task) -> list[Statement]:
        listed = _dates(text, joins_years=bool(self.date.until))
        found = [(span, self._in_context(date)) for span, date in listed]
        dates = [(span, date) for span, date in found if not _COUNTED.match(text, span[1])]
        return [Statement(span, date, self._verdict(date, task)) for span, date in dates]

    def _in_context(self, said: _Date) -> _Date:
        key = self.date
        is_bare = said == _Date(said.year, is_bc=said.is_bc) and said.year is not None
        if key.years == 100 and is_bare and said.year and said.year <= 21:  # "19" for the 19th
            return replace(said, year=(said.year - 1) * 100, years=100)
        if said.is_swappable and said.year is not None and said.year < 100 and key.year:
            said = replace(said, year=key.year // 100 * 100 + said.year)
        if (
            said.is_swappable
            and not key.is_swappable
            and (said.day, said.month) == (key.month, key.day)
        ):
            return replace(said, day=key.day, month=key.month)
        return said

    def _verdict(self, said: _Date, task: Task) -> Verdict:
        key = self.date
        if key.years > 1 and said.year is not None and said.years < key.years:
            is_inside = key.year == said.year // key.years * key.years
            if is_inside and not (said.years == 10 and said.year == key.year):
                name = "century" if key.years == 100 else "decade"
                return Verdict(Fit.WRONG, f"Give the {name}.", is_unsure=True)
            if not is_inside:
                return WRONG
        elif said.years != key.years:
            return WRONG
        if key.year is not None and said.year is not None:
            if said.until and not key.until:
                return replace(WRONG, is_unsure=key.year in (said.year, said.until))
            if abs(key.year - said.year) > (task.tolerance or 0) or said.until != key.until:
                is_part = key.until and not said.until and key.year <= said.year <= key.until
                return Verdict(Fit.WRONG, "Give both years.", True) if is_part else WRONG
        pairs = ((key.year, said.year), (key.month, said.month), (key.day, said.day))
        if any(ours and theirs and ours != theirs for ours, theirs in pairs[1:]):
            return WRONG
        if not any(ours is not None and theirs is not None for ours, theirs in pairs):
            return WRONG
        if bool(key.is_bc) != bool(said.is_bc):
            is_given = said.is_bc is None and re.search(rf"(?ix)\b{_ERA}", task.question)
            if not is_given:
                return Verdict(Fit.WRONG, "Check the era: BC or AD?", is_unsure=said.is_bc is None)
        return _completeness(key, said, task.question)


def _completeness(key: _Date, said: _Date, question: str) -> Verdict:
    lacks_year = key.year is not None and said.year is None and str(key.year) not in question
    lacks_day = (key.day and not said.day) or (key.month and not said.month)
    if re.search(r"(?i)\b(?:what|which) year\b", question) and not lacks_year:
        return RIGHT
    if lacks_year or lacks_day:
        is_exact = re.search(r"(?i)\b(?:date|day)\b", question)
        return Verdict(Fit.WRONG, "Give the full date.", is_unsure=lacks_year or not is_exact)
    return RIGHT


def _dates(text: str, *, joins_years: bool = False) -> Iterator[tuple[Span, _Date]]:
    draft = in_digits(text)
    if joins_years:
        draft = draft.sub(r"(?<=\d) and (?=\d)", " to ")
    for found in _DATE.finditer(draft.text):
        if date := _date(found):
            era = found["era"] or found["era_before"] or ""
            is_bc = era[0] in "bB" if era else date.is_bc
            yield draft.original(found.span()), replace(date, is_bc=is_bc)


def _date(found: re.Match[str]) -> _Date | None:
    if found["iso"]:
        return _Date(int(found["iso"]), int(found["iso_month"]), int(found["iso_day"]))
    if found["first"]:
        day, month = int(found["first"]), int(found["second"])
        day, month = (month, day) if month > 12 else (day, month)
        is_valid = 0 < month <= 12 and 0 < day <= 31
        return _Date(int(found["last"]), month, day, is_swappable=True) if is_valid else None
    if named := found["century"] or found["short_century"]:
        century = _ordinal(named)
        is_celsius = named.isdigit() and found[0][-1] in "cC"
        return _Date((century - 1) * 100, years=100) if century and not is_celsius else None
    if found["decade"]:
        return _Date(int(found["decade"]), years=10)
    if found["month"]:
        month = [name[:3] for name in _MONTHS.split()].index(found["month"][:3].lower()) + 1
        date = _Date(
            _year(found["month_year"]), month, _ordinal(found["day"] or found["day_after"])
        )
        return date if date.year or date.day or found["month"] != "may" else None
    year, until = _year(found["year"]) or 0, _year(found["until"])
    if until is not None and until < 100 and year > 1000:  # 1914-18
        until += year // 100 * 100
    return _Date(abs(year), until=until, is_bc=year < 0 or None)


def _year(digits: str | None) -> int | None:
    return int(digits.replace(",", "")) if digits else None


def _ordinal(words: str | None) -> int | None:
    parts = re.split("[ -]", (words or "").lower().replace("^", "").replace("thirtieth", "30"))
    return sum(int(numeral(part) or 0) for part in parts) or None
