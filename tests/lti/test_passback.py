"""Marks on their way to the LMS's gradebook."""

import threading
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.accounts import merging
from classroom.assigning import arranging, plans, posting
from classroom.library import versions
from classroom.models import OutboxEvent, Person, Submission
from classroom.reports import exports
from grading.key.editing import revised
from portal.lti import calls, events, passback
from portal.lti.members import CHANNEL
from portal.lti.models import Cell, Context
from tests.lti.conftest import RIGHT, WRONG, Browser, answer, refusal, send_all
from tests.support import marking
from tests.support.lms import LEARNER


def waiting():
    return OutboxEvent.objects.filter(channel=CHANNEL, status="waiting").order_by("id")


@pytest.fixture
def seen(lms, link):
    def seen(user="ada"):
        send_all()
        return lms.mark(link, user)

    return seen


def test_the_best_attempts_reach_the_lms_as_they_come(school, lms, link, quiz, ada, seen):
    assert lms.scores == {}
    answer(school, ada.person, quiz, WRONG)
    assert seen() == (0, 3)
    answer(school, ada.person, quiz, RIGHT)
    assert seen() == (2, 3)
    assert lms.scores[link, "ada"]["activityProgress"] == "InProgress"
    answer(school, ada.person, quiz, RIGHT, 1)
    assert seen() == (3, 3)
    assert lms.scores[link, "ada"]["activityProgress"] == "Completed"
    assert (lms.count("scores"), waiting().count()) == (3, 0)


def test_an_override_reaches_the_lms(school, quiz, tess, ada, seen):
    given = answer(school, ada.person, quiz, RIGHT)
    assert seen() == (2, 3)
    marking.give(tess.person, [given.id], 0.5)
    assert seen() == (0.5, 3)


def test_a_regrade_reaches_the_lms(school, quiz, tess, ada, seen):
    answer(school, ada.person, quiz, WRONG)
    assert seen() == (0, 3)
    question = quiz.counted_items[0].version.question
    edited = revised(question.latest.content, answers=[WRONG], marks=4)
    versions.edit(tess.person, question.id, question.latest.id, edited)
    marking.regrade(tess.person, question.id)
    assert seen() == (0, 5)
    school.work()
    assert seen() == (4, 5)


def test_a_rescaled_mark_of_an_instructor_s_reaches_the_lms(school, quiz, tess, ada, seen):
    marking.give(tess.person, [answer(school, ada.person, quiz, WRONG).id], 1)
    assert seen() == (1, 3)
    question = quiz.counted_items[0].version.question
    edited = revised(question.latest.content, marks=6)
    versions.edit(tess.person, question.id, question.latest.id, edited)
    marking.regrade(tess.person, question.id)
    assert seen() == (3, 7)


def test_an_excuse_that_a_merge_undoes_reaches_the_lms(school, lms, link, quiz, tess, ada, seen):
    outsider = school.student("By code")
    outsider.say(f"/start {quiz.course.join_code}")
    answer(school, outsider.person, quiz, RIGHT)
    arranging.excuse(tess.person, quiz.id, 1, ada.person.memberships.get().id, excused=True)
    assert (seen(), lms.scores[link, "ada"]["comment"]) == (None, "Excused")
    merging.merge(ada.person, outsider.person)
    assert seen() == (2, 3)


def test_a_sync_sends_a_mark_that_changed_unannounced(school, quiz, ada, seen):
    answer(school, ada.person, quiz, RIGHT)
    assert seen() == (2, 3)
    Submission.objects.update(marks=1)
    events.ask_for_sync(Context.objects.get())
    assert seen() == (1, 3)


def test_a_draft_is_in_no_gradebook_and_cannot_be_given_a_column(quiz, tess):
    plan = plans.of(quiz).but(title="Surprise test", is_draft=True)
    [draft] = posting.post(tess.person, plan)
    page = tess.launch(choosing=True)
    assert "Water" in page.text
    assert "Surprise" not in page.text
    assert "is a draft" in refusal(tess.press(page, "pick", quiz=draft.id))
    assert "Surprise" not in str(list(exports.gradebook_rows(quiz.course)))


def test_voiding_reaches_the_lms(school, quiz, tess, ada, seen):
    answer(school, ada.person, quiz, RIGHT)
    first, second = quiz.counted_items
    arranging.void(tess.person, second.id, quiz.revision, voided=True)
    assert seen() == (2, 2)
    arranging.void(tess.person, first.id, quiz.revision + 1, voided=True)
    assert seen() is None
    arranging.void(tess.person, first.id, quiz.revision + 2, voided=False)
    assert seen() == (2, 2)


@pytest.mark.parametrize("whole_class", [False, True])
def test_an_excuse_clears_the_mark(school, lms, link, quiz, tess, ada, seen, whole_class):
    answer(school, ada.person, quiz, RIGHT)
    assert seen() == (2, 3)
    student = None if whole_class else ada.person.memberships.get().id
    shown = quiz.revision if whole_class else 1
    arranging.excuse(tess.person, quiz.id, shown, student, excused=True)
    assert seen() is None
    assert lms.scores[link, "ada"]["comment"] == "Excused"
    arranging.excuse(tess.person, quiz.id, shown + 1, student, excused=False)
    assert seen() == (2, 3)


