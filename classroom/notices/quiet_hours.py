"""The hours of each day in which students are left alone, as people type them.

The operator's settings are read with this, before Django is set up.
"""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

OFF = "off"
# Anything longer is more likely "9-7" meant as 21:00 to 07:00.
MAX_HOURS = 18

_TIME = r"([0-9]{1,2})(?:[:.]([0-9]{2}))?\s*(am|pm)?"
_RANGE = re.compile(rf"(?:from\s+)?{_TIME}\s*(?:[-–—]|to|until)\s*{_TIME}")


@dataclass(frozen=True)
class Night:
    starts_at: datetime
    ends_at: datetime


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time

    def __str__(self) -> str:
        return f"{self.start:%H:%M}-{self.end:%H:%M}"

    def around(self, moment: datetime, zone: ZoneInfo) -> Night | None:
        """The stretch of quiet that a moment falls in, if it falls in one."""
        today = moment.astimezone(zone).date()
        nights = (self._beginning(day, zone) for day in (today - timedelta(days=1), today))
        return next((each for each in nights if each.starts_at <= moment < each.ends_at), None)

    def _beginning(self, day: date, zone: ZoneInfo) -> Night:
        last_day = day + timedelta(days=self.end < self.start)
        return Night(
            datetime.combine(day, self.start, zone).astimezone(UTC),
            datetime.combine(last_day, self.end, zone).astimezone(UTC),
        )


DEFAULT = QuietHours(time(21), time(7))


def read(text: str) -> QuietHours | None:
    """Read "21:00-07:00", "9pm to 7am" or "off". Anything else raises `ValueError`."""
    text = text.strip().casefold()
    if text == OFF:
        return None
    if not (found := _RANGE.fullmatch(text)):
        raise ValueError(text)
    start, end = _time(*found.group(1, 2, 3)), _time(*found.group(4, 5, 6))
    minutes = ((end.hour - start.hour) * 60 + end.minute - start.minute) % (24 * 60)
    if not 0 < minutes <= MAX_HOURS * 60:
        raise ValueError(text)
    return QuietHours(start, end)


def _time(hour: str, minute: str | None, half: str | None) -> time:
    hours = int(hour)
    if half and hours <= 12:
        hours = hours % 12 + 12 * (half == "pm")
    return time(0 if hours == 24 else hours, int(minute or 0))
