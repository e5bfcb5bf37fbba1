"""News of a quiz, its one reminder, nudges and messages to the class, by a clock in Tokyo."""

import asyncio
from datetime import datetime, time, timedelta
from importlib import import_module
from zoneinfo import ZoneInfo

import pytest
from django.apps import apps
from django.db import transaction
from django.utils import timezone

from bot.runtime.browser import BrowserSender
from classroom.accounts import merging, people
from classroom.assigning import arranging, quizzes, schedule
from classroom.enrolment import courses, joining
from classroom.models import Accommodation, Course, OutboxEvent, Quiz
from classroom.notices import class_messages, delivery, quiet_hours, reminders
from classroom.privacy import copies, erasure
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons
from tests.support.classes import Class, answer, press

ZONE = "Asia/Tokyo"
DAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
REMINDER = "A reminder"


def at(text):
    day, hour = text.split()
    monday = datetime.combine(datetime(2027, 1, 4), time.fromisoformat(hour), ZoneInfo(ZONE))
    return monday + timedelta(days=DAYS.index(day))


@pytest.fixture(autouse=True)
def _quiet_nights(settings):
    settings.QUIET_HOURS = quiet_hours.DEFAULT


class Week(Class):
    def __init__(self, school, clock):
        clock.move_to(at("Mon 09:00").timestamp())
        super().__init__(school, "Science")
        courses.set_time_zone(self.person, self.course.id, ZONE)
        self.clock, self.question = clock, self.write(QUESTION, RIGHT)

    def to(self, moment):
        """Move the clock, and return the first line of what each student is sent."""
        self.clock.move_to(at(moment).timestamp())
        before = len(self.school.sent)
        self.school.settle(None)
        sent = self.school.sent[before:]
        return [(to, told.lines[0].text[:10]) for to, told in sent if to != self.teacher.chat]

    def quiz(self, deadline):
        return self.set(self.question, hours=(at(deadline) - timezone.now()) / timedelta(hours=1))

    def extend(self, quiz, until, student=None):
        quiz.refresh_from_db()
        seen = quizzes.terms(quiz, student.person.id).own_revision if student else quiz.revision
        arranging.extend(self.person, quiz.id, seen, at(until), student and self.place_of(student))
        self.school.settle(None)


@pytest.fixture
def week(school, time_machine):
    return Week(school, time_machine)


@pytest.mark.parametrize(
    ("posted", "deadline", "reminded"),
    [
        ("Mon 09:00", "Fri 16:00", "Thu 16:00"),
        ("Mon 09:00", "Fri 23:59", "Thu 20:30"),
        ("Mon 09:00", "Fri 06:00", "Wed 20:30"),
        ("Mon 08:00", "Tue 08:00", "Mon 20:30"),
        ("Mon 09:00", "Mon 15:00", "Mon 13:00"),
        ("Mon 20:00", "Tue 09:00", "Tue 07:00"),
        ("Mon 23:00", "Tue 16:00", "Tue 13:00"),
        ("Mon 09:00", "Mon 10:00", None),
        ("Mon 20:00", "Mon 23:59", None),
        ("Mon 23:00", "Tue 08:00", None),
    ],
)
def test_when_a_reminder_comes(posted, deadline, reminded):
    found = reminders.time_for(Course(time_zone=ZONE), at(posted), at(deadline))
    assert found == (reminded and at(reminded))


def test_quiet_hours_are_read_as_typed_and_follow_summer_time():
    assert {str(quiet_hours.read(t)) for t in ("21-7", "9PM to 7am", "21.00 – 07:00")} == {
        "21:00-07:00"
    }
    for slip in ("9-7", "7-7", "25-7", "21:60-7", "soon"):
        with pytest.raises(ValueError, match=r"\w"):
            quiet_hours.read(slip)
    london = ZoneInfo("Europe/London")
    night = quiet_hours.DEFAULT.around(datetime(2027, 3, 27, 22, tzinfo=london), london)
    assert night.ends_at - night.starts_at == timedelta(hours=9)


def test_each_student_hears_once_beside_the_group_and_can_stop_it(school, teacher, card, student):
    merging.merge(student.person, (other := school.student()).person)
    teacher.post(card)
    assert len(other.heard) + sum(QUESTION in each.text for each in student.heard) == 1
    stopped = other.tap(other.heard[-1], "Stop these notices")
    assert "1 has stopped" in teacher.tap(card, "Post it", "✔ Post now").text
    assert other.heard[-1] is stopped
    other.tap(other.say("/remind"), "Turn quiz notices on")
    teacher.post(card)
    assert QUESTION in other.heard[-1].text


