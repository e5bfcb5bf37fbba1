"""An Arabic answer in Telegram and on the desk, in Chromium."""

from playwright.sync_api import expect

from tests.end_to_end.test_dashboard import found_a_course, start
from tests.support.telegram_users import User

BANK = """
questions:
  - id: metals
    question: اذكر ثلاثة معادن (3 درجات)
    answers: [الحديد والنحاس والذهب]
"""


def test_evidence_is_the_words_as_typed_and_reads_from_the_right(embedded, api, visit):
    del embedded.environment["OWNWORDS_METHOD"]
    start(embedded)
    desk = found_a_course(embedded, visit)
    code = embedded.import_bank(BANK, "Botany")
    [(version,)] = embedded.query("SELECT max(id) FROM classroom_questionversion")
    student = User(api, "Pupil")
    student.say(f"/start {code}")
    student.say("/practice")
    assert "“الذَّهَبُ”" in student.say("🙂 \u200fالذَّهَبُ، حديد!").text

    desk.goto(f"{desk.url}review/{version}?all")
    expect(desk.locator(".answer mark")).to_have_text(["الذَّهَبُ", "حديد"])
    expect(desk.locator(".answer")).to_have_css("direction", "rtl")
