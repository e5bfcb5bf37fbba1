"""Forms and drafts against a real server: clicks at one moment, and a computer that is shared."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from playwright.sync_api import expect

from tests.end_to_end.conftest import BANK
from tests.support.chromium import check_access, follow, last_reply, press, say
from tests.support.forms import form_with
from tests.support.installation import Installation

PERSONAL_CODE = r"\w{4}-\w{4}-\w{4}"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A running server, and the code of a course on it."""
    with Installation(tmp_path_factory.mktemp("served")) as school:
        server = school.start("serve")
        code = school.import_bank(BANK)
        server.wait_to_say("The bot is running")
        yield school, code


def test_joining_four_times_at_once_makes_one_person(served):
    school, code = served
    page = requests.get(link := f"{school.url}/join/{code}")
    form = form_with("Join", page.text, link).but(name="Cy")
    with ThreadPoolExecutor() as pool:
        replies = pool.map(
            lambda _: requests.post(form.action, form.fields, cookies=page.cookies), range(4)
        )
    assert len({re.search(PERSONAL_CODE, each.text)[0] for each in replies}) == 1
    assert school.count("classroom_person WHERE name = 'Cy'") == 1


def test_a_draft_is_shown_only_to_its_author_even_over_plain_http(served, page):
    school, code = served
    page.add_init_script("delete Crypto.prototype.randomUUID")
    box = page.get_by_label("Your message")

    page.goto(school.url)
    say(page, code)
    page.get_by_role("log").get_by_role("link", name="Join").click()
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("button", name="Join").dblclick()
    personal = page.locator(".code").inner_text()
    assert school.count("classroom_person WHERE name = 'Ada'") == 1
    follow(page, "Chat")
    box.fill("Ada's draft")
    page.reload()
    expect(box).to_have_value("Ada's draft")

    school.change("DELETE FROM django_session")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("alert")).to_contain_text("no longer signed in")
    expect(box).to_have_value("")
    expect(page.get_by_role("log")).to_be_empty()
    check_access(page)
    page.get_by_role("alert").get_by_role("link").click()
    page.get_by_label("Personal code").fill(personal)
    press(page, "Open my work")
    expect(box).to_have_value("Ada's draft")

    page.goto(f"{school.url}/join/{code}")
    school.change("DELETE FROM django_session")
    page.reload()
    page.get_by_label("Your name").fill("Bo")
    press(page, "Join")
    page.go_back()
    page.go_back()
    expect(page.locator("header p")).to_have_text("Bo")
    expect(last_reply(page)).to_be_visible()
    expect(box).to_have_value("")
