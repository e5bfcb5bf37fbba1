"""The protocol against a real llama.cpp server. It runs only when this file is named:

    LLAMA_MODEL=model.gguf pytest -s tests/second_reader/against_llama_cpp.py

`llama-server` must be on the PATH. Any model will do, since nothing here tests its judgement.
"""

import os
from contextlib import suppress
from dataclasses import replace

import pytest
import requests

from grading import Grade, Question
from grading.second_reader.client import Client
from grading.second_reader.endpoint import Endpoint, SecondReaderError
from grading.second_reader.referral import Referral
from tests.support.installation import Process
from tests.support.language_model import KEY
from tests.support.waiting import PATIENCE_SECONDS, free_port

PUDDLE = Question(
    id="a", question="Why does a puddle disappear?", answers=["The water evaporates."]
)
SWEAT = Question(
    id="b",
    question="How does sweating cool you?",
    marks=2,
    points=[
        {"id": "a", "text": "The sweat evaporates from the skin"},
        {"id": "b", "text": "This takes heat away from the body"},
    ],
    wrong=[{"id": "w", "text": "The sweat is cold"}],
)
ANSWERS = [
    (PUDDLE, "The sun dries it up."),
    (PUDDLE, "The ground gets thirsty."),
    (PUDDLE, "水变成了水蒸气"),
    (SWEAT, "It turns to vapour,\nwhich uses up your “warmth”."),
    (SWEAT, "It is cold water."),
]
IN_DOUBT = Grade(0.5, 0, 1, 0.5, (), "ours", provisional=True)


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    port = free_port()
    options = ["--model", os.environ["LLAMA_MODEL"], "--api-key", KEY, "--ctx-size", "2048"]
    options += ["--host", "127.0.0.1", "--port", str(port), "--threads", "1", "--parallel", "1"]
    server = Process(["llama-server", *options], tmp_path_factory.mktemp("llama") / "log")

    def is_ready():
        with suppress(requests.ConnectionError):
            return requests.get(f"http://127.0.0.1:{port}/health", timeout=10).ok

    try:
        server.wait_until(is_ready, "the model was loaded")
        yield Endpoint(f"http://127.0.0.1:{port}/v1", "llama", KEY, PATIENCE_SECONDS)
    finally:
        server.kill()


def request_for(question, answer):
    return Referral.of(question, answer, IN_DOUBT).request


@pytest.mark.parametrize(("question", "answer"), ANSWERS, ids=range(len(ANSWERS)))
def test_the_server_holds_the_model_to_the_schema(endpoint, question, answer):
    referral = Referral.of(question, answer, IN_DOUBT)
    reading = referral.request.send(Client(endpoint))
    assert reading.ideas.keys() == referral.request.ideas.keys()
    grade = referral.grade(reading, endpoint.model)
    print(f"\n{answer!r}: {grade.marks if grade else 'still in doubt'}, from {reading}")


def test_a_wrong_key_is_named(endpoint):
    with pytest.raises(SecondReaderError, match="401: check the key"):
        request_for(*ANSWERS[0]).send(Client(replace(endpoint, key="wrong")))


def test_a_request_past_the_server_s_context_fails(endpoint):
    request = replace(request_for(*ANSWERS[0]), answer="1 2 3 4 5 " * 600)
    with pytest.raises(SecondReaderError, match="status 400"):
        request.send(Client(endpoint))


def test_the_server_is_usable_after_a_timeout(endpoint):
    with pytest.raises(SecondReaderError, match="did not answer"):
        request_for(*ANSWERS[3]).send(Client(replace(endpoint, timeout=0.05)))
    assert request_for(*ANSWERS[0]).send(Client(endpoint)).ideas
