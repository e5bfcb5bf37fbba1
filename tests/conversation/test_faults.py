"""Each step of an answer's path, made to fail or to happen twice."""

from datetime import timedelta
from threading import Event

import pytest
from django.db import OperationalError
from django.utils import timezone

from bot.runtime import registry
from bot.runtime.incoming import Act
from classroom.marks import reviewing
from classroom.models import Grade, InboxMessage, OutboxEvent, Review, Submission
from classroom.queues import broker, outbox, submissions
from grading import NotReadyError
from tests.conversation.conftest import RIGHT, WRONG
from tests.support.chat import CHANNEL, BrokenGrader
from tests.support.waiting import PATIENCE_SECONDS
from worker import tasks


@pytest.fixture
def waiting(school, practising):
    """The id of an answer whose message the broker has lost."""
    practising.send(RIGHT)
    school.dispatch()
    (submission_id,) = school.take_queue()
    return submission_id


def let_pass(time):
    for each in Submission.objects.all():
        each.enqueued_at -= time
        each.claimed_until -= time
        each.save()


def test_the_sweeper_enqueues_a_lost_answer_once_it_is_overdue(school, waiting):
    Submission.objects.update(enqueued_at=timezone.now() + timedelta(hours=1))
    submissions.sweep()
    assert school.take_queue() == []
    let_pass(timedelta(hours=1) + submissions.QUEUE_TIME)
    submissions.sweep()
    assert school.take_queue() == [waiting]


def test_the_sweeper_adds_nothing_to_a_queue_that_is_only_long(school, teacher, waiting):
    other = school.student()
    for text in (f"/start {teacher.course.join_code}", "/practice", WRONG):
        other.send(text)
    school.dispatch()
    for _ in range(3):
        let_pass(submissions.QUEUE_TIME)
        submissions.sweep()
    assert school.take_queue() == [Submission.objects.get(text=WRONG).id, waiting]

    Submission.objects.update(status=Submission.Status.REGRADING)
    for _ in range(3):
        submissions.sweep()
    assert school.take_queue(broker.REGRADE_QUEUE) == [None]


def test_a_slow_worker_and_its_replacement_leave_one_grade(school, practising, waiting):
    slow = submissions.claim(waiting)
    Submission.objects.update(claimed_until=timezone.now() + timedelta(hours=1))
    assert submissions.claim(waiting) is None
    let_pass(timedelta(hours=1))
    replacement = submissions.claim(waiting)
    result = school.grader.grade(slow.exercise.version.content, slow.text)
    submissions.record(replacement, result)
    submissions.record(slow, result)
    assert Grade.objects.get().result == result
    assert len(school.settle(practising.chat)) == 1


def test_a_worker_keeps_its_claim_for_as_long_as_it_grades(school, waiting, monkeypatch):
    monkeypatch.setattr(submissions, "CLAIM_TIME", timedelta(seconds=0.06))
    renewed, renew, claims = Event(), submissions.renew, []

    def renew_once(submission):
        if not renewed.is_set():
            claims.append(Submission.objects.get().claimed_until)
            renew(submission)
            claims.append(Submission.objects.get().claimed_until)
            renewed.set()

    class Slow:
        def grade(self, *arguments):
            assert renewed.wait(PATIENCE_SECONDS)
            return school.grader.grade(*arguments)

    monkeypatch.setattr(submissions, "renew", renew_once)
    tasks.grade_submission(waiting, Slow())
    assert claims[0] < claims[1]
    assert Submission.objects.values_list("marks", "tries").get() == (1, 1)


def test_an_answer_waits_for_a_model_however_long_it_takes_to_come(school, practising, waiting):
    class Downloading:
        def grade(self, *arguments):
            raise NotReadyError

    for _ in range(submissions.MAX_TRIES + 1):
        tasks.grade_submission(waiting, Downloading())
        let_pass(submissions.QUEUE_TIME)
    tasks.grade_submission(waiting, school.grader)
    assert Submission.objects.values_list("marks", "tries").get() == (1, 1)


def test_an_answer_that_kills_every_worker_is_given_up(school, practising, waiting):
    for _ in range(submissions.MAX_TRIES):
        assert submissions.claim(waiting)
        let_pass(submissions.CLAIM_TIME)
    assert submissions.claim(waiting) is None
    assert "could not mark" in school.settle(practising.chat)[0].text


