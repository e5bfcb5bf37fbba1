"""Every route, found by walking the URL configuration, against everyone who must be kept out."""

import json
import os
import subprocess
import sys
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from classroom import sample
from classroom.contact import threads
from classroom.enrolment import courses
from classroom.library import uploads, versions
from classroom.models import Job, Picture, Role
from portal.pages import quizzes
from tests.support import marking

# The only routes that may answer a stranger. Each must still show nothing, and change nothing.
PUBLIC = {"front", "enter_code", "sign_in", "health", "lti-keys"}
# Any signed-in person's own pages.
PERSONAL = {"account", "work", "chat", "messages", "courses", "personal_code"}
PERSONAL |= {"my_marks", "my_quiz", "my_picture", "unsent", "discard_unsent", "my_threads"}
SECRETS = ("Botany", "What does a plant", "glucose", "Pupil 1", "only oxygen", "Leaves")
ACTIONS = [*quizzes._DONE, *Role.values, "renew", "archive", "invite", "reset-code"]
ACTIONS += ["free-name", "open", "retire", "save", "settle", "questions-off"]
# What a visitor may add to by visiting.
OWN_TABLES = {"Session", "ThrottleHit", "Identity", "InboxMessage", "Credentials", "SigningKey"}


def routes(patterns=None, prefix="", inherited=()):
    """Each route's name, and the names of its parameters."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        parameters = [*inherited, *each.pattern.regex.groupindex]
        if isinstance(each, URLResolver):
            inner = f"{prefix}{each.namespace}:" if each.namespace else prefix
            yield from routes(each.url_patterns, inner, parameters)
        else:
            assert each.name, f"{each.pattern} needs a name"
            yield prefix + each.name, parameters


@pytest.fixture
def values(taught):
    """A real value for each parameter. A route with a new one fails until it is added."""
    teacher, course = taught.teacher.person, taught.course
    picture = Picture.objects.create(owner=teacher, data=b"glucose")
    seen = taught.question.latest
    version = versions.edit(teacher, seen.question_id, seen.id, seen.content, picture=picture.id)
    job = uploads.preview(teacher, course.id, "bank.csv", b"question,answer\nLeaves?,glucose")
    answer = taught.answers[1]
    photo = answer.files.create(
        sender=answer.identity, content_type="image/jpeg", size=7, data=b"glucose"
    )
    taught.teacher.school.settle(None)
    return {
        "course_id": course.id,
        "question_id": taught.question.id,
        "version_id": version.id,
        "picture_id": picture.id,
        "quiz_id": taught.quiz.id,
        "membership_id": taught.place_of(taught.students[1]).id,
        "job_id": job.id,
        "thread_id": threads.ask(taught.students[1].person, course.id, None, "Leaves?").id,
        "import_id": course.imports.create(name="Leaves", added=1, changed=0).id,
        "event_id": taught.answers[1].identity.events.last().id,
        "file_id": photo.id,
        "contents": "answers",
        "format": "csv",
        "code": "NOTACODE",
        "token": "NOTATOKEN",
    }


def url_of(name, parameters, values):
    return reverse(name, kwargs={each: values[each] for each in parameters})


def everything():
    tables = (model for model in apps.get_models() if model.__name__ not in OWN_TABLES)
    return {model.__name__: list(model.objects.order_by("pk").values_list()) for model in tables}


def requests_to(visitor, url, taught, values):
    fields = {
        "answer": taught.answers[1].id,
        "seen": json.dumps(marking.look([taught.answers[1].id])),
        "marks": 2,
        "question": taught.question.id,
        "item": taught.quiz.items.get().id,
        "student": values["membership_id"],
        "preview": values["job_id"],
        "until": "2999-01-01T10:00",
        "trial": "oxygen",
        "attempts": 1,
        "reveal": "never",
    }
    yield visitor.get(url, {"quiz": values["quiz_id"], "job": values["job_id"]})
    for action in ACTIONS if "/courses/" in url else ["save"]:
        response = visitor.post(url, {**fields, "do": action})
        yield response
        if response.status_code == 405:
            return


def text_of(response):
    return response.getvalue().decode(errors="replace")


@pytest.mark.parametrize("who", ["stranger", "guest", "student", "removed", "other instructor"])
def test_no_route_shows_or_changes_a_course_for_an_outsider(who, taught, values, browser, settings):
    visitor = browser()
    if who == "guest":
        sample.install()
        settings.ROOT_URLCONF = "portal.chat.sample_urls"
        visitor.get("/")
        visitor.post("/chat/send", {"id": uuid4(), "act": "said", "text": "/help"})
        settings.ROOT_URLCONF = "portal.urls"
    elif who == "other instructor":
        courses.create(visitor.become_instructor("other").person, "Zoology")
    elif who != "stranger":
        visitor = taught.students[0]
        if who == "removed":
            taught.teacher.post(
                taught.url("member", taught.place_of(visitor).id), {"do": "removed"}
            )
    has_session, before = who not in ("stranger", "guest"), everything()

    for name, parameters in routes():
        if name == "sign_out":
            continue
        url = url_of(name, parameters, values)
        for response in requests_to(visitor, url, taught, values):
            where = f"{response.request['REQUEST_METHOD']} {url}"
            if name not in PUBLIC and not (has_session and name in {*PERSONAL, "begin"}):
                is_sent_away = response.get("Location", "").startswith(reverse("sign_in"))
                assert 400 <= response.status_code < 500 or is_sent_away, where
            if who != "student" or name not in PERSONAL:
                assert not [each for each in SECRETS if each in text_of(response)], where
    assert everything() == before


def test_an_instructor_cannot_reach_another_course_s_things_through_their_own(
    taught, values, browser
):
    other = browser().become_instructor("other")
    values |= {"course_id": courses.create(other.person, "Zoology").course_id}
    before = everything()
    for name, parameters in routes():
        if "course_id" in parameters and name != "settings":
            url = url_of(name, parameters, values)
            for response in requests_to(other, url, taught, values):
                assert not [each for each in SECRETS if each in text_of(response)], url
                if any(each.endswith("_id") for each in parameters[1:]):
                    assert response.status_code in (404, 405), url
    after = everything()
    for table, rows in before.items():
        assert after[table][: len(rows)] == rows, table


def test_the_instructor_can_open_every_page_and_each_has_the_policy(taught, values):
    for name, parameters in routes():
        if "course_id" in parameters:
            response = taught.teacher.get(url_of(name, parameters, values))
            assert response.status_code in (200, 405), name
            assert "default-src 'self'" in response["Content-Security-Policy"]


def test_no_form_is_taken_without_its_token(taught, values, browser):
    forger = browser(enforce_csrf_checks=True)
    forger.cookies = taught.teacher.cookies
    exempt = {
        name
        for name, parameters in routes()
        if forger.post(url_of(name, parameters, values), {"id": uuid4()}).status_code != 403
    }
    # Telegram and an LMS post to these, and prove themselves with a secret or a signature.
    assert exempt <= {"telegram", "lti-login", "lti-launch", "lti-choose"}


def test_a_page_makes_no_more_queries_as_the_class_grows(taught, values, browser):
    def counts():
        found = {}
        for name, parameters in routes():
            if "course_id" in parameters or name in ("courses", "work"):
                visitor = taught.students[0] if name == "work" else taught.teacher
                url = url_of(name, parameters, values)
                with CaptureQueriesContext(connection) as queries:
                    visitor.get(url, {"all": ""})
                found[name] = len(queries)
        taught.teacher.school.settle(None)
        return found

    def grow(title):
        quiz = taught.set_quiz(title)
        taught.set_quiz(f"{title}, unanswered")
        for number in range(3):
            student = browser().join(taught.course, f"{title} {number}")
            taught.answer(student.person, "oxygen", quiz)
            taught.answer(student.person, "roots")

    grow("Stems")
    before = counts()
    grow("Roots")
    assert counts() == before
    assert not Job.objects.exclude(error="").exists()


def run_django(*arguments, **settings):
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "ownwords.settings", **settings}
    return subprocess.run(
        [sys.executable, *arguments], env=environment, capture_output=True, text=True, check=False
    )


def test_the_deployment_check_is_clean(tmp_path):
    result = run_django(
        *("-m", "django", "check", "--deploy", "--fail-level", "WARNING"),
        OWNWORDS_HOME=str(tmp_path),
        OWNWORDS_PUBLIC_URL="https://127.0.0.1",
        OWNWORDS_SECRET_KEY=uuid4().hex + uuid4().hex,
    )
    assert result.returncode == 0, result.stderr


def test_a_web_server_loads_no_model_and_no_scikit_learn(tmp_path):
    program = (
        "import sys, django; django.setup(); import ownwords.operations.processes, portal.urls; "
        "print(*{'sklearn', 'onnxruntime', 'worker.tasks'} & sys.modules.keys())"
    )
    result = run_django("-c", program, OWNWORDS_HOME=str(tmp_path))
    assert (result.stdout.strip(), result.returncode) == ("", 0), result.stderr
