"""Naming a course's time zone."""

import pytest

from classroom import zones
from classroom.errors import Refusal


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("new york", "America/New_York"),
        ("Delhi", "Asia/Kolkata"),
        ("Bombay", "Asia/Kolkata"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Birmingham", "Europe/London"),
        ("Birmingham, Alabama", "America/Chicago"),
        ("Perth, Australia", "Australia/Perth"),
        ("Germany", "Europe/Berlin"),
        ("Spain", "Europe/Madrid"),
        ("UK", "Europe/London"),
        ("EST", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("AEST", "Australia/Sydney"),
        ("IST", "Asia/Kolkata"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("utc +5.5", "Asia/Kolkata"),
        ("+0545", "Asia/Kathmandu"),
        ("GMT-3:30", "America/St_Johns"),
        ("UTC+3", "Etc/GMT-3"),
        ("gmt -5", "Etc/GMT+5"),
        ("utc", "UTC"),
        # As Chromium reports it.
        ("Asia/Calcutta", "Asia/Kolkata"),
    ],
)
def test_a_time_zone_is_a_place_an_abbreviation_or_an_offset(typed, zone):
    assert zones.find(typed) == zone


def test_every_zone_on_the_list_is_taken_as_it_is():
    assert len(zones.listed()) > 400
    assert [zone for zone in zones.listed() if zones.find(zone) != zone] == []


@pytest.mark.parametrize("typed", ["USA", "Australia", "Canada"])
def test_a_country_with_several_zones_needs_a_city(typed):
    with pytest.raises(Refusal, match="several time zones"):
        zones.find(typed)


@pytest.mark.parametrize("typed", ["", ",", "Friday", "UTC+15", "UTC+5:10", "x," * 2000])
def test_what_is_no_place_is_refused(typed):
    with pytest.raises(Refusal, match="don't know that time zone"):
        zones.find(typed)
