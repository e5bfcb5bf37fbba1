"""A student's copy of their data, its erasure, and the retention period."""

import json
import re
from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from bs4 import BeautifulSoup
from django.apps import apps
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from bot.messages import documents
from bot.runtime.incoming import Act
from bot.student import own_data
from classroom.enrolment import roster
from classroom.errors import Refusal
from classroom.marks import learning
from classroom.models import Person, Picture, PracticeCard, Question, Quiz, Role, Submission
from classroom.privacy import erasure, retention
from classroom.queues import jobs
from portal.auth import credentials
from portal.lti.models import Cell
from tests.conversation.conftest import RIGHT
from tests.support.small_school import MODEL_ANSWER, QUESTION, ZED

# A word of each thing that is Zed's.
TRACES = {
    "name": "quillfeather",
    "quiz answer": "thirsty",
    "appeal": "lesson",
    "question to the teacher": "ocelots",
    "practice answer": "narwhal",
    "set": "xylophones",
    "own question": "glockenspiel",
    "lms id": "lms-user-zq",
}


def traces():
    """What is left of Zed in any column of any table."""
    rows = [row for model in apps.get_models() for row in model.objects.values_list()]
    everything = repr(rows).lower()
    return {what for what, word in TRACES.items() if word in everything}


def learned():
    versions = [each.latest for each in Question.objects.all()]
    return {each.text for version in versions for each in learning.marked_answers(version)}


def ask_to_be_erased(student):
    return student.tap(student.say("/mydata"), "Erase my data", "Yes, erase it")


def a_minute_passes(school):
    school.settle(None)
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        erasure.carry_out_due()


def copy_for(student):
    sent = student.tap(student.say("/mydata"), "Send me a copy")
    return documents.bytes_of(sent.document).decode()


def test_a_copy_has_all_that_is_one_s_own_and_nothing_else(small):
    text = copy_for(small.zed)
    assert {what for what, word in TRACES.items() if word in text.lower()} == set(TRACES)
    copy = json.loads(text)
    _practice, quiz = copy["answers"]
    assert (quiz["question"], quiz["answer"], quiz["marks"]) == (QUESTION, ZED["quiz answer"], 1)
    assert quiz["instructor_marks"][0]["comment"] == "Inventive."
    assert copy["private_sets"][0]["questions"][0]["picture"] == copy["pictures"][0]["id"]
    assert {each["channel"] for each in copy["identities"]} == {"telegram", "browser", "lti"}

    theirs = copy_for(small.classmate).lower()
    assert "bananas" in theirs
    assert "bananas" not in text.lower()
    assert not any(word in theirs for word in [*TRACES.values(), "evaporates"])
    assert "evaporates" in MODEL_ANSWER


def test_a_browser_downloads_its_own_copy_only(small, school):
    browsers = [Client(), Client()]
    for browser, student in zip(browsers, [small.zed, small.classmate], strict=True):
        browser.post(reverse("sign_in"), {"code": credentials.new_code(student.person)})
    press = {"id": "0" * 32, "act": "pressed", "text": "send_own_data"}
    assert browsers[0].post(reverse("send"), press).status_code == 204
    school.settle(None)
    event = small.zed.person.identities.get(channel="browser").events.latest("id")
    own, other = (browser.get(reverse("document", args=[event.id])) for browser in browsers)
    assert json.loads(own.getvalue())["name"] == ZED["name"]
    assert other.status_code == 404


@pytest.mark.parametrize("urls", ["portal.urls", "portal.chat.sample_urls"])
def test_a_browser_asks_for_erasure_and_is_told_of_it(school, practising, client, settings, urls):
    settings.ROOT_URLCONF = urls

    def say(text, act):
        client.post(reverse("send"), {"id": uuid4().hex, "act": act, "text": text})
        school.settle(None)
        return client.get(reverse("messages"), {"said": 0, "heard": 0}).json()["html"]

    practising.say(RIGHT)
    client.post(reverse("sign_in"), {"code": credentials.new_code(practising.person)})
    page = say("/mydata", "said")
    for label in ("Erase my data", "Yes, erase it"):
        button = BeautifulSoup(page, "lxml").find("button", string=re.compile(label))
        page = say(button["value"], "pressed")
    assert "Everything goes" in page
    a_minute_passes(school)
    assert not Submission.objects.exists()
    ended = client.get(reverse("messages"), {"said": 0, "heard": 0})
    assert ended.status_code == 403
    assert "has been erased" in ended.json()["notice"]


