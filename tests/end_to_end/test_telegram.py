"""The whole path, from an instructor's question to a student's mark."""

from io import BytesIO

import pytest
import requests
from PIL import Image

from tests.end_to_end.conftest import BANK, RIGHT, WRONG
from tests.support.bot_api import BOT, TOKEN, ApiError
from tests.support.telegram_users import MARK, Group, User, link_payload
from tests.support.waiting import wait_for

QUESTION = "Is <b>x</b> & *y* 🌍 why we have day and night?"


def test_a_question_goes_from_instructor_to_group_to_mark(either, api):
    invitation = either.output_of("invite").split()[-1]
    bot = either.start_all()
    teacher, student = User(api, "Teacher"), User(api, "<i>Student</i> 🎓")
    group = Group(api, "Class 10B", admins=[teacher])

    teacher.say(f"/start {invitation}")
    course = teacher.say("Science")
    payload = link_payload(course.buttons["Link a group"], "startgroup")
    group.send(student, f"/start@{BOT['username']} {payload}")
    assert "Only a course's instructor" in group.read().text
    group.send(teacher, f"/start@{BOT['username']} {payload}")
    assert "Questions for Science" in group.read().text

    teacher.tap(teacher.read(), "Write a question")
    teacher.say(QUESTION)
    teacher.tap(teacher.tap(teacher.say(RIGHT), "Post it"), "✔ Post now")
    count = teacher.read()
    post = group.read()
    assert post.text == f"Science: {QUESTION} (1 mark)"

    asked = student.tap(post, "Answer privately")
    assert "instructors" in asked.text
    assert asked.styled("bold") == ["Science", QUESTION]
    first = student.say(WRONG + "\x00")
    assert first.text.startswith("0/1")
    assert "spins" not in first.text
    student.tap(first, "Try again")
    assert student.say(RIGHT).text.startswith("1/1")

    while "Average: 1/1" not in (latest := teacher.read()).text:
        pass
    assert (latest.id, latest.is_edit) == (count.id, True)
    results = teacher.tap(count, "Answers")
    assert f"<i>Student</i> 🎓 1/1\n“{RIGHT}”" in results.text
    teacher.tap(teacher.tap(count, "Extend, close, excuse…"), "Close now")
    assert teacher.read().photo.startswith(b"\x89PNG")
    assert f"Model answer: {RIGHT}" in student.tap(post, "Answer privately").text

    assert not any(RIGHT in sent.text or MARK.search(sent.text) for sent in group.received)
    assert api.too_fast == []
    assert "practice" in api.commands["all_private_chats"]
    assert "review" in api.commands[teacher.id]
    assert student.id not in api.commands
    wait_for(lambda: len(api.answered_presses) == 7, "every button's spinner to stop")
    assert bot.stop() == 0
    assert TOKEN not in bot.output
    assert "Traceback" not in bot.output


@pytest.fixture
def student(embedded, api):
    code = embedded.import_bank(BANK)
    embedded.start_all()
    user = User(api, "Student")
    user.say(f"/start {code}")
    user.say("/practice")
    return user


def test_odd_updates_get_a_helpful_reply_and_cost_no_attempt(student, embedded, api):
    sticker = {"file_id": "a", "file_unique_id": "a", "type": "regular", "width": 1, "height": 1}
    reply = student.say(sticker={**sticker, "is_animated": False, "is_video": False})
    assert "Please type it" in reply.text
    api.push(callback_query={"of a shape": "that the library cannot read"})
    assert "Please type it" in student.say(sticker={"nor": "this"}).text
    assert "empty" in student.say("\u200b").text
    assert "8,192" in student.say("word " * 2000).text
    api.push(edited_message=student.message(student.user, text=RIGHT))
    assert "edits" in student.read().text
    assert "not marked" in student.say("brb").text
    student.say("/help my dad hits me")
    assert "emergency" in student.read().text
    assert embedded.count("classroom_submission") == 0

    longest_in_telegram = (f"{RIGHT} " * 200)[:4096]
    update = student.send(longest_in_telegram)
    assert MARK.match(student.read().text)
    api.push(**update)
    assert "Cancelled" in student.say("/cancel").text
    assert embedded.count("classroom_submission") == 1


