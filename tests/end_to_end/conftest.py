"""Real processes, speaking HTTP to a Bot API server on loopback."""

import pytest

from tests.support.bot_api import TOKEN
from tests.support.installation import COMPOSE, Installation
from tests.support.servers import Postgres, Redis

BANK = """
questions:
  - id: day-night
    question: What causes day and night?
    answers: [The Earth spins on its axis.]
"""
RIGHT = "The Earth spins on its axis."
WRONG = "Bananas are yellow."


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    server.start()
    yield server
    server.remove()


@pytest.fixture
def redis():
    server = Redis(COMPOSE["redis"]["command"][1:])
    server.start()
    yield server
    server.kill()


@pytest.fixture
def offline(tmp_path):
    """With no token."""
    with Installation(tmp_path) as installation:
        yield installation


@pytest.fixture
def embedded(tmp_path, api):
    with Installation(tmp_path, TELEGRAM_BOT_TOKEN=TOKEN, TELEGRAM_API_URL=api.url) as installation:
        yield installation


@pytest.fixture
def deployed(tmp_path, api, postgres, redis):
    with Installation(
        tmp_path,
        TELEGRAM_BOT_TOKEN=TOKEN,
        TELEGRAM_API_URL=api.url,
        DATABASE_URL=postgres.new_database(),
        REDIS_URL=redis.url,
    ) as installation:
        yield installation


@pytest.fixture(params=["embedded", "deployed"])
def either(request):
    return request.getfixturevalue(request.param)
