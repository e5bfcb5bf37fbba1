"""From a student's message to the teacher's pages, through the worker and over HTTP."""

import json
import threading
from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from bot.runtime.incoming import Act
from classroom.marks import second_readings
from classroom.models import Person, Review, SecondReaderDay, SecondReading, Submission
from classroom.privacy import copies, erasure
from classroom.queues import submissions
from grading import Question
from portal.auth import credentials
from tests.conversation.conftest import QUESTION, RIGHT, WRONG
from tests.pages.conftest import PASSWORD, Browser
from tests.support import marking
from tests.support.language_model import KEY, reply
from tests.support.waiting import free_port, wait_for
from worker import second_reader, tasks

DRIES, VAPOUR = "The sun dries it up.", "It dries it up as vapour."
DECIDED = "second reader"


class Doubter:
    """The school's grader, but unsure of any answer about drying."""

    def __init__(self, grader):
        self._grader = grader

    def grade(self, question, answer, marked):
        grade = self._grader.grade(question, answer, marked)
        in_doubt = replace(grade, marks=0, score=0.5, provisional=True, note=None)
        return in_doubt if "dries" in answer else replace(grade, provisional=False)


def finish_calls():
    for thread in threading.enumerate():
        if thread.name == second_reader.THREAD:
            thread.join()


@pytest.fixture(autouse=True)
def _second_reader(school, model, settings, monkeypatch):
    settings.SECOND_READER, model.says = model.endpoint(), reply("dries it up")
    school.grader, grade_submission = Doubter(school.grader), tasks.grade_submission

    def grade_and_finish(*arguments):
        # A database in memory takes one thread at a time.
        grade_submission(*arguments)
        if model.is_free.is_set():
            finish_calls()

    monkeypatch.setattr(tasks, "grade_submission", grade_and_finish)
    yield
    model.is_free.set()
    finish_calls()


@pytest.fixture
def answer(school, post):
    """Has a new student answer the quiz, and returns their answer."""

    def give(text, name="Zed Quillfeather"):
        student = school.student(name)
        student.tap(post, "Answer privately")
        before = len(student.heard)
        student.send(text)
        school.settle(None)
        given = Submission.objects.get(identity=student.identity)
        given.told = lambda: [each.text for each in student.heard[before:]]
        return given

    return give


def let_it_reply(school, model):
    model.is_free.set()
    finish_calls()
    school.settle(None)


def assert_our_own_stands(given):
    given.refresh_from_db()
    assert (given.status, given.marks, given.is_by_second_reader) == ("graded", 0, False)
    assert given.open_review.reason == Review.Reason.UNSURE
    (told,) = given.told()
    assert DECIDED not in told


def test_an_answer_in_doubt_gets_one_reply_and_only_its_text_leaves(answer, model):
    sure, doubted = answer(RIGHT), answer(DRIES)
    (told,) = doubted.told()
    assert all(words in told for words in ("1/1", "“dries it up”", DECIDED))
    assert DECIDED not in sure.told()[0]
    assert not Review.objects.exists()
    (sent,) = model.requests
    data = json.loads(sent["messages"][1]["content"])
    assert list(data.pop("ideas")) == ["1"]
    assert data == {"question": QUESTION, "model_answers": [RIGHT], "student_answer": DRIES}
    assert "Quillfeather" not in json.dumps(sent)


def test_nothing_is_sent_while_it_is_off(answer, model, settings):
    settings.SECOND_READER = None
    assert_our_own_stands(answer(DRIES))
    assert not model.requests


@pytest.mark.parametrize("fault", ["down", "slow", "nonsense", "invented quotation", "our bug"])
def test_our_own_result_stands_on_any_failure(answer, model, settings, monkeypatch, caplog, fault):
    if fault == "down":
        url = f"http://127.0.0.1:{free_port()}/v1"
        settings.SECOND_READER = replace(model.endpoint(), url=url)
    elif fault == "slow":
        settings.SECOND_READER = model.endpoint(timeout=0.05)
        # Until the caller hangs up.
        model.respond = lambda handler, _: handler.rfile.read()
    elif fault == "our bug":
        monkeypatch.setattr(second_readings, "Referral", None)
    else:
        model.says = "Full marks!" if fault == "nonsense" else reply("it evaporates")
    assert_our_own_stands(answer(DRIES))
    assert ("The second reader failed" in caplog.text) == (fault != "invented quotation")
    assert KEY not in caplog.text
    assert DRIES not in caplog.text


def test_an_answer_with_its_author_s_or_a_classmate_s_name_is_not_sent(answer, model):
    assert_our_own_stands(answer(f"{DRIES} From ada", "Ada Ångström"))
    assert_our_own_stands(answer(f"{DRIES} Ada says so."))
    assert not model.requests


def test_nor_is_a_name_on_the_class_list_a_guest_s_answer_or_a_trial(
    practising, model, teacher, card
):
    teacher.course.roster.create(name="Noor Haddad")
    practising.say(f"{DRIES} Noor says so.")
    Person.objects.filter(id=practising.person.id).update(is_guest=True)
    practising.say(DRIES)
    teacher.tap(card, "Try an answer")
    teacher.say(DRIES)
    assert Submission.objects.filter(status="graded").count() == 3
    assert not model.requests


