"""No log holds a secret or a student's words, even when something fails on them."""

import asyncio
import logging
from io import StringIO

import pytest
from django.test import Client
from telegram.error import TelegramError
from telegram.request import BaseRequest

from bot.runtime import router
from classroom.accounts import sign_in_links
from ownwords.config import Config
from ownwords.operations.logs import DiscreetFormatter
from tests.support.bot_api import TOKEN
from worker import tasks

WORDS = "It goes to live with the marmots"


@pytest.fixture
def log():
    handler = logging.StreamHandler(stream := StringIO())
    handler.setFormatter(DiscreetFormatter(Config.read({"TELEGRAM_BOT_TOKEN": TOKEN}).secrets))
    logging.getLogger().addHandler(handler)
    yield stream
    logging.getLogger().removeHandler(handler)


def choke(*_):
    try:
        int(WORDS)
    except ValueError as error:
        raise ExceptionGroup(WORDS, [KeyError(WORDS)]) from error


@pytest.mark.parametrize("part", ["grader", "conversation", "task"])
def test_a_fault_is_logged_by_its_place_and_kind(part, school, practising, log, monkeypatch):
    if part == "grader":
        monkeypatch.setattr(school.grader, "grade", choke)
    elif part == "conversation":
        monkeypatch.setattr(router, "respond", choke)
    else:
        monkeypatch.setattr(tasks, "grade_submission", choke)
        tasks.grade.apply([1])
    if part != "task":
        practising.say(WORDS)
    assert all(each in log.getvalue() for each in ("in choke", "ValueError", "KeyError"))
    assert "marmots" not in log.getvalue()


def test_a_reply_from_telegram_that_is_cut_short_is_not_logged(log):
    with pytest.raises(TelegramError):
        BaseRequest.parse_json_payload(f'{{"result": [{{"message": {{"text": "{WORDS}'.encode())
    assert "JSONDecodeError" in log.getvalue()
    assert "marmots" not in log.getvalue()


def test_a_fault_that_nobody_awaited_is_not_quoted(log):
    async def forget():
        asyncio.get_running_loop().create_future().set_exception(KeyError(WORDS))

    asyncio.run(forget())
    assert "KeyError" in log.getvalue()
    assert "marmots" not in log.getvalue()


def test_a_page_that_fails_does_not_log_its_sign_in_link(db, log, monkeypatch):
    monkeypatch.setattr(sign_in_links, "holder", choke)
    assert Client(raise_request_exception=False).get("/enter/S3CRET").status_code == 500
    assert "/enter/[hidden]" in log.getvalue()
    assert "S3CRET" not in log.getvalue()


def test_a_request_for_another_host_names_the_setting_to_change(log):
    assert Client().get("/health", headers={"Host": "elsewhere"}).status_code == 400
    assert "OWNWORDS_PUBLIC_URL" in log.getvalue()
    assert "ALLOWED_HOSTS" not in log.getvalue()


def test_tokens_and_passwords_are_hidden_in_any_line(log):
    urls = [
        f"https://127.0.0.1/bot{TOKEN}/getMe",
        f"https://127.0.0.1/file/bot{TOKEN.replace(':', '%3A')}/a",
        "postgresql://me:hunter2@127.0.0.1/school",
        "redis://:hun@ter2@127.0.0.1:6379/0",
    ]
    for url in urls:
        logging.getLogger("bot").error("No %s", url, exc_info=OSError(f"refused: {url}"))
    assert log.getvalue().count("127.0.0.1") == 8
    assert not any(each in log.getvalue() for each in (TOKEN.partition(":")[2], "ter2"))
