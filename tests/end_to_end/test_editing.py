"""Editing one question in two windows of Chromium."""

from PIL import Image
from playwright.sync_api import expect

from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.chromium import check_access, follow, press


def test_a_stale_edit_keeps_its_text_and_picture_and_can_be_undone(offline, visit, tmp_path):
    start(offline)
    one = found_a_course(offline, visit)
    follow(one, "Write a question")
    one.get_by_label("Question", exact=True).fill("What does a plant make?")
    one.locator("[name=answer]").fill("It makes glucose from light.")
    press(one, "Save")
    editor = one.url
    follow(one, "Set as a quiz")
    press(one, "Set the quiz")
    one.goto(editor)

    other = one.context.new_page()
    other.goto(editor)
    other.locator("[name=answer]").fill("It makes glucose and oxygen from light.")
    press(other, "Save")
    expect(other.get_by_role("status")).to_have_text("Saved.")

    Image.new("RGB", (240, 120), "green").save(leaf := tmp_path / "leaf.png")
    one.locator("[name=picture]").set_input_files(leaf)
    press(one, "+ Add a wrong idea")
    expect(one.locator("[name=wrong-text]")).to_be_focused()
    one.keyboard.type("It makes soil")
    press(one, "Save")
    expect(one.locator("ins")).to_contain_text("and oxygen")
    expect(one.locator("img.picture")).to_have_js_property("naturalWidth", 240)
    check_access(one, ("light", "dark"))
    press(one, "Apply mine anyway")
    expect(one.locator("[name=answer]")).to_have_value("It makes glucose and oxygen from light.")
    expect(one.locator("[name=wrong-text]")).to_have_value("It makes soil")
    expect(one.locator("img.picture")).to_be_visible()

    follow(one, "History")
    check_access(one)
    press(one, "Restore version 1")
    expect(one.locator("[name=answer]")).to_have_value("It makes glucose from light.")
    press(one, "Retire")
    check_access(one)
    press(one, "Retire and withdraw")
    expect(one.get_by_role("heading", level=1)).to_contain_text("Retired")