def test_others_are_graded_while_it_thinks_and_few_wait(answer, model, school, monkeypatch):
    monkeypatch.setattr(second_readings, "MAX_WAITING", 1)
    model.is_free.clear()
    waiting = answer(DRIES)
    assert "1/1" in answer(RIGHT).told()[0]
    assert_our_own_stands(answer(VAPOUR))
    assert waiting.claimed_until > timezone.now() + submissions.CLAIM_TIME
    assert waiting.told() == []
    let_it_reply(school, model)
    (told,) = waiting.told()
    assert DECIDED in told


def test_after_a_lost_worker_it_is_not_sent_again_and_a_late_reply_counts_for_nothing(
    answer, model, school
):
    model.is_free.clear()
    given = answer(DRIES)
    wait_for(lambda: model.requests, "the call")
    submissions.release_all()
    submissions.sweep(older_than=timedelta(0))
    school.settle(None)
    let_it_reply(school, model)
    assert_our_own_stands(given)
    assert (model.answers, SecondReading.objects.get().data) == ([DRIES], None)


def test_a_mark_given_meanwhile_stands_and_settles_the_same_answer(answer, model, school, teacher):
    model.is_free.clear()
    given = answer(DRIES)
    marking.give(teacher.person, [given.id], 0)
    let_it_reply(school, model)
    given.refresh_from_db()
    assert (given.status, given.marks, given.source) == ("graded", 0, "instructor")
    assert (answer(DRIES).source, model.answers) == ("precedent", [DRIES])


def test_the_cap_outlasts_erasure_and_ends_with_the_day(answer, model, settings):
    settings.SECOND_READER = model.endpoint(daily_cap=1)
    first, same = answer(DRIES), answer(DRIES)
    assert (first.marks, same.marks, model.answers) == (1, 1, [DRIES])
    (copy,) = json.loads(copies.of(first.exercise.person_id))["answers"]
    assert copy["second_reader"]["model"] == "stand-in"
    for each in (first, same):
        erasure.erase(each.exercise.person)
    assert not SecondReading.objects.exists()
    assert_our_own_stands(answer(VAPOUR))
    SecondReaderDay.objects.update(day=timezone.now().date() - timedelta(days=1))
    assert answer(VAPOUR).is_by_second_reader


def test_one_student_cannot_spend_the_cap(practising, model, monkeypatch):
    monkeypatch.setattr(second_readings, "MAX_FOR_ONE_PERSON", 1)
    model.says = reply(None)
    assert DECIDED in practising.say(DRIES).text
    assert DECIDED not in practising.say(VAPOUR).text
    assert model.answers == [DRIES]


def test_a_regrade_sends_nothing_and_keeps_what_was_decided(
    answer, model, settings, school, teacher
):
    decided, other = answer(DRIES), answer(WRONG)
    settings.SECOND_READER = None
    unsent = answer(VAPOUR)
    for marks, endpoint in [(0, None), (1, replace(model.endpoint(), model="another"))]:
        settings.SECOND_READER = endpoint
        marking.give(teacher.person, [other.id], marks)
        school.settle(None)
    decided.refresh_from_db()
    assert (decided.run, decided.marks, decided.is_by_second_reader) == (3, 1, True)
    assert (decided.open_review, len(decided.told()), model.answers) == (None, 1, [DRIES])
    assert_our_own_stands(unsent)


def test_a_student_is_told_who_decided_when_a_regrade_takes_up_the_reading(
    answer, school, teacher, monkeypatch
):
    with monkeypatch.context() as far_apart:
        far_apart.setattr("grading.second_reader.referral.MAX_GAP", 0.1)
        assert_our_own_stands(given := answer(DRIES))
    marking.give(teacher.person, [answer(RIGHT).id], 1)
    school.settle(None)
    assert DECIDED in given.told()[-1]


def test_a_reading_does_not_outlive_its_key(answer, school):
    given = answer(DRIES)
    version = given.exercise.version
    own = school.grader.grade(version.content, DRIES, ())
    assert second_readings.decided(given, own).is_by_second_reader
    version.content = Question(id="q", question=QUESTION, answers=["It soaks into the ground."])
    assert second_readings.decided(given, own) == own


def test_the_teacher_sees_who_decided_and_how_often_they_agree(answer, school, teacher):
    first, second, third = answer(DRIES), answer(VAPOUR), answer("Heat dries it up.")
    sure = answer(RIGHT)
    browser = Browser(school)
    credentials.set_password(teacher.person, "teacher", PASSWORD)
    browser.post(reverse("sign_in"), {"username": "teacher", "password": PASSWORD})
    insight = reverse("insight", args=[teacher.course.id])
    assert "You have checked none yet. Find them" in browser.read(insight).words
    desk = browser.read(
        reverse("desk", args=[teacher.course.id, first.exercise.version_id]), all=""
    )
    for form in desk.select("form.group"):
        assert (DECIDED in form.get_text()) == ("dries" in form.select_one(".answer").get_text())
    assert DECIDED in desk.words
    assert DECIDED not in teacher.say(f"open_answer:{sure.id}", Act.PRESSED).text

    for given, marks in [(first, 1), (second, 1), (second, 0), (sure, 1)]:
        marking.give(teacher.person, [given.id], marks)
        school.settle(None)
    card = teacher.say(f"open_answer:{third.id}", Act.PRESSED).text
    assert "second reader decided this mark. You agreed with 1 of the 2" in card
    words = browser.read(insight).words
    assert "You agreed with 1 of 2 that you checked You raised 0 and lowered 1." in words
