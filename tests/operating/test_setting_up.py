"""What an operator is told while setting a server up."""

import os
from importlib.metadata import version

import pytest
import requests
from typer.testing import CliRunner

from ownwords.cli import app
from ownwords.config import Config, SetupError
from ownwords.operations.checkup import Checkup
from portal.pages.health import NO_DATABASE


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OWNWORDS_PUBLIC_URL", "https://"),
        ("OWNWORDS_PUBLIC_URL", "https://:8000"),
        ("OWNWORDS_PUBLIC_URL", "https://127.0.0.1/quiz"),
        ("OWNWORDS_PUBLIC_URL", "https://127.0.0.1?quiz"),
        ("REDIS_URL", "redis://127.0.0.1:1/school"),
        ("OWNWORDS_RETENTION_DAYS", "3"),
        ("OWNWORDS_PORT", "80a"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(name, value):
    with pytest.raises(SetupError, match=f"^{name} must"):
        Config.read({name: value})


@pytest.mark.parametrize("public", ["https://localhost/", "http://[::1]:8000"])
@pytest.mark.parametrize("redis", ["redis://127.0.0.1:1", "rediss://:a@127.0.0.1:1/2?timeout=5"])
def test_the_usual_forms_of_an_address_are_taken(public, redis):
    config = Config.read({"OWNWORDS_PUBLIC_URL": public, "REDIS_URL": redis})
    assert (config.public_url, config.redis_url) == (public, redis)


def test_the_doctor_does_not_blame_the_proxy_for_the_database(monkeypatch):
    reply = requests.Response()
    reply.status_code, reply._content = 503, NO_DATABASE.encode()
    monkeypatch.setattr(requests, "get", lambda *_, **__: reply)
    with pytest.raises(SetupError, match="DATABASE_URL"):
        Checkup(Config.read({"OWNWORDS_PUBLIC_URL": "http://127.0.0.1:1"}), 1).public_url()


def test_the_release_is_printed():
    assert CliRunner().invoke(app, ["--version"]).stdout == f"ownwords {version('ownwords')}\n"


@pytest.mark.parametrize(
    "command",
    [
        "import bank.yaml --course",
        "export gradebook out.csv --course",
        "reassign",
        "recover",
        "lti remove",
    ],
)
def test_an_argument_that_is_not_utf8_is_refused_by_name(command, monkeypatch, tmp_path):
    monkeypatch.setenv("OWNWORDS_HOME", str(tmp_path))
    result = CliRunner().invoke(app, [*command.split(), os.fsdecode(b"Fran\xe7ais")])
    assert isinstance(result.exception, SetupError)
    assert "“Fran\ufffdais” is not UTF-8" in str(result.exception)
