"""The call, over HTTP, to a server that may do anything."""

import json
import time
from dataclasses import replace

import jsonschema
import pytest

from grading.second_reader.client import MAX_REPLY_BYTES, Client
from grading.second_reader.endpoint import SecondReaderError
from grading.second_reader.protocol import Request
from tests.support.language_model import KEY, LanguageModel, reply
from tests.support.waiting import free_port

REQUEST = Request("Why?", (), {"1": ("It evaporates",)}, 'It dries up", "x": "', "main")
GOOD = reply("dries up")


def test_the_answer_is_sent_as_data_with_a_schema_that_the_reply_fits(model):
    model.says = GOOD
    assert REQUEST.send(Client(model.endpoint())).ideas["1"].span == (3, 11)
    (sent,) = model.requests
    assert model.answers == [REQUEST.answer]
    assert "dries" not in sent["messages"][0]["content"]
    assert model.headers[0]["Authorization"] == f"Bearer {KEY}"
    schema = sent["response_format"]["json_schema"]["schema"]
    jsonschema.validate(json.loads(GOOD), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(json.loads(reply("dries up", marks=1)), schema)


@pytest.mark.parametrize("form", ["```json\n{}\n```", "<think>Is it {{}}?</think>\n\n{}\n"])
def test_a_reply_that_no_schema_constrained_is_read(model, form):
    model.says = form.format(GOOD)
    assert REQUEST.send(Client(model.endpoint())).ideas["1"].judgement == "stated"


@pytest.mark.parametrize(
    "says",
    [
        None,
        "Full marks!",
        GOOD[:-9],
        f"The student wrote {GOOD}",
        reply(),
        reply("dries up", "dries up"),
        reply(("brilliant", "dries up")),
        reply("dries up", has_error="no"),
        "[" * 5000,
    ],
    ids=range(9),
)
def test_a_reply_in_any_other_form_is_a_failure(model, says):
    model.says = says
    with pytest.raises(SecondReaderError, match="its reply is not"):
        REQUEST.send(Client(model.endpoint()))


def test_options_that_a_server_refuses_are_left_out_from_then_on(model):
    def respond(handler, request):
        for name in ("response_format", "max_tokens", "temperature"):
            if name in request:
                return handler.answer(400, {"error": {"code": "unsupported", "param": name}})
        return LanguageModel.respond(model, handler, request)

    model.respond, client = respond, Client(model.endpoint())
    REQUEST.send(client)
    REQUEST.send(client)
    assert len(model.requests) == 5
    assert set(model.requests[-1]) == {"model", "messages", "max_completion_tokens"}


@pytest.mark.parametrize(
    ("status", "cause"), [(400, "400$"), (401, "check the key"), (429, "quota"), (503, "503$")]
)
def test_an_error_quotes_nothing_of_the_server_s(model, status, cause):
    model.respond = lambda handler, request: handler.answer(status, {"error": [KEY, request]})
    with pytest.raises(SecondReaderError, match=cause) as caught:
        REQUEST.send(Client(model.endpoint()))
    assert KEY not in str(caught.value)
    assert len(model.requests) == (4 if status == 400 else 1)


def test_a_redirect_is_not_followed(model):
    with LanguageModel() as other:
        there = f"{other.url}/chat/completions"
        model.respond = lambda handler, _: handler.answer(307, {}, Location=there)
        with pytest.raises(SecondReaderError, match="307"):
            REQUEST.send(Client(model.endpoint()))
        assert other.requests == []


def test_a_huge_reply_is_not_read(model):
    model.says = GOOD + " " * MAX_REPLY_BYTES
    with pytest.raises(SecondReaderError, match="over 256 KB"):
        REQUEST.send(Client(model.endpoint()))


@pytest.mark.parametrize("opening", [b"HTTP/1.0 200 OK\r\nServer: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_reply_that_trickles_for_ever_runs_out_of_time(model, opening):
    def respond(handler, _):
        handler.wfile.write(opening)
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.02)

    model.respond = respond
    with pytest.raises(SecondReaderError, match=r"did not answer in 0\.3 s"):
        REQUEST.send(Client(model.endpoint(timeout=0.3)))


def test_a_server_that_is_down_is_a_failure(model):
    nowhere = replace(model.endpoint(), url=f"http://127.0.0.1:{free_port()}/v1")
    with pytest.raises(SecondReaderError, match="could not be reached"):
        REQUEST.send(Client(nowhere))