def test_replies_outlast_telegram_s_failures_and_keep_their_order(student, embedded, api):
    api.faults["getUpdates"] = [ApiError(502, "Bad Gateway"), ApiError(409, "Conflict")]
    api.faults["sendMessage"] = [
        ApiError(500, "Internal Server Error"),
        ApiError(429, "Too Many Requests: retry after 2", retry_after=2),
    ]
    student.send("/help")
    student.send("/cancel")
    assert "/practice" in student.read().text
    assert student.read().text == "Cancelled."
    assert not api.faults["sendMessage"]

    with api.lock:
        student.send("/help")
        api.reachable.remove(student.id)
    wait_for(lambda: embedded.count("classroom_identity WHERE is_blocked"), "the 403")
    assert "nothing to cancel" in student.say("/cancel").text
    assert embedded.count("classroom_identity WHERE is_blocked") == 0


def test_a_post_follows_a_group_that_moved_and_reports_one_that_is_gone(embedded, api):
    (embedded.folder / "bank.yaml").write_text(BANK)
    printed = embedded.output_of("import", "bank.yaml", "--course", "Science")
    embedded.start_all()
    teacher = User(api, "Teacher")
    old, new = Group(api, "Class", admins=[teacher]), Group(api, "Class")
    course = teacher.say(f"/start {printed.splitlines()[-2].split()[-1]}")
    old.send(teacher, "/link")
    old.read()
    teacher.read()
    question = teacher.tap(teacher.tap(course, "Questions"), "What causes day and night?")

    api.reachable.remove(old.id)
    teacher.tap(teacher.tap(question, "Post it"), "✔ Post now")
    while "did not reach the group" not in (failure := teacher.read()).text:
        pass

    api.upgraded[old.id] = new.id
    teacher.tap(failure, "Send it again")
    assert "What causes day and night?" in new.read().text


def test_a_webhook_takes_only_what_bears_its_secret_and_outlasts_the_bot(deployed, api):
    deployed.environment |= {
        "OWNWORDS_PUBLIC_URL": deployed.url,
        "TELEGRAM_WEBHOOK_SECRET": "s" * 16,
    }
    invitation = deployed.output_of("invite").split()[-1]
    deployed.wait_for_web(deployed.start_service("web"))
    bot = deployed.start_bot()
    url, _secret = wait_for(lambda: api.webhook, "the webhook to be set")
    teacher = User(api, "Teacher")
    forged = {"update_id": 1, "message": teacher.message(teacher.user, text="/help")}
    for headers in ({}, {"X-Telegram-Bot-Api-Secret-Token": "t" * 16}):
        assert requests.post(url, json=forged, headers=headers).status_code == 403

    teacher.say(f"/start {invitation}")
    teacher.tap(teacher.say("Science"), "Write a question")
    wait_for(
        lambda: not deployed.count("classroom_outboxevent WHERE status = 'waiting'"), "sending"
    )
    bot.kill()
    Image.new("RGB", (60, 40), "teal").save(picture := BytesIO(), "PNG")
    update = teacher.send(caption="What colour is this?", **teacher.photo(picture.getvalue()))
    api.push(**update)
    deployed.start_bot()
    assert "model answer" in teacher.read().text
    card = teacher.say("It is teal.")
    assert "What colour is this?" in card.text
    assert Image.open(BytesIO(card.photo)).size == (60, 40)
    assert deployed.count("classroom_question") == 1


def test_a_wrong_token_stops_the_server_without_printing_it(embedded):
    result = embedded.run("serve", TELEGRAM_BOT_TOKEN="123:mistyped")
    assert result.returncode == 1
    assert "TELEGRAM_BOT_TOKEN" in result.stderr
    assert "mistyped" not in result.stdout + result.stderr
    assert "Traceback" not in result.stderr
