"""Time zones as people name them: by city, country, abbreviation or offset."""

import re
import unicodedata
from datetime import timedelta
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from django.utils.translation import gettext as _

from classroom.errors import Refusal

# A zone, its label and its names on each line, written by scripts/write_places.py. The names with
# no zone are of places that have several.
PLACES = Path(__file__).with_name("places.tsv")

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+−–-])\s*(\d{1,2})(?:[:.]?([0-5]\d))?")
_TIME = re.compile(r"(?: standard| daylight| summer)? time$")


def find(place: str) -> str:
    """The IANA name for a place. An abbreviation such as EST is its region, with summer time."""
    if offset := _OFFSET.fullmatch(re.sub(r"\.5$", ":30", place.strip().casefold())):
        zone = _at_offset(1 if offset[1] == "+" else -1, int(offset[2]), int(offset[3] or 0))
    else:
        zone = _named(place)
    if zone == "":
        raise Refusal(_("That place has several time zones. Name a big city on your time."))
    if zone not in _known():
        raise Refusal(
            _(
                "I don't know that time zone. Try a big city on the same time, such as London, "
                "Delhi or New York, a country, or an offset such as UTC+3."
            )
        )
    return zone


def name(zone: ZoneInfo) -> str:
    """A zone's name as people say it: a city, or an offset with its usual sign."""
    if offset := re.fullmatch(r"Etc/GMT([+-]\d+)", zone.key):
        return f"UTC{-int(offset[1]):+}"
    return zone.key.rpartition("/")[2].replace("_", " ")


def listed() -> dict[str, str]:
    """The zones to choose from, each with its largest cities, its country and its offset."""
    return {zone: label for zone, label, _names in _rows() if zone in _known()}


def folded(place: str) -> str:
    """A name without its case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", place.casefold())
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    return " ".join(re.findall(r"(?<=utc)[+-]|[^\W_]+", re.sub("[.'’]", "", plain)))


def offset_name(offset: timedelta) -> str:
    hours, minutes = divmod(int(abs(offset).total_seconds()) // 60, 60)
    return f"UTC{'-' if offset < timedelta(0) else '+'}{hours}:{minutes:02}"


def _at_offset(sign: int, hours: int, minutes: int) -> str | None:
    if minutes:
        return _places().get(folded(offset_name(sign * timedelta(hours=hours, minutes=minutes))))
    # These names count westwards.
    return f"Etc/GMT{-sign * hours:+}" if hours else "UTC"


def _named(place: str) -> str | None:
    wanted = _TIME.sub("", folded(place))
    if wanted in _places():
        return _places()[wanted]
    if "," in place:
        # The region decides where it can, since it tells Birmingham, Alabama from the larger one.
        return _named(place.rpartition(",")[2]) or _named(place.partition(",")[0])
    typed = place.strip().replace(" ", "_").casefold()
    return next((zone for zone in _known() if zone.casefold() == typed), None)


@cache
def _rows() -> list[list[str]]:
    return [line.split("\t") for line in PLACES.read_text("utf-8").splitlines()]


@cache
def _places() -> dict[str, str]:
    return {each: zone for zone, _label, names in _rows() for each in names.split(",")}


@cache
def _known() -> set[str]:
    return available_timezones() - {"localtime", "Factory"}