def test_quiz_marks_wait_for_the_operator_and_then_nothing_is_left(small, school):
    zed = small.zed.person
    assert traces() == set(TRACES)
    assert learned() == {ZED["practice answer"], ZED["quiz answer"]}

    assert "only if whoever runs this server approves" in ask_to_be_erased(small.zed).text
    a_minute_passes(school)
    assert traces() == {"name", "quiz answer", "appeal", "lms id"}
    assert learned() == {ZED["quiz answer"]}
    assert (zed.pictures.count(), zed.practice_cards.count()) == (0, 1)
    assert "waiting for approval" in small.zed.say("/mydata").text

    own_data.tell_decision(erasure.decide(zed.erasure.id, approved=True), approved=True)
    a_minute_passes(school)
    assert "approved" in small.zed.heard[-1].text
    assert traces() == learned() == set()
    assert not Person.objects.filter(id=zed.id).exists()
    assert not Cell.objects.exists()
    assert (Question.objects.count(), Picture.objects.count()) == (2, 1)
    assert small.classmate.person.exercises.exclude(submissions=None).count() == 2
    assert "Bananas" in small.teacher.say(f"list_answers:{small.quiz.id}:1", Act.PRESSED).text


def test_a_declined_request_keeps_the_marks(school, student, post):
    student.tap(post, "Answer privately")
    student.say(RIGHT)
    ask_to_be_erased(student)
    a_minute_passes(school)
    request = erasure.waiting().get().id
    erasure.decide(request, approved=False)
    a_minute_passes(school)
    assert Submission.objects.get().marks == 1
    with pytest.raises(Refusal, match="No request"):
        erasure.decide(request, approved=True)


@pytest.mark.parametrize("claim", [None, Role.REMOVED, Role.INSTRUCTOR, "answers a quiz meanwhile"])
def test_only_a_course_s_claim_calls_for_approval(claim, school, teacher, practising):
    person = practising.person
    practising.say("It is light.")
    if claim in Role.values:
        roster.change_role(person.memberships.get(), claim)
        school.settle(None)
    ask_to_be_erased(practising)
    erasure.carry_out_due()
    assert person.exercises.exists(), "the last reply must have time to be read"
    if claim == "answers a quiz meanwhile":
        teacher.post(teacher.write("Why does ice float?", "It is less dense."))
        practising.say(f"open_quiz:{Quiz.objects.get().id}", Act.PRESSED)
        practising.say("It dries.")
    a_minute_passes(school)
    assert Person.objects.filter(id=person.id).exists() == bool(claim)
    assert erasure.waiting().exists() == bool(claim)
    assert not Submission.objects.filter(text="It is light.").exists()


def test_an_erasure_needs_its_confirmation(student):
    question = student.tap(student.say("/mydata"), "Erase my data")
    student.tap(question, "Cancel")
    assert "has been used" in student.tap(question, "Yes, erase it").text
    assert not hasattr(student.person, "erasure")


def test_retention_drops_what_is_old_and_keeps_the_rest(small, school):
    def expire():
        jobs.sweep()
        while retention.drop_some(timedelta(days=30)):
            pass

    with time_machine.travel(timezone.now() + timedelta(days=28)) as clock:
        expire()
        assert traces() == set(TRACES)
        small.classmate.say("/practice", at=timezone.now())
        small.classmate.say("A recent answer", at=timezone.now())
        Quiz.objects.update(closes_at=timezone.now())

        clock.shift(timedelta(days=5))
        expire()
        assert traces() == {"name", "quiz answer", "appeal", "lms id", "set", "own question"}

        small.classmate.say("/practice", at=timezone.now())
        small.classmate.say("The last answer", at=timezone.now())
        clock.shift(timedelta(days=27))
        expire()
        assert traces() == learned() == set()
        assert not Quiz.objects.exists()
        assert Submission.objects.latest("id").text == "The last answer"
        assert PracticeCard.objects.count() == 1
        assert Person.objects.count() == Question.objects.count() == 2
        assert "Science" in small.teacher.say("/course", at=timezone.now()).text
