"""Posting by the clock, deadlines, what can be arranged afterwards, and the summary."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone

from classroom import clock
from classroom.assigning import schedule
from classroom.errors import Refusal
from classroom.models import Quiz
from classroom.reports import results
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons

# A Friday, two days before the clocks go forward in London.
NOW = datetime(2027, 3, 26, 10, tzinfo=UTC)


@pytest.fixture(autouse=True)
def travel():
    with time_machine.travel(NOW) as traveller:
        yield traveller


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("16:00", "03-26 16:00"),
        ("9:30", "03-27 09:30"),
        ("4pm", "03-26 16:00"),
        ("16.30", "03-26 16:30"),
        ("Tomorrow at 9am", "03-27 09:00"),
        ("tomorrow 9", "03-27 09:00"),
        ("today", "03-26 23:59"),
        ("midnight", "03-26 23:59"),
        ("tonight at midnight", "03-26 23:59"),
        ("Sunday midnight", "03-28 23:59"),
        ("friday 16:00", "03-26 16:00"),
        ("friday 8:00", "04-02 08:00"),
        ("next monday", "03-29 23:59"),
        ("Mon 9", "03-29 09:00"),
        ("3 April 9am", "04-03 09:00"),
        ("3/4 09:00", "04-03 09:00"),
        ("2027-04-03 09:00", "04-03 09:00"),
        ("in 2 hours", "03-26 12:00"),
        ("30 min", "03-26 10:30"),
    ],
)
@pytest.mark.parametrize("place", ["Europe/London", "Pacific/Auckland"])
def test_a_typed_time_is_read_on_the_course_s_clock(typed, expected, place):
    zone = ZoneInfo(place)
    moment = clock.read_time(typed, zone, NOW.replace(tzinfo=zone), bare_day=time(23, 59))
    assert f"{moment.astimezone(zone):%m-%d %H:%M}" == expected


@pytest.mark.parametrize("typed", ["soon", "yesterday", "25:00", "1 March", "x" * 5000])
def test_a_time_that_is_unreadable_or_past_is_refused(typed):
    with pytest.raises(Refusal):
        clock.read_time(typed, ZoneInfo("UTC"), NOW, bare_day=time(8))


@pytest.fixture
def quiz(school, teacher, group, card, student):
    """Two questions, due at 16:00. Returns the post."""
    teacher.write("What do plants make?", "points: glucose; oxygen")
    plan = teacher.tap(card, "Post it", "Add or drop", "▫️ What do plants", "Done")
    teacher.tap(plan, "Deadline")
    teacher.say("London")
    teacher.tap(teacher.say("16:00"), "✔ Post now")
    teacher.count = teacher.heard[-1]
    return school.heard_in(group)[-1]


def test_a_scheduled_question_is_unknown_to_students_until_its_time(
    school, teacher, group, card, practising, travel
):
    teacher.tap(card, "Post it", "Opens")
    teacher.say("London")
    teacher.tap(teacher.say("monday 9:00"), "✔ Schedule it")
    assert "no questions open" in practising.say("/practice").text
    assert "Nothing is due" in practising.say("/due").text
    assert "does not lead" in practising.say(f"/start quiz-{Quiz.objects.get().code}").text

    travel.move_to(datetime(2027, 3, 29, 7, 59, tzinfo=UTC))
    assert school.settle(group.chat) == []
    travel.shift(timedelta(minutes=1))
    assert QUESTION in school.settle(group.chat)[0].text
    assert school.settle(group.chat) == []


def test_a_question_a_day_skips_weekends_and_keeps_its_hour(school, teacher, group, card, travel):
    for text in ("Second?", "Third?"):
        teacher.write(text, RIGHT)
    teacher.tap(teacher.say("/daily"), "All (3)")
    teacher.say("London")
    teacher.tap(teacher.say("16:00"), "✔ Start")
    opens = [f"{quiz.opens_at:%a %H}" for quiz in Quiz.objects.order_by("id")]
    assert opens == ["Fri 16", "Mon 15", "Tue 15"]
    travel.shift(timedelta(hours=7))
    assert "Question of the day" in school.settle(group.chat)[0].text
    teacher.tap(teacher.say("/daily"), "Stop it")
    assert Quiz.objects.count() == 1


def test_one_post_reaches_several_classes_each_with_its_own_quiz(school, teacher, group, card):
    teacher.say("/newcourse Art")
    painter = school.student()
    painter.say(f"/start {teacher.person.memberships.latest('id').course.join_code}")
    teacher.tap(card, "Post it", "To:", "▫️ 10B", "Done", "✔ Post now")
    assert school.heard_in(group)[-1].text.startswith("Science")
    assert painter.heard[-1].text.startswith("Art")
    assert Quiz.objects.count() == 2


def test_an_answer_sent_in_time_is_in_the_summary_though_it_is_marked_late(
    school, teacher, student, quiz, travel
):
    student.tap(quiz, "Answer privately")
    student.send(RIGHT, at=NOW + timedelta(hours=5, minutes=59))
    travel.shift(timedelta(hours=7))
    school.dispatch()
    schedule.run_due()
    assert Quiz.objects.get().summarised_at is None
    (summary,) = [each for each in school.settle(teacher.chat) if each.image]
    assert "Average: 1/3" in summary.text


def test_with_a_deadline_a_missed_point_stays_hidden_until_the_close(school, student, quiz, travel):
    student.tap(quiz, "Answer privately")
    student.tap(student.say(WRONG), "Try again")
    assert "evaporates" not in student.say(WRONG).text
    travel.shift(timedelta(hours=7))
    (closed,) = school.settle(student.chat)
    assert RIGHT in student.tap(closed, "See what I missed", "1.", at=timezone.now()).text


def test_one_student_can_be_given_longer_another_attempt_or_excused(
    school, teacher, student, quiz, travel
):
    other = school.student("Other")
    other.tap(quiz, "Answer privately")
    travel.shift(timedelta(hours=7))
    school.settle(teacher.chat)
    theirs = teacher.tap(teacher.count, "Answers", "Student", "Reopen for them", "After an hour")
    theirs = teacher.tap(theirs, "One more attempt")
    assert "3 attempts left" in student.tap(student.heard[-1], "Open it", at=timezone.now()).text
    assert "has closed" in other.say(RIGHT, at=timezone.now()).text
    assert "no questions open" in other.say("/practice").text

    assert "Your open work" in student.say("/due").text
    teacher.tap(theirs, "Excuse")
    assert "Nothing is due" in student.say("/due").text
    assert "Not answered: Other\nExcused: Student" in teacher.tap(teacher.count, "Summary").text


def test_a_closed_quiz_can_be_reopened_for_all(school, teacher, group, student, quiz):
    teacher.tap(teacher.count, "Extend", "Close now")
    teacher.tap(teacher.count, "Extend", "Reopen", "After an hour")
    student.tap(school.heard_in(group)[-1], "Answer privately", at=timezone.now())
    assert student.say(RIGHT, at=timezone.now()).text.startswith("1/1")


def test_a_void_question_counts_for_nobody(teacher, student, quiz):
    student.tap(quiz, "Answer privately")
    student.tap(student.say(WRONG), "Next question")
    student.say("glucose and oxygen")
    teacher.tap(teacher.count, "Extend", "Fix or void", "Void 1")
    assert "withdrew" in student.heard[-1].text
    table = results.of_quiz(teacher.person, Quiz.objects.get().id)
    assert (table.rows[0].marks, table.out_of) == (2, 2)


@pytest.mark.parametrize(
    ("choice", "is_shown"), [("after the last attempt", True), ("never", False)]
)
def test_model_answers_are_shown_when_the_instructor_chose(
    school, teacher, group, card, student, choice, is_shown
):
    teacher.tap(card, "Post it", "Model answers", choice, "Attempts", "1", "✔ Post now")
    student.tap(school.heard_in(group)[-1], "Answer privately")
    mark = student.say(WRONG)
    assert ("Show model answer" in buttons(mark)) == ("evaporates" in mark.text) == is_shown


def test_the_shared_summary_names_nobody_and_quotes_only_what_several_wrote(
    school, teacher, group, post, student
):
    for number, text in enumerate([WRONG] * 3 + ["Cats drink it."] * 2 + [RIGHT]):
        pupil = school.student(f"Pupil {number}")
        pupil.tap(post, "Answer privately")
        pupil.say(text)
    assert "6 of 7 answered" in teacher.heard[-1].text
    assert school.ids[id(teacher.heard[-1])] == school.ids[id(teacher.posted)]
    teacher.tap(teacher.posted, "Extend", "Close now")
    (summary,) = [each for each in teacher.heard if each.image]
    assert [(bar.label, bar.value) for bar in summary.image.spread] == [("0", 5), ("1", 1)]
    for expected in ("evaporates (5 of 6)", f"“{WRONG}” (3 of 6)", "Cats", "Not answered: Student"):
        assert expected in summary.text

    teacher.tap(summary, "Share")
    shared = school.heard_in(group)[-1].text
    assert WRONG in shared
    assert not any(private in shared for private in ("Cats", "Pupil", "Student"))
