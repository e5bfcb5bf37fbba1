"""What follows a message that suggests harm."""

from datetime import timedelta

import time_machine
from django.utils import timezone

from classroom.contact import replying, threads
from classroom.models import Submission, Thread
from classroom.privacy import erasure, retention
from grading.intent import Intent, IntentKind
from tests.conversation.conftest import RIGHT

HURT = "my dad hits me"


def report(student, text=HURT, *, is_sure=True):
    student.school.intents[text] = Intent(IntentKind.HARM, is_sure)
    student.say(text)
    return student.heard[-1]


def test_every_instructor_is_alerted_once_on_every_channel(
    school, teacher, colleague, group, practising, settings, caplog
):
    settings.HELP_TEXT = "See Mrs Rao in room 4."
    threads.set_open(teacher.person, teacher.course.id, is_open=False)
    teacher.person.identities.create(channel="browser", external_id="desk")
    before = len(school.sent)
    told = report(practising)
    assert "Mrs Rao" in told.text
    assert "Teacher of Science, Colleague" in told.text
    shown_to = [chat for chat, message in school.sent[before:] if HURT in message.text]
    assert sorted(shown_to) == sorted([teacher.chat, colleague.chat, "desk"])
    assert HURT not in caplog.text


def test_more_messages_join_it_and_none_is_acknowledged_unread(teacher, colleague, student):
    report(student)
    first, before = teacher.heard[-1], len(teacher.heard)
    for number in range(6):
        report(student, f"again {number}")
    assert (Thread.objects.count(), len(teacher.heard) - before) == (1, 2)

    newer = teacher.tap(first, "Acknowledge")
    assert "again 5" in newer.text
    assert HURT in teacher.tap(newer, "Earlier messages").text
    assert replying.open_alerts(colleague.person)
    teacher.tap(newer, "Acknowledge")
    assert "Acknowledged by Teacher of Science" in colleague.heard[-1].text
    assert not replying.open_alerts(colleague.person)

    teacher.reply_to(first, "Come and see me.")
    assert "Come and see me." in student.heard[-1].text


def test_what_follows_joins_it_but_a_right_answer_is_still_marked(practising):
    practising.school.intents["dont tell mum"] = Intent(IntentKind.REMARK)
    report(practising)
    assert "will see that too" in practising.say("dont tell mum").text
    assert "will see that too" in practising.say("It began in May").text
    assert practising.say(RIGHT).text.startswith("1/1")
    assert (Thread.objects.get().messages.count(), Submission.objects.count()) == (3, 1)


def test_with_no_instructor_or_in_a_private_set_nobody_is_told(school, teacher, student):
    for text in "/mysets", "French", "Cat?", "Chat", "/practice":
        student.say(text)
    for each in student, school.student():
        told = report(each)
        assert "emergency number" in told.text
        assert "told nobody" in told.text
    assert not Thread.objects.exists()


def test_an_answer_that_was_misread_is_marked_with_one_tap(teacher, practising):
    told = report(practising, RIGHT, is_sure=False)
    assert "not sure" in teacher.heard[-1].text
    assert practising.tap(told, "That was my answer").text.startswith("1/1")
    practising.tap(told, "That was my answer")
    assert Submission.objects.count() == 1
    assert "this was an answer" in teacher.tap(teacher.say("/inbox"), "⚠").text


def test_neither_retention_nor_its_author_s_erasure_drops_an_open_alert(teacher, student):
    def a_year_passes():
        with time_machine.travel(timezone.now() + timedelta(days=365)):
            erasure.carry_out_due()
            while retention.drop_some(timedelta(days=30)):
                pass

    student.say("/ask Is the test on Friday?")
    report(student)
    erasure.ask(student.person)
    a_year_passes()
    alert = Thread.objects.get()
    replying.settle(teacher.person, alert.id, alert.messages.get(text=HURT).id)
    a_year_passes()
    assert not Thread.objects.exists()
