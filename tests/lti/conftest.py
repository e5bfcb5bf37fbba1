"""The portal on a real socket, an LMS on another, and browsers that go between them."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from asgiref.sync import async_to_sync
from django.core.cache import cache
from django.test import Client
from django.utils import timezone

import grading
from classroom.accounts import people
from classroom.assigning import posting, quizzes
from classroom.library import questions
from classroom.models import Course, Person
from classroom.queues import outbox
from classroom.queues.sending import try_to_send
from classroom.studying import answering
from portal.auth import sessions
from portal.lti import registration
from portal.lti.members import CHANNEL
from portal.lti.models import SigningKey
from portal.lti.sender import LmsSender
from tests.conversation.conftest import school  # noqa: F401
from tests.support.lms import INSTRUCTOR, LEARNER, Lms, key_pair

RIGHT = "The water evaporates."
WRONG = "Bananas are yellow."


class Browser(Client):
    def __init__(self, lms, user):
        super().__init__(enforce_csrf_checks=True)
        self.lms, self.user = lms, user

    @property
    def person(self):
        return sessions.signed_in_person(self)

    def log_in(self, **where):
        """The LMS's form, not yet posted."""
        url = self.lms.login_url(self.user, **where)
        onward = self.get(url, headers={"Sec-Fetch-Dest": "document"})
        assert onward.status_code == 302, onward.text
        return self.lms.authorize(dict(parse_qsl(urlsplit(onward.url).query)))

    def land(self, form):
        return self.post(form["launch_url"], form)

    def launch(self, **where):
        return self.land(self.log_in(**where))

    def press(self, page, step, **fields):
        return self.post(f"/lti/{step}", {"pending": field(page, "pending"), **fields})

    def connect(self, name, course="bio"):
        self.press(self.launch(course=course), "connect", name=name)
        return Course.objects.get(name=name)

    def add_to_lms(self, quiz, course="bio"):
        page = self.press(self.launch(course=course, choosing=True), "pick", quiz=quiz.id)
        (item,) = self.lms.platform.validate_deeplinking_resp({"JWT": field(page, "JWT")})
        return self.lms.add_link(item, course)


def field(page, name):
    found = re.search(rf'name="{name}" value="([^"]*)"', page.text)
    assert found, page.text
    return unescape(found[1])


def refusal(page):
    assert page.status_code in (400, 403, 502), page.text
    return unescape(re.search(r'role="alert">(.*?)<', page.text)[1])


def register(lms, **changes):
    page = Client().post(registration.invite(), lms.form | changes)
    assert page.status_code == 200, page.text


def send_all():
    """What the sender would, with every wait before a retry skipped once."""
    outbox.release_all(CHANNEL)
    while events := outbox.lease(CHANNEL, 10):
        for event in events:
            async_to_sync(try_to_send)(LmsSender(), event)


def set_quiz(teacher, course, *marks):
    ids = [
        questions.write(
            teacher,
            course.id,
            grading.Question(id=f"q{n}", question=f"Puddle {n}?", answers=[RIGHT], marks=worth),
        ).id
        for n, worth in enumerate(marks)
    ]
    return posting.post(teacher, posting.Plan(questions=ids, direct=[course.id], title="Water"))[0]


def answer(school, person: Person, quiz, text, number=0):  # noqa: F811
    identity = people.identify("browser", f"of-{person.id}", person.name)
    identity.person = person
    identity.save()
    exercise = quizzes.enter(person, quiz.id)[1][number]
    submission = answering.submit(identity, exercise, text, timezone.now())
    school.work()
    return submission


@pytest.fixture
def tool(live_server, settings):
    settings.SITE_URL = live_server.url
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    cache.clear()
    SigningKey.objects.create(id=1, pem=key_pair("tool")[0])
    return live_server.url


@pytest.fixture
def new_lms(tool):
    with Lms(tool) as lms:
        yield lms


@pytest.fixture
def lms(new_lms):
    register(new_lms)
    new_lms.enrol("tess", INSTRUCTOR)
    new_lms.enrol("ada", LEARNER)
    return new_lms


@pytest.fixture
def other_lms(tool):
    """Its users and courses have the same ids as the first one's."""
    with Lms(tool, client_id="client-2") as lms:
        register(lms)
        lms.enrol("tess", INSTRUCTOR)
        lms.enrol("ada", LEARNER)
        yield lms


@pytest.fixture
def tess(lms):
    return Browser(lms, "tess")


@pytest.fixture
def ada(lms):
    return Browser(lms, "ada")


@pytest.fixture
def course(tess):
    return tess.connect("Biology")


@pytest.fixture
def quiz(tess, course):
    return set_quiz(tess.person, course, 2, 1)


@pytest.fixture
def link(tess, ada, quiz):
    """In the LMS, and opened by a student."""
    link = tess.add_to_lms(quiz)
    assert ada.launch(link=link).status_code == 302
    send_all()
    return link