def test_a_quiz_for_a_group_alone_is_private_only_in_its_reminder(week):
    teacher, heard = week.teacher, len(week.student.heard)
    teacher.say_in(group := week.school.group("10B"), "/link", admin=True)
    plan = teacher.tap(teacher.say("/questions"), QUESTION, "Post it")
    teacher.tap(plan, "To:", "✅ each student", "Done", "✔ Post now")
    week.extend(Quiz.objects.get(), "Fri 16:00")
    assert QUESTION in week.school.heard_in(group)[-2].text
    assert len(week.student.heard) == heard
    assert week.to("Thu 16:01") == [(week.student.chat, REMINDER)]


def test_a_post_offers_the_time_zone_that_quiet_hours_need(teacher, card):
    teacher.tap(card, "Post it", "✔ Post now", "Set the time zone")
    teacher.say("Tokyo")
    assert "time zone" not in teacher.tap(card, "Post it", "✔ Post now").text


def test_a_quiz_that_was_open_at_the_upgrade_is_reminded_of(week):
    extended, quiz = week.enrol("Extended"), week.quiz("Wed 16:00")
    week.extend(quiz, "Fri 16:00", extended)
    for model in Quiz, Accommodation:
        model.objects.update(unreminded_since=None)
    import_module("classroom.migrations.0030_first_reminders").expect_reminders(apps, None)
    assert week.to("Wed 08:00") == [(week.student.chat, REMINDER)]
    assert week.to("Thu 16:01") == [(extended.chat, REMINDER)]


def test_a_notice_goes_to_the_phone_once_a_browser_has_been_left(week):
    week.student.person.identities.create(channel="browser", external_id="tab")
    week.quiz("Fri 16:00")
    assert [to for to, told in week.school.sent if QUESTION in told.text] == ["tab"]
    assert week.to("Thu 16:01") == [(week.student.chat, REMINDER)]


def test_one_reminder_goes_to_each_who_still_owes_it_by_their_own_deadline(week):
    done, extended, removed = (week.enrol(name) for name in ("Done", "Extended", "Removed"))
    quiz = week.quiz("Wed 16:00")
    answer(done, quiz, RIGHT)
    week.remove(removed)
    week.extend(quiz, "Thu 16:00")
    week.extend(quiz, "Sat 12:00", extended)
    assert week.to("Wed 15:59") == []
    week.clock.move_to(at("Wed 16:01").timestamp())
    seen_by_another_process = reminders.due()
    assert week.to("Wed 16:01") == [(week.student.chat, REMINDER)]
    with transaction.atomic():
        reminders.send(*seen_by_another_process)
    week.extend(quiz, "Fri 20:00")
    assert week.to("Fri 11:00") == []
    assert week.to("Fri 12:01") == [(extended.chat, REMINDER)]
    assert "due Sat 9 Jan, 12:00" in extended.heard[-1].text


def test_a_late_post_waits_for_the_morning_but_a_lesson_and_a_mark_do_not(week):
    keen = week.enrol("Keen")
    week.to("Mon 22:00")
    quiz, called_off = week.quiz("Fri 16:00"), week.quiz("Fri 16:00")
    assert QUESTION not in week.student.heard[-1].text
    assert answer(keen, quiz, RIGHT).text.startswith("1/1")
    week.withdraw(called_off)
    week.quiz("Mon 22:30")
    assert "due Mon 4 Jan, 22:30" in week.student.heard[-1].text
    assert week.to("Tue 06:59") == []
    assert week.to("Tue 07:00") == [(week.student.chat, "Science: W")]


def test_the_teacher_is_told_when_a_late_post_goes_and_can_send_it_now(week):
    teacher = week.teacher
    week.to("Mon 22:00")
    posted = teacher.tap(teacher.say("/questions"), QUESTION, "Post it", "✔ Post now")
    assert "1 student Tue 5 Jan, 07:00" in posted.text
    assert "not been told" in teacher.tap(teacher.heard[-1], "Nudge").text
    assert "1 student now" in teacher.tap(posted, "Tell them now").text
    assert QUESTION in week.student.heard[-1].text
    assert week.to("Tue 07:00") == []


