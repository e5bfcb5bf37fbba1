"""A newcomer's way to their own work, in Chromium on a phone."""

from playwright.sync_api import expect

from portal.chat.transcript import HISTORY
from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.chromium import check_access, follow, last_reply, press, say, tap

BANK = """
questions:
  - id: plants
    question: What does a plant make?
    points: [glucose, oxygen]
  - id: gas
    question: Which gas do leaves take in?
    choices: [Oxygen, Carbon dioxide, Nitrogen]
    answers: [Carbon dioxide]
    explanation: It goes in through the stomata.
"""
COLUMNS = """channel, chat, thread, kind, payload, message, recipient_id, carried_by, replaces,
    status, due_at, tries, parts_sent, error, created_at, sent_at"""


def test_a_student_finds_their_answers_and_their_earliest_messages(offline, visit):
    start(offline)
    offline.wait_for_web(offline.processes[0])
    teacher = found_a_course(offline, visit)
    link, course = teacher.locator("#join-link").inner_text(), teacher.url
    offline.import_bank(BANK, "Botany")
    ids = offline.query("SELECT id FROM classroom_question WHERE key IN ('plants', 'gas')")
    teacher.goto(f"{course}quizzes/new?" + "&".join(f"question={id}" for (id,) in ids))
    teacher.get_by_label("Title").fill("Leaves")
    press(teacher, "Set the quiz")

    student = visit(link)
    student.get_by_label("Your name").fill("Ann")
    press(student, "Join")
    press(student, "Start")
    expect(last_reply(student)).to_contain_text("What does a plant make?")
    say(student, "only oxygen")
    tap(student, "I think I was right")
    tap(student, "Next question")
    tap(student, "A. Oxygen")
    expect(last_reply(student)).to_contain_text("0/1")
    follow(student, "My work")
    press(student, "I have kept it")
    expect(student.locator("#appeals")).to_contain_text("Waiting")
    check_access(student)
    follow(student, "Leaves")
    expect(student.get_by_role("main")).to_contain_text("only oxygen")
    expect(student.get_by_role("main")).not_to_contain_text("glucose")
    check_access(student, ("light", "dark"))
    student.get_by_role("button", name="Try again").first.click()
    expect(last_reply(student)).to_contain_text("Last time you wrote “only oxygen”")

    offline.change(
        f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {HISTORY}) "
        f"INSERT INTO classroom_outboxevent ({COLUMNS}) SELECT {COLUMNS} FROM n, "
        "(SELECT * FROM classroom_outboxevent WHERE status = 'sent' ORDER BY id DESC LIMIT 1)"
    )
    student.reload()
    expect(student.locator(".theirs")).to_have_count(HISTORY)
    top = student.locator(".theirs").first.element_handle()
    press(student, "Earlier messages")
    expect(student.locator(".mine")).to_have_text("only oxygen")
    expect(student.get_by_role("button", name="Earlier messages")).to_be_hidden()
    assert 0 < top.bounding_box()["y"] < student.viewport_size["height"]
