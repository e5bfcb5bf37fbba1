"""A student's day: which question is being answered, spaced practice, and studying alone."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.models import Submission
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons

PLANTS = "What do plants make?"


@pytest.fixture
def plants(teacher, card):
    return teacher.write(PLANTS, "points: glucose; oxygen")


def test_a_help_request_gets_a_hint_and_costs_no_attempt(student, post):
    student.tap(post, "Answer privately")
    hint = student.say("idk")
    assert "Think about “water”" in hint.text
    assert "Show model answer" not in buttons(hint)
    assert "1 attempt left" in student.say(WRONG).text


def test_a_second_attempt_shows_what_improved(teacher, plants, student):
    teacher.tap(plants, "Open for practice")
    student.say("/practice")
    student.say("glucose")
    assert (
        "Up 1 mark on your last attempt. New this time: oxygen."
        in student.say("glucose, oxygen").text
    )


def test_an_edit_is_offered_and_goes_to_its_own_question(teacher, plants, practising):
    practising.say(WRONG, message_id="7")
    teacher.tap(plants, "Open for practice")
    assert PLANTS in practising.say("/practice").text
    offer = practising.say(RIGHT, Act.EDITED, message_id="7")
    assert Submission.objects.count() == 1
    assert practising.tap(offer, "Yes").text.startswith("1/1")
    assert "not marked" in practising.say("more", Act.EDITED, message_id="7").text


def test_a_reply_answers_the_question_that_it_is_under(school, teacher, plants, practising):
    older = practising.heard[-1]
    teacher.tap(plants, "Open for practice")
    assert PLANTS in practising.tap(older, "Skip").text
    assert f"still answers: {PLANTS}" in practising.say("/due").text
    assert QUESTION in practising.say(RIGHT, refers_to=school.ids[id(older)]).text
    assert practising.heard[-1].text.startswith("1/1")


def test_a_text_after_a_direct_post_is_not_guessed_at(teacher, plants, practising):
    teacher.tap(plants, "Post it", "To:", "✅ 10B", "Done", "✔ Post now")
    which = practising.say("glucose")
    assert list(buttons(which)) == [QUESTION, PLANTS, "None of them"]
    assert practising.tap(which, PLANTS).text.startswith("1/2")


def test_due_lists_unanswered_work_by_deadline(teacher, card, plants, student):
    teacher.post(card)
    teacher.tap(plants, "Post it", "Deadline")
    teacher.tap(teacher.say("UTC"), "After an hour", "✔ Post now")
    due = student.say("/due")
    assert list(buttons(due)) == [f"1. {PLANTS}", f"2. {QUESTION}"]
    student.tap(due, "1.")
    student.say("glucose")
    assert list(buttons(student.say("/due"))) == [f"1. {QUESTION}", f"↻ {PLANTS}"]


def test_what_was_missed_comes_round_before_what_was_known(teacher, plants, practising):
    teacher.tap(plants, "Open for practice")
    practising.tap(practising.say(RIGHT, at=timezone.now()), "Next question")
    practising.say("glucose", at=timezone.now())
    assert "This one is extra" in practising.say("/practice").text
    progress = practising.say("/progress").text
    assert "75% mastery" in progress
    assert f"○ oxygen\n{PLANTS}" in progress
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        asked = practising.say("/practice").text
    assert "1 to revise" in asked
    assert PLANTS in asked


def test_looking_the_answer_up_is_not_mastery(practising):
    practising.tap(practising.say("idk"), "Show model answer")
    practising.say("It is evaporating.", at=timezone.now())
    assert " 0% mastery" in practising.say("/progress").text


def test_progress_does_not_leak_a_quiz_s_points(teacher, card, practising):
    practising.say(WRONG)
    assert "evaporates" in practising.say("/progress").text
    teacher.post(card)
    assert "evaporates" not in practising.say("/progress").text


def test_practice_keeps_to_a_topic(teacher, plants, practising):
    teacher.tap(plants, "Open for practice", "Edit", "Tags")
    teacher.say("Biology")
    assert PLANTS in practising.tap(practising.say("/topics"), "biology", "Skip").text
    assert PLANTS in practising.say("/practice #BIOLOGY").text
    assert "no questions on “art”" in practising.say("/practice art").text


def test_a_reminder_comes_daily_only_when_asked_for(school, practising, time_machine):
    evening = (timezone.now() + timedelta(1)).replace(hour=20, minute=0)

    def reminders(days):
        time_machine.move_to(evening + timedelta(days))
        return school.settle(practising.chat)

    assert reminders(0) == []
    practising.tap(practising.say("/remind"), "19:00")
    assert [len(reminders(days)) for days in (1, 1, 2)] == [1, 0, 1]
    practising.tap(practising.heard[-1], "Change or stop", "Stop reminders")
    assert reminders(3) == []


def test_anyone_can_study_alone_and_nobody_else_gets_in(school, teacher):
    loner = school.student()
    loner.tap(loner.say("/start"), "Study alone")
    loner.say("Science")
    loner.say(QUESTION)
    card = loner.say(RIGHT)
    assert "Post it" not in buttons(card)
    loner.tap(card, "Practise")
    loner.tap(loner.say("It dries up."), "Change this mark", "1/1")
    loner.say("/practice")
    assert loner.say("It dries up.").text.startswith("1/1")

    own = loner.person.memberships.get().course
    assert "don't know that code" in teacher.say(f"/start {own.join_code}").text
    for action in ("start_quiz", "invite_colleague"):
        assert "yours alone" in loner.say(f"{action}:{own.id}", Act.PRESSED).text
    assert "/review" not in loner.say("/help").text