def test_what_waits_follows_a_new_deadline_and_new_quiet_hours(week):
    teacher, heard = week.teacher, len(week.student.heard)
    week.to("Mon 22:00")
    week.extend(week.quiz("Fri 16:00"), "Mon 23:00")
    week.quiz("Fri 16:00")
    assert len(week.student.heard) == heard + 1
    teacher.tap(teacher.say("/course"), "Settings", "Quiet hours")
    assert "such as" in teacher.say("late").text
    assert "23:00-06:00" in teacher.say("11pm to 6am").text
    assert len(week.student.heard) == heard + 2
    week.to("Mon 23:30")
    week.quiz("Fri 16:00")
    teacher.tap(teacher.say("/course"), "Settings", "Time zone")
    teacher.say("London")
    assert QUESTION in week.student.heard[-1].text
    assert len(week.student.heard) == heard + 3


def test_an_outage_or_a_midnight_deadline_wakes_nobody(week):
    tried = week.enrol("Tried")
    answer(tried, week.quiz("Fri 23:59"), WRONG)
    assert week.to("Thu 23:00") == []
    assert week.to("Fri 07:00") == [(week.student.chat, REMINDER)]
    assert week.to("Sat 00:00") == []
    assert week.to("Sat 07:00") == [(tried.chat, "Science: W")]


def test_a_notice_that_a_channel_kept_waiting_is_checked_again(week):
    quiz = week.quiz("Fri 16:00")
    week.clock.move_to(at("Thu 16:01").timestamp())

    def send_after(act):
        schedule.run_due()
        event = OutboxEvent.objects.get(kind="due_soon", status="waiting")
        act()
        asyncio.run(BrowserSender().send(event))
        assert not OutboxEvent.objects.filter(kind="due_soon").exists()

    send_after(lambda: week.clock.move_to(at("Thu 23:00").timestamp()))
    week.clock.move_to(at("Fri 07:00").timestamp())
    send_after(lambda: arranging.close(week.person, quiz.id, quiz.revision))
    assert not delivery.waiting().exists()


def test_a_nudge_reaches_those_not_finished_once(week):
    teacher, done, blocker = week.teacher, week.enrol("Done"), week.enrol("Blocker")
    quiz = week.quiz("Fri 16:00")
    answer(done, quiz, RIGHT)
    people.blocked_by(blocker.identity)
    offer = teacher.tap(press(teacher, "watch_quiz", quiz.id), "Nudge")
    assert "2 students have not" in offer.text
    assert "1 student now. 1 has blocked" in teacher.tap(offer, "✔ Nudge 1 student").text
    assert "already" in teacher.tap(offer, "✔ Nudge").text
    [nudge] = [told for _to, told in week.school.sent if "asks you" in told.text]
    assert nudge is week.student.heard[-1]
    assert list(buttons(nudge)) == ["Start", "Stop these notices"]
    week.to("Tue 09:00")
    assert "Nudged" in teacher.tap(offer, "✔ Nudge").text


def test_a_message_to_the_class_is_previewed_sent_once_and_erased_with_its_author(week):
    teacher, student, text = week.teacher, week.student, "Bring <b>{a}</b>\nruler."
    press(student, "set_notices", 0)
    teacher.say("/tell")
    assert "2,000" in teacher.say("word " * 500).text
    preview = teacher.say(text)
    assert text not in student.heard[-1].text
    assert "1 student now" in teacher.tap(preview, "✔ Send").text
    assert "has been used" in teacher.tap(preview, "✔ Send").text
    assert text in student.heard[-1].text
    assert preview.text.startswith(student.heard[-1].text)
    student.say("/practice")
    [told] = [each for each in student.heard if text in each.text]
    assert "Sent to" in student.say(RIGHT, refers_to=week.school.ids[id(told)]).text
    erasure.erase(week.person)
    assert b"ruler" not in copies.of(student.person.id)


def test_a_message_to_a_crowd_leaves_room_for_marks(week):
    for number in range(49):
        joining.enrol(week.school.student(f"Student {number}").person, week.course)
    class_messages.send(week.person, week.course.id, "Hello")
    owed = OutboxEvent.objects.filter(status="waiting")
    schedule.run_due()
    assert owed.count() == delivery.MOST_AT_ONCE
    schedule.run_due()
    assert owed.count() < 30
    week.school.settle(None)
    week.school.settle(None)
    assert len({to for to, told in week.school.sent if "Hello" in told.text}) == 50