def test_marks_given_before_anyone_opens_the_activity_are_sent(school, lms, quiz, tess):
    send_all()
    answer(school, Person.objects.get(name="Ada"), quiz, RIGHT)
    link = tess.add_to_lms(quiz)
    events.ask_for_sync(Context.objects.get())
    send_all()
    assert lms.mark(link, "ada") == (2, 3)


def test_a_retry_carries_the_latest_mark(school, lms, quiz, tess, ada, seen):
    given = answer(school, ada.person, quiz, RIGHT)
    lms.mishaps["scores"] = [lambda _: (503, "", {"Retry-After": "120"})]
    assert seen() is None
    assert waiting().first().due_at > timezone.now() + timedelta(seconds=100)
    marking.give(tess.person, [given.id], 1)
    assert seen() == (1, 3)
    assert (lms.count("scores"), waiting().count()) == (2, 0)


@pytest.mark.parametrize("order", ["in order", "out of order"])
def test_a_request_that_timed_out_never_has_the_last_word(
    school, lms, link, quiz, tess, ada, seen, monkeypatch, order
):
    given = answer(school, ada.person, quiz, RIGHT)
    assert seen() == (2, 3)
    held, release = [], threading.Event()

    def hang(usual):
        held.append(usual)
        release.wait()
        raise ConnectionAbortedError

    lms.mishaps["scores"] = [hang]
    marking.give(tess.person, [given.id], 0)
    with monkeypatch.context() as patch:
        patch.setattr(calls, "TIMEOUT_SECONDS", 0.5)
        send_all()
    release.set()
    assert "did not answer in time" in waiting().first().error
    # Back to the very mark that the LMS last acknowledged.
    marking.give(tess.person, [given.id], 2)
    if order == "in order":
        assert held[0]()[0] == 200
    assert seen() == (2, 3)
    assert held[0]()[0] == 409
    assert lms.mark(link, "ada") == (2, 3)


def test_a_token_is_kept_until_the_lms_drops_it(school, lms, quiz, ada, seen):
    answer(school, ada.person, quiz, WRONG)
    seen()
    granted = lms.count("token")
    answer(school, ada.person, quiz, RIGHT)
    assert (seen(), lms.count("token")) == ((2, 3), granted)
    lms.mishaps = {"scores": [lambda _: (401, "")], "token": [lambda _: (400, "no keys")]}
    answer(school, ada.person, quiz, RIGHT, 1)
    assert seen() == (2, 3)
    assert seen() == (3, 3)


@pytest.mark.parametrize("status", [422, 500])
def test_one_students_failure_holds_up_no_other(school, lms, link, quiz, ada, seen, status):
    lms.enrol("bo", LEARNER)
    bo = Browser(lms, "bo")
    bo.launch(link=link)
    for student in (ada, bo):
        answer(school, student.person, quiz, RIGHT)
    failure = lambda _: (status, "not this one")  # noqa: E731
    lms.mishaps["scores"] = [failure, lambda usual: usual(), failure]
    send_all()
    assert (seen("bo"), lms.mark(link, "ada")) == ((2, 3), None)


def test_a_refused_mark_is_shown_and_sent_again_at_a_sync(school, lms, quiz, tess, ada, seen):
    lms.mishaps["scores"] = [lambda _: (422, "<b>not published</b>")]
    answer(school, ada.person, quiz, RIGHT)
    assert (seen(), waiting().count()) == (None, 0)
    url = f"/courses/{quiz.course_id}/lms"
    assert "&lt;b&gt;not published" in tess.get(url).text
    tess.post(url, headers={"X-CSRFToken": tess.cookies["ownwords_csrf"].value})
    assert seen() == (2, 3)
    assert Cell.objects.get().error == ""


def test_a_long_column_is_sent_in_turns(school, lms, link, quiz, ada, seen, monkeypatch):
    monkeypatch.setattr(passback, "TURN_SECONDS", 0)
    lms.enrol("bo", LEARNER)
    bo = Browser(lms, "bo")
    bo.launch(link=link)
    for student in (ada, bo):
        answer(school, student.person, quiz, RIGHT)
    assert (seen("ada"), seen("bo")) == ((2, 3), (2, 3))


def test_marks_from_telegram_are_sent_once_the_accounts_are_linked(school, lms, quiz, ada, seen):
    outsider = school.student("By code")
    outsider.say(f"/start {quiz.course.join_code}")
    answer(school, outsider.person, quiz, RIGHT)
    assert (seen(), lms.count("scores")) == (None, 0)
    merging.merge(outsider.person, ada.person)
    assert seen() == (2, 3)


def test_a_reply_that_is_too_long_is_cut_off(lms, monkeypatch):
    monkeypatch.setattr(calls, "MAX_BYTES", 100)
    with pytest.raises(calls.LmsError, match="a reply of over"):
        calls.call("GET", f"{lms.url}/keys")
