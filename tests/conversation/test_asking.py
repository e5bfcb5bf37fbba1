"""A student writes to their instructors, who reply."""

from datetime import timedelta

import time_machine
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.contact import replying, threads
from classroom.models import Review, Role, Submission, Thread
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons

ASK = "Ask my teacher"


def test_a_question_and_its_reply_cost_no_attempt(school, teacher, group, practising):
    practising.tap(practising.say(WRONG), ASK)
    assert "still answers" in practising.say("Where does it go?").text
    card = teacher.heard[-1]
    assert all(each in card.text for each in (QUESTION, f"(0/1): “{WRONG}”", "Where does it go?"))

    teacher.tap(card, "Reply")
    teacher.say("Think of a kettle.")
    assert not replying.waiting(teacher.person)
    practising.reply_to(practising.heard[-1], "Steam?")
    teacher.reply_to(teacher.heard[-1], "Nearly.")
    practising.tap(practising.heard[-1], "Write back", "Never mind")

    assert practising.say(RIGHT).text.startswith("1/1")
    assert Submission.objects.count() == 2
    said = [each.text for each in Thread.objects.get().messages.all()]
    assert said == ["Where does it go?", "Think of a kettle.", "Steam?", "Nearly."]
    assert not any("kettle" in each.text for each in school.heard_in(group))


def test_two_instructors_see_each_other_s_reply(teacher, colleague, student):
    student.say("/ask Is the test on Friday?")
    colleague.tap(colleague.heard[-1], "Reply")
    teacher.reply_to(teacher.heard[-1], "Yes.")
    assert "Teacher of Science replied to Student:\nYes." in colleague.heard[-1].text

    refused = colleague.say("It is.")
    assert "not sent yet" in refused.text
    assert "It is." not in student.heard[-1].text
    colleague.tap(refused, "Send mine too")
    assert "It is." in student.heard[-1].text


def test_the_limit_lifts_with_a_reply_or_after_a_day(teacher, student):
    for number in range(threads.MAX_WAITING):
        threads.ask(student.person, teacher.course.id, None, f"Question {number}")
    assert "no more yet" in student.say("/ask And?").text
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert "Sent" in student.say("/ask Tomorrow?").text
    teacher.tap(teacher.heard[-1], "No reply needed")
    assert "Sent" in student.say("/ask And?").text


def test_it_is_absent_where_it_is_off_or_nobody_would_read_it(teacher, practising):
    old = practising.say(WRONG)
    settings = teacher.tap(teacher.say("/course"), "Settings", "Turn off")
    assert "does not take questions" in practising.tap(old, ASK).text
    assert ASK not in buttons(practising.say("Rocks are hard."))

    teacher.tap(settings, "Turn on")
    teacher.course.memberships.filter(role=Role.INSTRUCTOR).delete()
    assert "no instructor" in practising.say("/ask Hello?").text
    for text in "/mysets", "French", "Cat?", "Chat", "/practice":
        practising.say(text)
    assert "yours alone" in practising.say("/ask Hello?").text
    assert not Thread.objects.exists()


def test_nobody_else_reads_or_writes_in_a_thread(school, teacher, student):
    student.say("/ask Secret")
    thread, classmate = Thread.objects.get(), school.student()
    classmate.say(f"/start {teacher.course.join_code}")
    for value in "open_thread:{}:0", "ask_reply:{}:1", "settle_thread:{}:999", "write_back:{}":
        assert not classmate.say(value.format(thread.id), Act.PRESSED).buttons
    assert replying.waiting(teacher.person).get() == thread


def test_the_reason_for_an_appeal_reaches_the_teacher_with_every_attempt(teacher, practising):
    practising.say(WRONG)
    mark = practising.say("It goes up into the air.")
    practising.tap(mark, "I think I was right")
    practising.say("That is what evaporating is")
    practising.reply_to(mark, "See page 4")
    assert Submission.objects.count() == 2
    card = teacher.say("/review").text
    assert "They say: That is what evaporating is\nThey say: See page 4" in card
    assert f"Attempt 1 (0/1): “{WRONG}”" in card


def test_an_answer_taken_for_a_reason_is_marked_with_one_tap(practising):
    practising.tap(practising.say(WRONG), "I think I was right")
    assert practising.tap(practising.say(RIGHT), "That was an answer").text.startswith("1/1")
    assert Review.objects.get().notes == []


def test_a_question_posted_since_an_appeal_can_be_answered(teacher, practising):
    practising.tap(practising.say(WRONG), "I think I was right")
    teacher.post(teacher.write("Why does ice float?", "It is less dense."))
    asked = practising.say("It is less dense.")
    assert practising.tap(asked, "Yes, mark it").text.startswith("1/1")