def test_a_failing_grader_keeps_the_answer_and_costs_no_attempt(school, student, post):
    student.tap(post, "Answer privately")
    school.grader = BrokenGrader()
    apology = student.say(RIGHT)
    assert school.grader.calls == submissions.MAX_TRIES
    assert Submission.objects.get().text == RIGHT
    assert "2 attempts left" in student.tap(apology, "Try again").text


@pytest.mark.parametrize("is_quiz", [False, True])
def test_an_instructor_has_a_failed_answer_retried(school, teacher, practising, request, is_quiz):
    if is_quiz:
        practising.tap(request.getfixturevalue("post"), "Answer privately")
    sound, school.grader = school.grader, BrokenGrader()
    apology = practising.say(RIGHT)
    stranger = school.instructor("History")
    assert "No answer is waiting" in stranger.say("retry_failed", Act.PRESSED).text

    card = teacher.say("/review")
    assert "1 answer that I could not mark" in card.text
    assert "Trying 1 answer again" in teacher.tap(card, "Retry the grader").text
    assert school.grader.calls == 2 * submissions.MAX_TRIES
    assert practising.heard[-1] is apology

    school.grader = sound
    teacher.tap(teacher.say("/review"), "Retry the grader")
    assert practising.heard[-1].text.startswith("1/1")
    assert Grade.objects.count() == 1
    assert not Review.objects.filter(closed_at=None).exists()


def test_a_retried_answer_still_costs_no_attempt(school, teacher, student, post):
    student.tap(post, "Answer privately")
    sound, school.grader = school.grader, BrokenGrader()
    apology = student.say(WRONG)
    school.grader = sound
    student.tap(apology, "Try again")
    marked = student.say(WRONG)
    assert "1 attempt left" in marked.text
    teacher.tap(teacher.say("/review"), "Retry the grader")
    assert Grade.objects.count() == 2
    student.tap(marked, "Try again")
    assert student.say(RIGHT).text.startswith("1/1")


def test_retried_answers_wait_behind_live_ones(school, teacher, practising):
    school.grader = BrokenGrader()
    practising.say(WRONG)
    assert reviewing.retry_failed(teacher.person) == 1
    practising.send(RIGHT)
    school.dispatch()
    assert school.take_queue() == [Submission.objects.get(text=RIGHT).id]
    assert submissions.awaiting_regrade(2) == [Submission.objects.get(text=WRONG).id]


def failing_after_the_answer_is_saved(monkeypatch, error):
    take_answer = registry.STEPS["take_answer"]

    def step(turn, text):
        take_answer(turn, text)
        raise error

    monkeypatch.setitem(registry.STEPS, "take_answer", step)


def test_a_fault_undoes_its_turn_and_says_so(school, practising, monkeypatch):
    failing_after_the_answer_is_saved(monkeypatch, KeyError("a bug"))
    assert "went wrong" in practising.say(RIGHT).text
    assert not Submission.objects.exists()
    monkeypatch.undo()
    assert practising.say(RIGHT).text.startswith("1/1")


def test_a_message_stays_in_the_inbox_while_the_database_fails(school, practising, monkeypatch):
    failing_after_the_answer_is_saved(monkeypatch, OperationalError("connection lost"))
    with pytest.raises(OperationalError):
        practising.say(RIGHT)
    assert InboxMessage.objects.filter(handled_at=None).count() == 1
    assert school.take_queue() == []
    monkeypatch.undo()
    assert school.settle(practising.chat)[0].text.startswith("1/1")


def test_a_chat_s_replies_wait_for_each_other_but_not_for_other_chats(school):
    first, second = school.student(), school.student()
    for person in (first, first, second):
        person.send("/help")
    school.dispatch()
    head, other = outbox.lease(CHANNEL, 10)
    assert (head.chat, other.chat) == (first.chat, second.chat)
    outbox.postpone(head, timedelta(hours=1), "busy")
    assert outbox.lease(CHANNEL, 10) == []
    outbox.mark_sent(head, "1")
    assert outbox.lease(CHANNEL, 10) == [OutboxEvent.objects.filter(chat=first.chat).latest("id")]
