"""The dashboard and a student's pages in Chromium, against real processes."""

import csv
import io
import re

from playwright.sync_api import expect

from tests.end_to_end.conftest import BANK, RIGHT
from tests.support.chromium import DESKTOP, check_access, follow, last_reply, press, say, tap
from tests.support.telegram_users import User

PASSWORD = "correct horse battery"


def start(installation):
    installation.start_all()
    if installation.is_deployed:
        installation.wait_for_web(installation.start_service("web"))


def found_a_course(installation, visit, **options):
    teacher = visit(re.search(r"http\S+", installation.output_of("invite"))[0], DESKTOP, **options)
    teacher.get_by_label("Your name").fill("Teacher")
    teacher.get_by_label("Email or user name").fill("teacher")
    teacher.get_by_label("New password").fill(PASSWORD)
    press(teacher, "Accept the invitation")
    teacher.get_by_label("Name of the new course").fill("Botany")
    press(teacher, "Create the course")
    return teacher


def join_and_answer(visit, link, name, answer):
    student = visit(link)
    student.get_by_label("Your name").fill(name)
    press(student, "Join")
    press(student, "Start")
    expect(last_reply(student)).to_contain_text("What does a plant make?")
    say(student, answer)
    expect(last_reply(student)).to_contain_text(re.compile(r"\d/2"))
    return student


def test_authoring_answering_and_reviewing(deployed, visit):
    """With separate processes, so the web server has no grader to fall back on."""
    start(deployed)
    teacher = found_a_course(deployed, visit)
    link, course = teacher.locator("#join-link").inner_text(), teacher.url
    expect(teacher.locator(".qr")).not_to_have_js_property("naturalWidth", 0)

    follow(teacher, "Write a question")
    teacher.get_by_label("Question", exact=True).fill("What does a plant make?")
    for point in ("glucose", "oxygen"):
        press(teacher, "+ Add a point")
        expect(teacher.locator("[name=point-text]").last).to_be_focused()
        teacher.keyboard.type(point)
    teacher.get_by_label("Try an answer").fill("sugar and oxygen")
    expect(teacher.locator("#tried mark").last).to_have_text("oxygen")
    teacher.locator("[name=point-also]").first.fill("sugar")
    expect(teacher.locator("#tried")).to_contain_text("2/2")
    assert not [each for each in deployed.processes if "is unreachable" in each.output]
    press(teacher, "Save")
    expect(teacher.get_by_role("status")).to_have_text("Saved.")
    editor = teacher.url
    follow(teacher, "Set as a quiz")
    press(teacher, "Set the quiz")
    expect(teacher.get_by_role("status")).to_have_text("The quiz is set.")
    quiz = teacher.url

    answers = ["it makes food", "only oxygen", "Only oxygen."]
    students = [join_and_answer(visit, link, f"Pupil {n}", a) for n, a in enumerate(answers)]
    tap(students[0], "I think I was right")
    expect(last_reply(students[0])).to_contain_text("instructor")

    follow(teacher, "Review")
    follow(teacher, "What does a plant make?")
    follow(teacher, "Every answer")
    appeal, pair = teacher.locator(".group").first, teacher.locator(".group").last
    expect(appeal).to_be_focused()
    desk = teacher.url
    check_access(teacher, ("light", "dark"))
    appeal.get_by_role("button", name="0.5").click()
    expect(appeal).to_contain_text("Marked 0.5/2")
    teacher.route("**/review/mark", lambda route: route.abort(), times=1)
    teacher.keyboard.press("k")
    teacher.keyboard.press("2")
    expect(appeal).to_contain_text("Not saved")
    teacher.keyboard.press("k")
    teacher.keyboard.press("2")
    expect(appeal).to_contain_text("Marked 2/2")
    expect(pair).to_be_focused()
    teacher.keyboard.press("q")
    expect(pair).to_contain_text("These ticks earn 2/2")
    teacher.keyboard.press("w")
    expect(pair).to_contain_text("These ticks earn 1/2")
    teacher.keyboard.press("Enter")
    expect(pair).to_contain_text("2 marked 1/2")
    pair.focus()
    teacher.keyboard.press("+")
    teacher.keyboard.press("c")
    teacher.keyboard.type("Just 1 more")
    teacher.keyboard.press("Enter")
    expect(pair).to_contain_text("2 marked 1.5/2")
    expect(last_reply(students[0])).to_contain_text("2/2")
    expect(last_reply(students[2])).to_contain_text("Just 1 more")
    students[0].close()
    students[2].close()

    teacher.goto(editor)
    expect(teacher.locator("#advice")).to_contain_text("your mark to 0 of 2")
    press(teacher, "Accept")
    expect(teacher.locator("[name=answer]")).to_have_value("it makes food")
    expect(teacher.get_by_text("Not saved yet")).to_be_visible()
    check_access(teacher, ("light", "dark"))

    teacher.goto(f"{course}gradebook")
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="CSV", exact=True).click()
    assert [row.split(",")[-1] for row in download.value.path().read_text().splitlines()] == [
        *("percent", "100", "75", "75")
    ]
    check_access(teacher, ("light", "dark"))
    follow(teacher, "Pupil 1")
    check_access(teacher)
    pages = ["", "questions", "questions/import", "quizzes", "quizzes/new", "review", "insight"]
    for url in [quiz, desk, *(course + each for each in [*pages, "people", "settings"])]:
        teacher.goto(url)
        check_access(teacher)

    student = students[1]
    check_access(student)
    follow(student, "My work")
    code = student.locator(".code").inner_text()
    check_access(student, ("light", "dark"))
    press(student, "Sign out")
    check_access(student)
    student.get_by_label("Personal code").fill(code)
    student.keyboard.press("Enter")
    expect(student.get_by_role("main")).to_contain_text("1.5/2")


