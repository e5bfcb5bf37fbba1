"""The sample chat in Chromium, at the size of a phone."""

import re

from PIL import Image
from playwright.sync_api import expect

from tests.end_to_end.conftest import RIGHT
from tests.support.chromium import last_reply, say, tap

MARKUP = "<img src=x onerror=\"document.title='broken'\"> <b>cheese</b> " + "x" * 120


def open_question(offline, page):
    server = offline.start_all()
    page.goto(offline.url)
    page.get_by_role("button", name="Practise").click()
    expect(last_reply(page)).to_contain_text("What causes day and night?")
    return server


def test_a_visitor_practises_and_their_text_stays_text(offline, page):
    server = open_question(offline, page)

    say(page, MARKUP)
    expect(last_reply(page)).to_contain_text("0/1")
    expect(last_reply(page)).to_contain_text("Hint: Think about what the Earth does")
    expect(page.locator(".mine").last).to_have_text(MARKUP)
    assert page.locator("#log img, #log b").count() == 0
    assert page.locator("#scroller").evaluate("view => view.scrollWidth <= view.clientWidth")

    say(page, "x" * 8193)
    expect(page.get_by_role("alert")).to_contain_text("the limit is 8,192")
    expect(page.get_by_label("Your message")).to_have_value("x" * 8193)

    say(page, RIGHT)
    expect(last_reply(page)).to_contain_text("1/1")
    expect(last_reply(page).get_by_role("button", name="Next question")).to_be_in_viewport()
    conversation = page.get_by_role("log").inner_text()
    page.reload()
    expect(last_reply(page)).to_contain_text("1/1")
    assert page.get_by_role("log").inner_text() == conversation

    say(page, re.search(r"/start \w+", server.output)[0])
    expect(last_reply(page)).to_contain_text("You teach Sample course")

    tap(page, "Write a question")
    expect(last_reply(page)).to_contain_text("Type a question")
    Image.new("RGB", (60, 40), "teal").save(picture := offline.folder / "teal.png")
    page.get_by_label("Your message").fill("What colour is this?")
    page.locator("input[type=file]").set_input_files(picture)
    expect(last_reply(page)).to_contain_text("Now type the model answer")
    say(page, "It is teal.")
    expect(last_reply(page).locator("img")).to_have_js_property("naturalWidth", 60)
    tap(page, "Post it")
    tap(page, "Attempts: 2")
    tap(page, "5")
    expect(last_reply(page)).to_contain_text("Attempts: 5")
    assert page.get_by_text("Ready to post").count() == 1


def test_a_visitor_replies_to_an_older_question_and_edits_the_answer(offline, page):
    open_question(offline, page)
    tap(page, "Skip")
    expect(last_reply(page)).to_contain_text("blood vessels")
    page.get_by_role("button", name="Reply to this").first.click()
    say(page, "Bananas are yellow.")
    expect(last_reply(page)).to_contain_text("0/1")
    page.get_by_role("button", name="Edit this message").click()
    say(page, RIGHT)
    tap(page, "Yes, mark it")
    expect(last_reply(page)).to_contain_text("1/1")
    expect(page.locator(".mine")).to_have_text([RIGHT])


def test_an_answer_typed_while_the_server_is_down_is_kept_and_counts_once(offline, page):
    open_question(offline, page).kill()
    say(page, RIGHT)
    expect(page.get_by_role("alert")).to_contain_text("Nothing you typed is lost")
    expect(page.get_by_label("Your message")).to_have_value(RIGHT)
    offline.start_all()

    def lose_the_response(route):
        route.fetch()
        route.abort()

    page.route("**/chat/send", lose_the_response, times=1)
    page.get_by_role("button", name="Send").click()
    expect(last_reply(page)).to_contain_text("1/1")
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_label("Your message")).to_have_value("")
    assert offline.count("classroom_inboxmessage WHERE content LIKE '%spins%'") == 1
