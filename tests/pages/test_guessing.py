"""Wrong guesses lock out nobody else, and are still limited."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.enrolment import courses, invitations
from portal.auth import throttle
from tests.pages.conftest import PASSWORD

GUESSES = [
    lambda client: client.get("/join/WRONG"),
    lambda client: client.get("/invitation/WRONG"),
    lambda client: client.get("/enter/WRONG"),
    lambda client: client.post("/join", {"code": "wrong"}),
    lambda client: client.post("/sign-in", {"code": "wrong"}),
    lambda client: client.post("/sign-in", {"username": "nobody", "password": "wrong"}),
]


@pytest.fixture
def lower(monkeypatch):
    def to(name, most):
        monkeypatch.setattr(throttle, name, replace(getattr(throttle, name), most=most))

    return to


@pytest.fixture
def teacher(browser):
    teacher = browser().become_instructor("teacher")
    teacher.course = courses.create(teacher.person, "Botany").course
    teacher.post("/sign-out")
    return teacher


def try_password(visitor, password):
    visitor.get("/sign-in")
    return visitor.post("/sign-in", {"username": "teacher", "password": password}).status_code


@pytest.mark.parametrize("guess", GUESSES)
def test_wrong_tries_from_an_address_hold_up_nothing_that_is_right(teacher, browser, lower, guess):
    lower("NOISY", 3)
    code = browser().join(teacher.course, "Ada").code
    assert [guess(browser()).status_code for _ in range(5)] == [404, 404, 404, 429, 429]
    assert guess(browser(REMOTE_ADDR="127.0.0.2")).status_code == 404

    assert browser().join(teacher.course, "Bo").is_signed_in
    assert browser().get(f"/invitation/{invitations.invite_instructor()}").status_code == 200
    assert "Ada" in browser().submit("/sign-in", code=code).words
    assert try_password(browser(), PASSWORD) == 302


def test_a_flood_stops_only_course_codes_and_only_for_a_while(
    teacher, browser, lower, time_machine
):
    lower("FLOODED", 3)
    link, student = f"/join/{teacher.course.join_code}", browser().join(teacher.course, "Ada")
    for number in range(3):
        browser(REMOTE_ADDR=f"2001:db8::{number}").get("/join/WRONG")
    there = browser(REMOTE_ADDR="2001:db8::ffff")
    assert there.get(link).status_code == 429
    for box in ("/join", "/sign-in"):
        assert there.post(box, {"code": teacher.course.join_code}).status_code == 429
    assert there.post("/sign-in", {"code": student.code}).status_code == 302
    assert try_password(there, PASSWORD) == 302
    assert browser().get(link).status_code == 200
    time_machine.move_to(timezone.now() + timedelta(minutes=11))
    assert there.get(link).status_code == 200


def test_guessing_a_password_stops_the_guesser_and_not_its_owner(teacher, browser, time_machine):
    guesser = browser()
    tries = [try_password(guesser, "x") for _ in range(throttle.PASSWORDS_A_BROWSER.most + 1)]
    assert tries[-2:] == [404, 429]
    assert try_password(guesser, PASSWORD) == 429
    assert try_password(browser(), PASSWORD) == 302
    time_machine.move_to(timezone.now() + timedelta(minutes=11))
    assert try_password(guesser, PASSWORD) == 302


def test_new_cookies_and_addresses_buy_few_more_guesses_and_a_known_browser_gets_in(
    teacher, browser, lower
):
    lower("PASSWORDS_AN_ADDRESS", 2)
    lower("PASSWORDS_A_NAME", 3)
    assert [try_password(browser(), each) for each in ("x", "y", PASSWORD)] == [404, 404, 429]
    assert try_password(browser(REMOTE_ADDR="127.0.0.2"), PASSWORD) == 302
    assert try_password(browser(REMOTE_ADDR="127.0.0.2"), "z") == 404
    assert try_password(browser(REMOTE_ADDR="127.0.0.3"), PASSWORD) == 429
    assert try_password(browser().become_instructor("other"), PASSWORD) == 429
    assert try_password(teacher, PASSWORD) == 302
