"""Figures for Prometheus. They are read from the database, so any web server has them all."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

import numpy as np
from django.conf import settings
from django.db.models import Count, Min, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from classroom.models import Grade, Job, OutboxEvent, Submission
from classroom.privacy import erasure
from classroom.queues import inbox

WINDOW = timedelta(minutes=5)
MAX_SAMPLE = 2000
QUANTILES = (0.5, 0.95, 1.0)


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token, offered = settings.METRICS_TOKEN, request.headers.get("Authorization", "")
    if not token or not constant_time_compare(offered, f"Bearer {token}"):
        raise Http404
    registry = CollectorRegistry()
    registry.register(_School())
    return HttpResponse(generate_latest(registry), "text/plain; version=0.0.4; charset=utf-8")


class _School(Collector):
    def collect(self) -> Iterator[Metric]:
        now = timezone.now()
        yield from _queues(now)
        yield from _timings(now)
        yield _failures()


def _queues(now: datetime) -> Iterator[Metric]:
    answers, events = Submission.objects, OutboxEvent.objects
    queues: dict[str, tuple[QuerySet[Any], str]] = {
        "inbox": (inbox.due(), "sent_at"),
        "grading": (answers.filter(status=Submission.Status.WAITING), "sent_at"),
        "regrading": (answers.filter(status=Submission.Status.REGRADING), "enqueued_at"),
        "errands": (Job.objects.filter(done_at=None), "created_at"),
        "outbox": (events.filter(status=OutboxEvent.Status.WAITING), "created_at"),
        "erasures": (erasure.waiting(), "asked_at"),
    }
    length = GaugeMetricFamily("ownwords_queue_length", "What waits.", labels=["queue"])
    age = GaugeMetricFamily("ownwords_queue_age_seconds", "Its longest wait.", labels=["queue"])
    for name, (waiting, since) in queues.items():
        found = waiting.aggregate(count=Count("id"), oldest=Min(since))
        length.add_metric([name], found["count"])
        age.add_metric([name], max((now - (found["oldest"] or now)).total_seconds(), 0))
    yield from (length, age)


def _timings(now: datetime) -> Iterator[Metric]:
    # The newest by id, since no index holds their times.
    newest = Grade.objects.order_by("-id").values_list(
        "created_at", "seconds", "run", "submission__sent_at"
    )
    recent = [row for row in newest[:MAX_SAMPLE] if row[0] > now - WINDOW]
    grading = [seconds for _saved, seconds, _run, _sent in recent if seconds is not None]
    waits = [(saved - sent).total_seconds() for saved, _seconds, run, sent in recent if run == 1]
    yield _quantiles("ownwords_grading_seconds", "From a worker's claim to the grade.", grading)
    yield _quantiles("ownwords_answer_wait_seconds", "From the answer to its first grade.", waits)
    yield GaugeMetricFamily("ownwords_recent_grades", "How many those rest on.", len(recent))


def _quantiles(name: str, meaning: str, seconds: list[float]) -> Metric:
    metric = GaugeMetricFamily(name, meaning, labels=["quantile"])
    values = np.quantile(seconds or [np.nan], QUANTILES)
    for quantile, value in zip(QUANTILES, values, strict=True):
        metric.add_metric([f"{quantile:g}"], value)
    return metric


def _failures() -> Metric:
    events = OutboxEvent.objects
    kinds: dict[str, QuerySet[Any]] = {
        "ungraded": Submission.objects.filter(status=Submission.Status.FAILED),
        "undelivered": events.filter(status=OutboxEvent.Status.FAILED),
        "retrying": events.filter(status=OutboxEvent.Status.WAITING, tries__gt=0),
    }
    metric = GaugeMetricFamily("ownwords_failures", "Failures on record.", labels=["kind"])
    for kind, rows in kinds.items():
        metric.add_metric([kind], rows.count())
    return metric
