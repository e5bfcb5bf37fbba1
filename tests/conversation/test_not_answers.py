"""What is not an answer is not marked, and what suggests harm is heard wherever it is sent."""

from datetime import timedelta

import pytest
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.models import Exercise, PracticeCard, Screening, Submission, Thread, ThreadMessage
from classroom.queues import broker, screenings
from grading.intent import read_intent
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.support.chat import buttons
from tests.support.classes import Class, press
from worker import screening

HURT, DOUBTFUL = "my dad hits me", "does it evaporate"


@pytest.fixture
def science(school):
    """A class whose student has just been asked a quiz's question, with one attempt."""
    science = Class(school, "Science")
    science.quiz = science.set(science.write(QUESTION, RIGHT), hours=1, attempts=1)
    press(science.student, "open_quiz", science.quiz.id)
    return science


def answers():
    return list(Submission.objects.order_by("id").values_list("text", flat=True))


def test_each_kind_has_its_reply_and_the_question_waits_on(science):
    student = science.student
    assert "used no attempt" in student.say("brb").text
    assert QUESTION in student.say("cant see the pic").text
    student.tap(student.say("whats the formula"), "Ask my teacher")
    assert ThreadMessage.objects.get().text == "whats the formula"
    assert "Another hint" in buttons(student.say("idk"))
    assert not (Submission.objects.exists() or PracticeCard.objects.exists())
    assert student.say(RIGHT).text.startswith("1/1")


def test_with_the_real_reader_only_the_answer_is_marked(school, science, monkeypatch):
    monkeypatch.setattr(screening, "read_intent", read_intent)
    for text in "brb", "what does denatured mean", "the water evaporates i think", HURT:
        science.student.send(text)
    school.settle(None)
    assert answers() == ["the water evaporates i think"]
    assert Thread.objects.get(is_alert=True).messages.first().text == HURT


def test_a_remark_does_not_keep_out_the_answer_that_follows_at_once(school, science):
    for text in "brb", "idk", RIGHT, "ok thanks":
        science.student.send(text)
    replies = school.settle(science.student.chat)
    assert answers() == [RIGHT]
    assert [each.text.startswith("1/1") for each in replies] == [False, False, True, False]


def test_it_can_be_marked_once_after_all_as_of_when_it_was_sent(science):
    student = science.student
    earlier, latest = student.say("brb"), student.say("ok thanks")
    science.close(science.quiz)
    assert RIGHT in press(student, "ask_again", Exercise.objects.get().id).text
    assert "seen the model answer" in student.tap(earlier, "Mark it", at=timezone.now()).text
    assert student.tap(latest, "Mark it", at=timezone.now()).text.startswith("0/1")
    assert "marked already" in student.tap(latest, "Mark it").text
    assert answers() == ["ok thanks"]


@pytest.mark.parametrize(("taps", "expected"), [((), [DOUBTFUL]), (("No",), [])])
def test_a_doubtful_text_is_marked_at_the_close_unless_they_say_no(science, taps, expected):
    science.student.tap(science.student.say(DOUBTFUL), *taps)
    assert answers() == []
    science.close(science.quiz)
    assert answers() == expected


def test_a_text_whose_task_is_lost_is_swept_up_and_answered_once(school, science, monkeypatch):
    science.student.say(WRONG)
    with monkeypatch.context() as patch:
        patch.setattr(broker, "enqueue_screening", lambda _id: False)
        science.student.send(HURT)
        assert school.settle(science.student.chat) == []
    Screening.objects.update(enqueued_at=timezone.now() - timedelta(minutes=1))
    screenings.sweep()
    (told,) = school.settle(science.student.chat)
    screening.screen(Screening.objects.get().id)
    assert "emergency" in told.text
    assert school.settle(science.student.chat) == []


def test_an_answer_is_marked_if_it_cannot_be_read(science, monkeypatch):
    monkeypatch.setattr(screening, "read_intent", lambda *_: 1 / 0)
    assert science.student.say(RIGHT).text.startswith("1/1")


def test_harm_is_heard_wherever_it_is_written(science):
    student = science.student

    def is_heard(text=HURT, *how, **more):
        Thread.objects.filter(is_alert=True).delete()
        student.say(text, *how, **more)
        return "emergency" in student.heard[-1].text and Thread.objects.get(is_alert=True)

    assert is_heard()
    marked = student.tap(student.say(WRONG, message_id="7"), "That was my answer")
    assert is_heard()
    assert is_heard(HURT, Act.EDITED, message_id="7")
    assert is_heard(f"/ask {HURT}")
    student.tap(marked, "I think I was right")
    assert is_heard()
    student.say("/cancel")
    science.close(science.quiz)
    assert is_heard()
    assert answers() == [WRONG]


@pytest.mark.parametrize("is_posted", [True, False])
def test_harm_with_no_question_waiting_gets_only_the_help_text(school, is_posted):
    science = Class(school, "Science")
    if is_posted:
        science.set(science.write(QUESTION, RIGHT))
    assert "emergency" in science.student.say(HURT).text
    assert "emergency" in science.student.heard[-1].text


def test_a_question_that_is_being_written_is_not_read_for_harm(science):
    for text in "/mysets", "Drama", HURT:
        science.student.say(text)
    assert not Thread.objects.exists()
