"""The quiz form in Chromium: the browser's time zone, the picker, the dates and going back."""

from playwright.sync_api import expect

from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.chromium import check_access, follow, press

BANK = """question,answer,tags
What is ice?,frozen water,water
What is steam?,water as a gas,water
What is rust?,iron oxide,metals
What is brass?,copper and zinc,metals
"""


def test_a_quiz_is_picked_by_searching_and_set_again_in_a_copy_of_the_course(
    offline, visit, tmp_path
):
    start(offline)
    teacher = found_a_course(offline, visit, timezone_id="Asia/Kolkata")
    (bank := tmp_path / "bank.csv").write_text(BANK)
    offline.output_of("import", str(bank), "--course", "Botany")

    follow(teacher, "Set a quiz")
    offered = teacher.locator("#found li")
    teacher.get_by_label("Search the questions").fill("rust")
    teacher.keyboard.press("Enter")
    expect(offered).to_have_count(1)
    teacher.get_by_label("What is rust?").check()
    teacher.get_by_label("Search the questions").fill("")
    expect(offered).to_have_count(3)
    teacher.get_by_label("Topic").select_option("water")
    expect(offered).to_have_count(2)
    teacher.get_by_label("Select all").check()
    expect(teacher.locator("#ticked")).to_have_text("3 ticked")
    teacher.get_by_label("Title").fill("Materials")
    teacher.get_by_label("Opens").fill("2999-03-01T09:00")
    expect(teacher.locator("#dates")).to_contain_text("1 Mar 2999, 09:00")
    expect(teacher.locator("#dates")).to_contain_text("Kolkata")
    check_access(teacher, ("light", "dark"))
    press(teacher, "Set the quiz")
    asked = ["What is rust?", "What is ice?", "What is steam?"]
    expect(teacher.locator(".rows a")).to_have_text(asked)

    follow(teacher, "Courses")
    follow(teacher, "Copy Botany")
    teacher.get_by_label("Name of the new course").fill("Botany, spring")
    press(teacher, "Copy the course")
    follow(teacher, "Set it")
    press(teacher, "Set the quiz")
    expect(teacher.get_by_text("Open, with no deadline")).to_be_visible()
    expect(teacher.locator(".rows a")).to_have_text(asked)
    check_access(teacher)


def test_going_back_sets_no_second_quiz_and_replaces_no_newer_one(offline, visit, tmp_path):
    start(offline)
    teacher = found_a_course(offline, visit)
    (bank := tmp_path / "bank.csv").write_text(BANK)
    offline.output_of("import", str(bank), "--course", "Botany")
    follow(teacher, "Set a quiz")
    teacher.get_by_label("What is rust?").check()
    teacher.get_by_label("Opens").fill("2999-03-01T09:00")
    press(teacher, "Set the quiz")
    teacher.go_back()
    expect(teacher.locator("#ticked")).to_have_text("1 ticked")
    expect(teacher.locator("#dates")).to_contain_text("1 Mar 2999, 09:00")
    press(teacher, "Set the quiz")
    assert offline.count("classroom_quiz") == 1

    quiz = teacher.url
    follow(teacher, "Edit")
    teacher.get_by_label("Title").fill("Mine")
    other = teacher.context.new_page()
    other.goto(teacher.url)
    teacher.goto(quiz)
    other.get_by_label("Title").fill("Theirs")
    press(other, "Save the quiz")
    teacher.go_back()
    expect(teacher.get_by_label("Title")).to_have_value("Mine")
    press(teacher, "Save the quiz")
    expect(teacher.get_by_text("As it is now: Theirs")).to_be_visible()

    follow(teacher, "Questions")
    follow(teacher, "What is ice?")
    other.goto(teacher.url)
    teacher.locator("[name=answer]").fill("solid water")
    press(teacher, "Save")
    other.reload()
    other.locator("[name=answer]").fill("water below freezing")
    press(other, "Save")
    teacher.go_back()
    teacher.locator("[name=answer]").fill("solid H2O")
    press(teacher, "Save")
    expect(teacher.get_by_role("button", name="Apply mine anyway")).to_be_visible()
