"""A newcomer finds the way, whichever code they hold and wherever they type it."""

from dataclasses import replace
from uuid import uuid4

import pytest
from bs4 import BeautifulSoup
from django.apps import apps

from classroom import sample
from classroom.enrolment import courses, invitations
from classroom.models import InboxMessage, Person
from portal.auth import throttle


@pytest.fixture
def course(browser):
    return courses.create(browser().become_instructor("teacher").person, "Botany").course


@pytest.fixture
def guests(school, settings):
    sample.install()
    settings.ROOT_URLCONF = "portal.chat.sample_urls"


def say(visitor, text, **fields):
    visitor.get("/")
    return visitor.post("/chat/send", {"id": uuid4(), "act": "said", "text": text, **fields})


def chat_of(visitor):
    visitor.school.settle(None)
    html = visitor.get("/chat/messages", {"said": 0, "heard": 0}).json()["html"]
    return BeautifulSoup(html, "lxml")


def rows():
    return {model.__name__: model.objects.count() for model in apps.get_models()}


@pytest.mark.parametrize("box", ["/join", "/sign-in"])
def test_any_code_in_any_box_leads_the_right_way(course, browser, box):
    invitation, code = invitations.invite_instructor(), course.join_code
    for typed, heading in [
        (f" {code.lower()[:4]} {code[4:]}", "Join Botany"),
        (f"https://quiz.school.example/join/{code}?from=email", "Join Botany"),
        (f"/start {invitation}", "You are invited to teach"),
        (browser().join(course, "Ada").code, "Ada"),
        ("ABCD2345", "No course has that code"),
        ("ABCD-2345-ABCD", "nobody's personal code"),
        ("ABCD2345ABCD2345", "Ask for a new one"),
    ]:
        assert heading in browser().submit(box, code=typed).words


@pytest.mark.parametrize("typed", ["ABCD234", "ABCD23456"])
def test_a_code_of_no_known_length_is_taken_for_what_its_box_asks(browser, typed):
    assert "No course has that code" in browser().submit("/join", code=typed).words
    assert "nobody's personal code" in browser().submit("/sign-in", code=typed).words


def test_a_course_code_under_account_leads_to_that_course(course, browser):
    student = browser().join(courses.named("Zoology"), "Ada")
    assert "Join Botany" in student.submit("/account", code=course.join_code).words


def test_a_visit_alone_stores_nothing(course, guests, browser):
    visitor, before = browser(), rows()
    for path in ("/", "/join", "/sign-in", "/work", f"/join/{course.join_code}"):
        assert visitor.head(path).status_code == visitor.get(path).status_code < 400
    assert "Welcome to Sample course" in chat_of(visitor).text
    assert rows() == before
    assert "ownwords_session" not in visitor.cookies
    assert visitor.read("/").find("a", string="Join")["href"] == "/join"


def test_a_first_message_makes_one_guest_even_if_its_response_is_lost(guests, browser):
    visitor, same = browser(), uuid4()
    for _ in "12":
        visitor.cookies.pop("ownwords_session", None)
        say(visitor, "/practice", id=same)
    assert (Person.objects.count(), InboxMessage.objects.count()) == (1, 1)
    assert chat_of(visitor).select_one(".entry")["data-id"] == "greeting"


def test_an_address_makes_only_so_many_guests(guests, browser, monkeypatch):
    monkeypatch.setattr(throttle, "GUESTS", replace(throttle.GUESTS, most=2))
    visitors = [browser() for _ in range(3)]
    assert [say(each, "hello").status_code for each in visitors] == [204, 204, 429]
    assert say(visitors[0], "hello").status_code == 204
    assert Person.objects.count() == 2


def test_a_code_typed_in_the_sample_chat_is_answered_with_the_way(course, guests, browser):
    invitation, personal = invitations.invite_instructor(), browser().join(course, "Ada").code
    visitor = browser()
    for typed, way in [
        (course.join_code, f"/join/{course.join_code}"),
        (f"/start {course.join_code}", f"/join/{course.join_code}"),
        (f"/start {invitation}", f"/invitation/{invitation}"),
        (personal, "/sign-in"),
    ]:
        say(visitor, typed)
        assert chat_of(visitor).select("a")[-1]["href"] == way
    assert not InboxMessage.objects.exists()
    say(visitor, "strength")
    assert InboxMessage.objects.count() == 1


def test_an_answer_is_never_sent_as_whoever_has_the_browser_now(course, guests, browser):
    visitor = browser().join(course, "Ada")
    hidden = visitor.read("/chat").select("#composer [type=hidden]")
    fields, before = {each["name"]: each["value"] for each in hidden}, InboxMessage.objects.count()
    visitor.post("/sign-out")
    assert say(visitor, "Ada's answer", **fields).status_code == 403
    assert say(visitor.join(course, "Bo"), "Ada's answer", **fields).status_code == 403
    assert InboxMessage.objects.count() == before
