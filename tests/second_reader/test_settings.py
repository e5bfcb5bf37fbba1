"""Turning it on, and what the doctor says of it."""

import pytest

from grading.second_reader.endpoint import Endpoint
from ownwords.config import Config, SetupError
from ownwords.operations.checkup import Checkup, Skipped
from tests.support.installation import COMPOSE
from tests.support.language_model import KEY

URL = "http://127.0.0.1:1/v1"


def read(**settings):
    settings = {"URL": URL, "MODEL": "llama", "KEY": KEY, **settings}
    return Config.read({f"OWNWORDS_SECOND_READER_{name}": each for name, each in settings.items()})


def test_it_is_off_without_an_address():
    assert Config.read({}).second_reader is read(URL="").second_reader is None
    with pytest.raises(Skipped):
        Checkup(Config.read({}), 1).second_reader()


def test_its_settings_are_read_and_its_key_is_a_secret():
    assert read().second_reader == Endpoint(URL, "llama", KEY, 20, 500)
    config = read(URL=f"{URL}/chat/completions/", TIMEOUT="5", DAILY_CAP="7")
    assert config.second_reader == Endpoint(URL, "llama", KEY, 5, 7)
    assert KEY in config.secrets
    assert KEY not in repr(config)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", "127.0.0.1:1"),
        ("URL", "http:///v1"),
        ("URL", "http://me:hunter2@127.0.0.1:1/v1"),
        ("URL", f"{URL}?key=hunter2"),
        ("MODEL", ""),
        ("KEY", "Bearer hunter2"),
        ("TIMEOUT", "121"),
        ("TIMEOUT", "20s"),
        ("DAILY_CAP", "0"),
    ],
)
def test_a_setting_that_cannot_work_is_named_but_not_quoted(name, value):
    with pytest.raises(SetupError, match=f"OWNWORDS_SECOND_READER_{name}") as refused:
        read(**{name: value})
    assert "hunter2" not in str(refused.value)
    assert f"OWNWORDS_SECOND_READER_{name}" in COMPOSE["worker"]["environment"]


def test_the_doctor_tries_it_with_a_made_up_answer(model):
    checkup = Checkup(Config.read(model.environment), 1)
    assert "stand-in read a made-up answer" in checkup.second_reader()
    model.respond = lambda handler, _: handler.answer(401, {"error": f"{KEY} is wrong"})
    with pytest.raises(SetupError, match="401: check the key") as fault:
        checkup.second_reader()
    assert KEY not in str(fault.value)