def test_files_and_links_pass_from_telegram_and_the_command_line(embedded, api, visit):
    start(embedded)
    teacher = found_a_course(embedded, visit)
    course, phone = teacher.url, User(api, "On the phone")
    assert "Please type it" in phone.say(**phone.document("bank.yaml", BANK.encode())).text

    teacher.goto(re.search(r"http\S+", phone.say("/web").text)[0])
    check_access(teacher)
    press(teacher, "Both are me: link them")
    expect(teacher.get_by_role("status")).to_contain_text("Linked")

    assert "for Botany" in phone.say(**phone.document("bank.yaml", BANK.encode())).text
    assert "1 added" in phone.tap(phone.read(), "Import").text
    sent = phone.tap(phone.say("/gradebook"), "Gradebook as CSV")
    assert sent.text == "The gradebook of Botany."
    assert [each[:2] for each in api.documents] == [b"PK", b"\xef\xbb"]

    bank = embedded.folder / "more.csv"
    bank.write_text("question;answer\nWhy does ice float?;It is less dense\n")
    teacher.goto(f"{course}questions/import")
    teacher.get_by_label("File of questions").set_input_files(bank)
    press(teacher, "Preview")
    expect(teacher.get_by_role("status")).to_contain_text("1 to add")
    check_access(teacher)

    follow(teacher, "Chat")
    teacher.locator("input[type=file]").set_input_files(bank)
    tap(teacher, "Import")
    expect(last_reply(teacher)).to_contain_text("1 added")
    say(teacher, "/gradebook")
    with teacher.expect_download() as download:
        follow(teacher, "botany-gradebook.xlsx")
    assert download.value.path().read_bytes()[:2] == b"PK"

    forgetful = visit(re.search(r"http\S+", embedded.output_of("recover", "Teacher"))[0])
    press(forgetful, "Continue")
    follow(forgetful, "Account")
    forgetful.get_by_label("New password").fill("another long password")
    press(forgetful, "Save")
    expect(forgetful.get_by_role("status")).to_contain_text("Saved")
    check_access(forgetful)


def test_the_command_line_exports_marks(embedded, api):
    code = embedded.import_bank(BANK)
    start(embedded)
    student = User(api, "=Student")
    for text in (f"/start {code}", "/practice", RIGHT):
        student.say(text)
    embedded.output_of("export", "answers", "out.csv", "--course", "science")
    [row] = csv.DictReader(io.StringIO((embedded.folder / "out.csv").read_text("utf-8-sig")))
    assert (row["student"], row["answer"], row["awarded"]) == ("'=Student", RIGHT, "1")
    assert "1/1" in embedded.output_of("grade", "bank.yaml", "out.csv")
    assert "no course" in embedded.run("export", "gradebook", "x.csv", "--course", "Art").stderr
