"""Finding out whether any worker, on any host, takes a task from Redis and can grade."""

from typing import Any
from uuid import uuid4

import redis
from celery import Celery

import grading

TASK = "ownwords.worker_check"
_REPLY_SECONDS = 60


def call(app: Celery, patience: float) -> str | None:
    """Send a worker a check, and return its grader's signature. None if none answers in time."""
    key = f"{TASK}.{uuid4().hex}"
    app.send_task(TASK, args=[key])
    with redis.Redis.from_url(app.conf.broker_url, socket_timeout=patience + 5) as broker:
        reply: Any = broker.blpop([key], timeout=patience)
    return reply[1].decode() if reply else None


def answer(app: Celery, key: str, grader: grading.Grader) -> None:
    with redis.Redis.from_url(app.conf.broker_url) as broker:
        broker.pipeline().rpush(key, try_out(grader)).expire(key, _REPLY_SECONDS).execute()


def try_out(grader: grading.Grader) -> str:
    question = grading.Question(id="ice", question="What does ice do?", answers=("It melts.",))
    marked = [grading.MarkedAnswer("It melts.", 1), grading.MarkedAnswer("It burns.", 0)]
    return grader.grade(question, "It turns into water.", marked).signature
