"""What Prometheus is told, and that nobody else is."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from classroom.models import OutboxEvent
from classroom.privacy import erasure
from classroom.queues import outbox, submissions
from tests.conversation.conftest import RIGHT

TOKEN = "only-for-these-tests"


@pytest.fixture
def scrape(client, settings):
    settings.METRICS_TOKEN = TOKEN

    def read():
        text = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
        samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
        return {(s.name.removeprefix("ownwords_"), *s.labels.values()): s.value for s in samples}

    return read


@pytest.mark.parametrize("token", [None, TOKEN])
@pytest.mark.parametrize("offered", ["", "Bearer ", "Bearer None", "Bearer wrong", "Bearer é"])
def test_metrics_are_closed_without_the_token(client, settings, db, token, offered):
    settings.METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": offered}).status_code == 404


def test_metrics_follow_an_answer_through_the_queues(school, practising, scrape):
    with time_machine.travel(timezone.now(), tick=False) as clock:
        practising.send(RIGHT, at=timezone.now())
        clock.shift(timedelta(seconds=3))
        assert scrape()["queue_age_seconds", "inbox"] == 3
        school.dispatch()
        (answer_id,) = school.take_queue()
        clock.shift(timedelta(seconds=37))
        submissions.sweep()
        figures = scrape()
        assert (figures["queue_length", "grading"], figures["queue_length", "inbox"]) == (1, 0)
        assert figures["queue_age_seconds", "grading"] == 40

        answer = submissions.claim(answer_id)
        clock.shift(timedelta(seconds=0.25))
        submissions.record(answer, school.grader.grade(answer.exercise.version.content, RIGHT))
        figures = scrape()
        assert figures["grading_seconds", "0.95"] == 0.25
        assert figures["answer_wait_seconds", "0.5"] == 40.25
        assert (figures["queue_age_seconds", "grading"], figures["failures", "retrying"]) == (0, 0)

        outbox.postpone(event := OutboxEvent.objects.latest("id"), timedelta(0), "timed out")
        assert scrape()["failures", "retrying"] == 1
        outbox.give_up(event, "refused")
        clock.shift(timedelta(minutes=6))
        figures = scrape()
        assert (figures["failures", "undelivered"], figures["recent_grades",]) == (1, 0)


def test_an_answer_that_is_given_up_is_a_failure(school, practising, scrape):
    school.grader = None
    practising.say(RIGHT)
    assert scrape()["failures", "ungraded"] == 1


def test_a_request_that_waits_for_the_operator_is_counted(small, scrape):
    erasure.ask(small.zed.person)
    assert scrape()["queue_length", "erasures"] == 1
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        erasure.carry_out_due()
        figures = scrape()
    assert figures["queue_length", "erasures"] == 2
    assert figures["queue_age_seconds", "erasures"] >= 24 * 60 * 60
