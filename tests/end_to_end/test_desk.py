"""The desk's keyboard, and a clash between two desks, in Chromium."""

from playwright.sync_api import expect

from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.chromium import check_access
from tests.support.telegram_users import User

BANK = """
questions:
  - id: day-night
    question: What causes day and night?
    answers: [The Earth spins on its axis.]
    marks: 10
"""
ANSWERS = ["Bananas are yellow.", "Clouds cover the sky", "Trains run late"]


def test_typed_marks_are_whole_and_a_refused_one_waits_for_a_choice(embedded, api, visit):
    start(embedded)
    desk = found_a_course(embedded, visit)
    code = embedded.import_bank(BANK, "Botany")
    [(version,)] = embedded.query("SELECT max(id) FROM classroom_questionversion")
    url = f"{desk.url}review/{version}?all"
    for n, answer in enumerate(ANSWERS):
        student = User(api, f"Pupil {n}")
        for text in (f"/start {code}", "/practice", answer):
            student.say(text)
    other = desk.context.new_page()
    for page in (other, desk):
        page.goto(url)
        expect(page.locator(".group").first).to_be_focused()
    first, second, third = (desk.locator(".group").nth(n) for n in range(3))

    desk.keyboard.type("102.5")
    expect(first).to_contain_text("Marked 10/10")
    expect(second).to_contain_text("Marked 2.5/10")
    desk.keyboard.type("15")
    expect(third).to_contain_text("At most 10")
    desk.keyboard.type("1cWhy?")
    desk.keyboard.press("Escape")
    desk.keyboard.press("Enter")
    expect(third).to_contain_text("Comment: Why?")
    assert embedded.query("SELECT marks FROM classroom_mark ORDER BY id") == [(10,), (2.5,), (1,)]

    stale = other.locator(".group").last
    stale.get_by_label("Comment for").fill("Mine")
    stale.get_by_role("button", name="4", exact=True).dblclick()
    expect(stale).to_contain_text("It stands at 1/10, from Teacher, with the comment Why?")
    check_access(other)
    assert embedded.count("classroom_mark") == 3
    stale.get_by_role("button", name="Give mine: 4/10").click()
    expect(stale).to_contain_text("Comment: Mine")
    expect(other.locator(".refused")).to_have_count(0)
    stale.get_by_role("button", name="Make it the reply").click()
    expect(stale).to_contain_text("whoever answers Trains run late is given this comment")

    # On a short screen the focus has moved on, and the refusal with it out of view.
    other.set_viewport_size({"width": 390, "height": 300})
    stale, way_back = other.locator(".group").first, other.locator("#unsaved")
    stale.focus()
    other.keyboard.type("3j")
    expect(stale).to_contain_text("was not saved")
    expect(stale.locator(".refused")).not_to_be_in_viewport()
    expect(way_back).to_be_in_viewport()
    way_back.click()
    expect(stale.locator(".refused")).to_be_in_viewport()
    expect(way_back).to_be_hidden()
    other.keyboard.press("Enter")
    expect(stale).to_contain_text("Marked 3/10")
    expect(way_back).to_be_hidden()
