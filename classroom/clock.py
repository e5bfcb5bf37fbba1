"""Times as people type them."""

import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from classroom.errors import Refusal

START_OF_DAY = time(8)
END_OF_DAY = time(23, 59)

_MAX_LENGTH = 60
_FILLER = re.compile(r"\b(?:on|at|by|until|this|next(?=\s+\w+day))\b")
_DOTTED_TIME = re.compile(r"(?<![\d.])(\d{1,2})\.(\d\d)\s*(am|pm)?$")
_RELATIVE = re.compile(r"\b(?:now|hours?|hrs?|h|minutes?|mins?)\b")
_CLOCK = re.compile(r"\d:\d\d|\d\s*[ap]m\b|\bnoon\b")
_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*"
_BARE_HOUR = re.compile(rf"(?:(?:{_WEEKDAY}|today|tomorrow)\s+)?\d{{1,2}}")
_WEEKDAY_AND_TIME = re.compile(rf"{_WEEKDAY},?\s+[\d:]+\s*(?:[ap]m)?")


def read_time(text: str, zone: ZoneInfo, now: datetime, *, bare_day: time) -> datetime:
    """Read a typed time, which must be ahead. A day without a time means `bare_day` on that day."""
    from dateparser import parse  # Slow to import, and seldom needed.

    typed = _FILLER.sub(" ", text[:_MAX_LENGTH].casefold()).strip()
    # The library takes midnight for the start of a day, and people mean its end.
    typed = typed.replace("tonight", "today").replace("midnight", f"{END_OF_DAY:%H:%M}")
    typed = _DOTTED_TIME.sub(r"\1:\2\3", typed)
    # "Friday 9" would be read as the ninth, and "9" as September.
    if _BARE_HOUR.fullmatch(typed):
        typed += ":00"
    local = now.astimezone(zone).replace(tzinfo=None)
    found = parse(
        typed,
        languages=["en"],
        settings={
            "RELATIVE_BASE": local,
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": "YMD" if re.match(r"\d{4}-", typed) else "DMY",
            "TIMEZONE": "UTC",
        },
    )
    if found is None or len(text) > _MAX_LENGTH:
        raise Refusal(
            _("I can't read that as a time. Try “Friday 16:00”, “3 March 9am” or “in 2 hours”.")
        )
    if _RELATIVE.search(typed):
        moment = now + (found.replace(tzinfo=None) - local)
    elif _CLOCK.search(typed):
        moment = found if found.tzinfo else found.replace(tzinfo=zone)
    else:
        moment = datetime.combine(found.date(), bare_day, zone)
    # "Friday 16:00" on a Friday morning is today, and the library takes it for next week.
    if _WEEKDAY_AND_TIME.fullmatch(typed) and "next" not in text.casefold():
        earlier = days_after(moment, -7, zone)
        moment = earlier if earlier > now else moment
    if not now < moment < now + timedelta(days=300):
        raise Refusal(_("That time has passed, or is too far off. Give one in the next 300 days."))
    return moment.astimezone(UTC)


def days_after(moment: datetime, days: int, zone: ZoneInfo, at: time | None = None) -> datetime:
    """That many days later by the zone's clock, so a change to summer time does not move it."""
    local = moment.astimezone(zone)
    day = local.date() + timedelta(days=days)
    return datetime.combine(day, local.time() if at is None else at, zone).astimezone(UTC)
